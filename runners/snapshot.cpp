#include "runners/snapshot.h"

#include "formats/gzip.h"

namespace pmucheck {
namespace {

constexpr std::string_view kSnapshotMagic = "pmucheck-snapshot ";
constexpr std::string_view kSnapshotVersion = "1";

void append_facts(std::string& bytes, const std::string& prefix, const Evidence& evidence) {
  for (const auto& [key, fact] : evidence.facts())
    bytes.append(encode_fact_head(prefix + key, fact)).append(fact.bytes).append("\n");
}

std::string without_lines(const std::string& text, const Strings& starts) {
  Strings kept = lines(text);
  std::erase_if(kept, [&](const std::string& line) {
    return std::any_of(starts.begin(), starts.end(),
                       [&](const std::string& start) { return line.starts_with(start); });
  });
  return join(kept, "\n") + "\n";
}

// A configuration may hold a command line, a host's name and paths, all as strings.
void keep_only_switches(Evidence& facts) {
  if (!facts.has("kconfig")) return;
  std::string kept;
  try {
    for (const auto& [name, value] : parse_kconfig(facts.text("kconfig")))
      kept += value.starts_with('"') ? "" : fmt::format("CONFIG_{}={}\n", name, value);
    facts.set("kconfig", kept);
  } catch (const FormatError&) {
    facts.erase("kconfig");
  }
}

// Keeps the lines that judges look for. The rest may quote the command line, or addresses.
void keep_only_driver_lines(Evidence& facts) {
  Strings kept = lines(facts.fact("log").bytes);
  const Strings signs = {"hw perfevents:", "armv7-pmu",    "armv8-pmu",    "Performance Events:",
                         "hw-breakpoint:", "nobody cared", "Disabling IRQ"};
  std::erase_if(kept, [&](const std::string& line) {
    return std::none_of(signs.begin(), signs.end(),
                        [&](const std::string& sign) { return mentions(line, sign); });
  });
  if (facts.has("log")) facts.set("log", join(kept, "\n") + "\n");
}

}  // namespace

std::string encode_snapshot(const Snapshot& snapshot) {
  std::string bytes = fmt::format("{}{}\n", kSnapshotMagic, kSnapshotVersion);
  Evidence run;
  run.set("version", PMUCHECK_VERSION);
  run.set("steps", join(snapshot.steps, "\n"));
  run.set("complete", snapshot.complete ? "1" : "0");
  append_facts(bytes, "request/", snapshot.request.facts());
  append_facts(bytes, "survey/", snapshot.survey);
  for (const auto& [id, params] : snapshot.params)
    append_facts(bytes, "params/" + id + "/", params);
  for (const auto& [id, seen] : snapshot.seen) append_facts(bytes, "seen/" + id + "/", seen);
  // Last, so that a file which is cut short lacks them.
  append_facts(bytes, "run/", run);
  return gzip(bytes);
}

Snapshot decode_snapshot(const std::string& file, std::string_view bytes) {
  try {
    // A browser or a bug tracker may have unpacked it.
    return is_gzip(bytes) ? decode_plain_snapshot(file, gunzip(bytes, kSnapshotLimit))
                          : decode_plain_snapshot(file, bytes);
  } catch (const FormatError& error) {
    throw InputError(file, fmt::format("a damaged snapshot: {}", error.what()));
  }
}

Snapshot decode_plain_snapshot(const std::string& file, std::string_view plain) {
  const std::string_view head = take_line(plain);
  if (!head.starts_with(kSnapshotMagic)) throw InputError(file, "not a pmucheck snapshot");
  if (head.substr(kSnapshotMagic.size()) != kSnapshotVersion)
    throw InputError(file, fmt::format("a snapshot of format {}, and this pmucheck reads {}",
                                       head.substr(kSnapshotMagic.size(), 20), kSnapshotVersion));
  Evidence all;
  if (!decode_evidence(plain, all).empty() || !all.has("run/steps"))
    throw InputError(file, "a damaged snapshot: its facts break off");
  Snapshot snapshot;
  snapshot.steps = lines(all.text("run/steps").substr(0, size_t{4} << 20));
  snapshot.complete = all.number_or("run/complete", 0) == 1;
  for (const auto& [path, fact] : all.facts()) {
    const size_t first = path.find('/');
    const size_t second = path.find('/', first + 1);
    if (path.starts_with("request/")) snapshot.request.facts().put(path.substr(first + 1), fact);
    if (path.starts_with("survey/")) snapshot.survey.put(path.substr(first + 1), fact);
    if (second != std::string::npos && (path.starts_with("params/") || path.starts_with("seen/")))
      (path[0] == 'p' ? snapshot.params : snapshot.seen)[path.substr(first + 1, second - first - 1)]
          .put(path.substr(second + 1), fact);
  }
  return snapshot;
}

void redact(Snapshot& snapshot, const Run& run, const Catalog& catalog) {
  Strings revealing;
  for (const Check& check : catalog.checks) {
    if (check.reveals) revealing.push_back(check.id);
  }
  for (const Result& result : run.results) {
    if (!selects_any(revealing, result.id) || !snapshot.seen.contains(result.id)) continue;
    Evidence& outcome = snapshot.seen[result.id] = {};
    outcome.set("redacted", name_of(result.status));
    for (const Finding& finding : result.findings)
      outcome.set("finding/" + finding.code, name_of(finding.severity));
  }
  for (auto& [id, seen] : snapshot.seen) keep_only_driver_lines(seen);
  Evidence& survey = snapshot.survey;
  keep_only_driver_lines(survey);
  keep_only_switches(survey);
  keep_only_switches(snapshot.request.facts());
  survey.set("cpuinfo", without_lines(survey.fact("cpuinfo").bytes, {"Serial"}));
  try {
    if (survey.has("tree")) survey.set("tree", dt::without_private_properties(survey.text("tree")));
  } catch (const dt::TreeError& error) {
    survey.erase("tree");
    survey.set("tree-problem", error.what());
  }
}

}  // namespace pmucheck
