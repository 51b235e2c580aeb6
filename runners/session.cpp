#include "runners/session.h"

#include <filesystem>
#include <set>

#include "runners/supervisor.h"
#include "suites/engine.h"

namespace pmucheck {
namespace {

// One way through, from the survey to the run.
class Session {
 public:
  Session(const Setup& setup, Evidence survey, EvidenceById symbol_files)
      : setup_(setup), symbol_files_(std::move(symbol_files)) {
    if (setup.request.facts().has("kconfig"))
      survey.set("kconfig", setup.request.facts().text("kconfig"));
    machine_ = machine_from_survey(setup.database, std::move(survey), setup.board);
    require_known_patterns(setup.selection, setup.catalog, machine_.clusters);
  }

  std::vector<Step> steps() const {
    return plan(setup_.catalog.checks, machine_.clusters, setup_.selection);
  }

  Outcome conduct(const std::vector<Step>& steps, const Engine::Source& source,
                  const Listener& listener) {
    Snapshot snapshot;
    Engine engine(machine_, setup_.catalog, setup_.selection, [&](const Check& check, Job& job) {
      std::optional<Evidence> seen = take_symbol_file(check);
      if (!seen) seen = source(check, job);
      snapshot.params[job.id] = job.params;
      return seen;
    });
    try {
      std::set<std::string> begun;
      for (const Step& step : steps) {
        if (listener.between_areas && begun.insert(area_of(step.id)).second)
          listener.between_areas(run_of(engine, false));
        if (listener.starting)
          listener.starting(
              fmt::format("[{}/{}] {}", snapshot.steps.size() + 1, steps.size(), step.id));
        engine.run(step);
        snapshot.steps.push_back(step.id);
        if (listener.finished) listener.finished(engine.latest());
      }
      snapshot.complete = true;
    } catch (const Interrupted&) {
      snapshot.complete = false;
    }
    Run run = run_of(engine, snapshot.complete);
    snapshot.request = setup_.request;
    snapshot.survey = machine_.facts;
    snapshot.seen = engine.take_evidence();
    return {std::move(run), std::move(snapshot)};
  }

 private:
  std::optional<Evidence> take_symbol_file(const Check& check) {
    auto given = check.method == "symbol-file"
                     ? symbol_files_.extract(check.params.fact("kind").bytes)
                     : EvidenceById::node_type{};
    if (given.empty()) return std::nullopt;
    return std::move(given.mapped());
  }

  Run run_of(const Engine& engine, bool complete) const {
    Run run;
    run.version = PMUCHECK_VERSION;
    run.data_digest = setup_.database.files().digest();
    run.complete = complete;
    run.target = machine_.describe();
    run.notices = machine_.notices;
    run.results = engine.results();
    const Strings& only = setup_.selection.only;
    run.asked_for_ran =
        only.empty() ||
        std::any_of(run.results.begin(), run.results.end(), [&](const Result& result) {
          return selects_any(only, result.id) && (result.ran() || result.status != Status::skip);
        });
    if (complete) run.verdict = plain_verdict(run.results, setup_.catalog);
    return run;
  }

  const Setup& setup_;
  EvidenceById symbol_files_;
  Machine machine_;
};

std::string find_perf(const Request& request) {
  const Fact& named = request.facts().fact("perf");
  const std::string found = find_program(named.known() ? named.bytes : "perf");
  if (found.empty() && named.known()) throw InputError(named.bytes, "no such program");
  // The probe changes its directory.
  return found.empty() ? "" : std::filesystem::absolute(found).string();
}

}  // namespace

EvidenceById read_symbol_files(const Options& options) {
  EvidenceById files;
  for (const auto& [kind, path] :
       {std::pair{"vmlinux", options.vmlinux}, {"system-map", options.system_map}}) {
    if (path.empty()) continue;
    Evidence& evidence = files[kind];
    Recorder recorder(
        [&](const std::string& key, Fact fact) { evidence.put(key, std::move(fact)); });
    record_symbol_file(recorder, path, std::string_view(kind) == "vmlinux");
    evidence.set("given", "");
  }
  return files;
}

Outcome run_live(const Setup& setup, EvidenceById symbol_files, const Listener& listener) {
  const std::string perf = find_perf(setup.request);
  catch_interrupts();
  Supervisor supervisor(listener.waiting);
  Evidence survey;
  try {
    survey = supervisor.survey();
  } catch (const Interrupted&) {
    if (listener.between_areas) listener.between_areas({});
    throw std::runtime_error("interrupted before the first check");
  }
  Session session(setup, std::move(survey), std::move(symbol_files));
  const auto probe_now = [&](const Check& check, Job& job) -> std::optional<Evidence> {
    const Probe* probe = probe_for(check.method);
    if (!probe) return Evidence{};
    // The directory is the supervisor's, so that it goes even when the probe is killed.
    std::optional<ScratchDirectory> scratch;
    if (check.id.starts_with("perf-tool.")) {
      job.params.set("perf", perf);
      if (!perf.empty()) job.params.set("scratch", scratch.emplace().path());
    }
    Strings cpus;
    for (const int cpu : job.cpus) cpus.push_back(std::to_string(cpu));
    job.params.set("cpus", join(cpus, " "));
    return supervisor.observe(*probe, job, check.seconds);
  };
  return session.conduct(session.steps(), probe_now, listener);
}

Outcome run_from_snapshot(const Setup& setup, Snapshot snapshot, EvidenceById symbol_files,
                          const Strings& demanded) {
  const auto kallsyms = snapshot.seen.find("symbols.kallsyms");
  if (!symbol_files.empty() && kallsyms != snapshot.seen.end() && kallsyms->second.has("redacted"))
    throw InputError("the snapshot is redacted, so it has no kallsyms to compare with");
  Session session(setup, std::move(snapshot.survey), std::move(symbol_files));
  // A later pmucheck has checks that the snapshot's had not.
  const std::set<std::string> reached(snapshot.steps.begin(), snapshot.steps.end());
  std::vector<Step> steps = session.steps();
  std::erase_if(steps, [&](const Step& step) {
    return !reached.contains(step.id) && !selects_any(demanded, step.id);
  });
  const auto look_up = [&](const Check& check, Job& job) -> std::optional<Evidence> {
    if (snapshot.params.contains(job.id)) job.params = snapshot.params[job.id];
    // The evidence is from these CPUs, even if this replay's judges would have chosen others.
    if (job.params.has("cpus")) {
      const Numbers cpus = job.params.numbers("cpus", 1);
      job.cpus.assign(cpus.begin(), cpus.end());
    }
    if (snapshot.seen.contains(job.id)) return std::move(snapshot.seen[job.id]);
    return probe_for(check.method) ? std::nullopt : std::optional(Evidence{});
  };
  Outcome outcome = session.conduct(steps, look_up, {});
  outcome.run.complete = outcome.snapshot.complete = snapshot.complete;
  if (!snapshot.complete) outcome.run.verdict.clear();
  return outcome;
}

int deliver(Outcome outcome, const Options& options, const Catalog& catalog, Output& output) {
  std::exception_ptr unwritten;
  try {
    if (options.redact) redact(outcome.snapshot, outcome.run, catalog);
    if (!options.snapshot.empty() && !outcome.snapshot.steps.empty())
      write_output(options.snapshot, encode_snapshot(outcome.snapshot), 0600);
  } catch (const InputError&) {
    // The reports are small, and may still fit.
    unwritten = std::current_exception();
  }
  const int code = output.finish(std::move(outcome.run));
  if (unwritten) std::rethrow_exception(unwritten);
  return code;
}

}  // namespace pmucheck
