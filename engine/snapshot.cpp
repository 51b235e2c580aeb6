#include "engine/snapshot.h"

#include "core/error.h"
#include "core/version.h"
#include "formats/gzip.h"

namespace pmucheck {
namespace {

constexpr std::string_view kSnapshotVersion = "1";

}  // namespace

void Snapshot::extend(Snapshot part) {
  if (!part.survey.facts().empty()) {
    request = std::move(part.request);
    survey = std::move(part.survey);
  }
  steps.insert(steps.end(), part.steps.begin(), part.steps.end());
  params.merge(part.params);
  seen.merge(part.seen);
}

void Snapshot::name_unknown_clusters(const Subjects& clusters) {
  const auto has_steps_of = [&](const std::string& name) {
    return std::any_of(steps.begin(), steps.end(),
                       [&](const std::string& id) { return id.ends_with("." + name); });
  };
  int rank = 0;
  for (const Subject& cluster : clusters) {
    if (!cluster.name.starts_with("unknown") && has_steps_of(cluster.name)) continue;
    const std::string was = ++rank == 1 ? ".unknown" : format_text(".unknown-{}", rank);
    for (std::string& id : steps) {
      if (!id.ends_with(was)) continue;
      const std::string old =
          std::exchange(id, id.substr(0, id.size() - was.size() + 1) + cluster.name);
      for (EvidenceById* kept : {&params, &seen}) {
        if (auto entry = kept->extract(old)) (*kept)[id] = std::move(entry.mapped());
      }
    }
  }
}

std::string encode_snapshot(const Snapshot& snapshot) {
  std::string bytes = format_text("{}{}\n", kSnapshotMagic, kSnapshotVersion);
  Evidence run;
  run.set("version", std::string(version()));
  run.set("steps", join(snapshot.steps, "\n"));
  run.set("complete", snapshot.complete ? "1" : "0");
  bytes += encode_evidence(snapshot.request.evidence, "request/");
  bytes += encode_evidence(snapshot.survey, "survey/");
  for (const auto& [id, params] : snapshot.params)
    bytes += encode_evidence(params, "params/" + id + "/");
  for (const auto& [id, seen] : snapshot.seen) bytes += encode_evidence(seen, "seen/" + id + "/");
  // Last, so that a file which is cut short lacks them.
  bytes += encode_evidence(run, "run/");
  return gzip(bytes);
}

Snapshot decode_snapshot(const std::string& file, std::string_view bytes) {
  try {
    // A browser or a bug tracker may have unpacked it.
    return is_gzip(bytes) ? decode_plain_snapshot(file, gunzip(bytes, kSnapshotLimit))
                          : decode_plain_snapshot(file, bytes);
  } catch (const FormatError& error) {
    throw InputError(file, format_text("a damaged snapshot: {}", error.what()));
  }
}

Snapshot decode_plain_snapshot(const std::string& file, std::string_view plain) {
  const std::string_view head = take_line(plain);
  if (!head.starts_with(kSnapshotMagic)) throw InputError(file, "not a pmucheck snapshot");
  if (head.substr(kSnapshotMagic.size()) != kSnapshotVersion)
    throw InputError(file, format_text("a snapshot of format {}, and this pmucheck reads {}",
                                       head.substr(kSnapshotMagic.size(), 20), kSnapshotVersion));
  Evidence all;
  if (!decode_evidence(plain, all).empty() || !all.has("run/steps"))
    throw InputError(file, "a damaged snapshot: its facts break off");
  Snapshot snapshot;
  snapshot.steps = lines(all.text("run/steps").substr(0, size_t{4} << 20));
  snapshot.complete = all.fact("run/complete").bytes == "1";
  for (const auto& [path, fact] : all.facts()) {
    const size_t first = path.find('/');
    const size_t second = path.find('/', first + 1);
    if (path.starts_with("request/")) snapshot.request.evidence.put(path.substr(first + 1), fact);
    if (path.starts_with("survey/")) snapshot.survey.put(path.substr(first + 1), fact);
    if (second != std::string::npos && (path.starts_with("params/") || path.starts_with("seen/")))
      (path[0] == 'p' ? snapshot.params : snapshot.seen)[path.substr(first + 1, second - first - 1)]
          .put(path.substr(second + 1), fact);
  }
  return snapshot;
}

}  // namespace pmucheck
