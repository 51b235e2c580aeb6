#include "engine/session.h"

#include <set>

#include "engine/engine.h"
#include "engine/provisions.h"
#include "engine/supervisor.h"

namespace pmucheck {
namespace {

// One way through, from the survey to the run.
class Session {
 public:
  Session(const Setup& setup, Evidence survey, EvidenceById supplied)
      : setup_(setup), supplied_(std::move(supplied)) {
    Recorded<Survey> facts(std::move(survey));
    if (setup.request.kconfig.has()) facts.kconfig = setup.request.kconfig();
    machine_ = machine_from_survey(setup.database, std::move(facts.evidence), setup.board);
    setup.require_known_patterns(machine_.subjects());
  }

  std::vector<Step> steps() const {
    return plan(setup_.catalog.checks, machine_.subjects(), setup_.selection);
  }

  Outcome conduct(const std::vector<Step>& steps, const Engine::Source& source,
                  const Listener& listener) {
    Snapshot snapshot;
    Engine engine(machine_, setup_.catalog, setup_.selection, [&](const Check& check, Job& job) {
      auto supplied = supplied_.extract(job.id);
      std::optional<Evidence> seen = supplied ? std::move(supplied.mapped()) : source(check, job);
      snapshot.params[job.id] = job.params;
      return seen;
    });
    try {
      std::set<std::string> begun;
      for (const Step& step : steps) {
        if (listener.between_areas && begun.insert(area_of(step.id)).second)
          listener.between_areas(run_of(engine, false));
        Result pending;
        pending.identify(step.check->id, step.subject);
        if (listener.starting)
          listener.starting(
              format_text("[{}/{}] {}", snapshot.steps.size() + 1, steps.size(), step.id), pending);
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
    snapshot.survey = machine_.survey.evidence;
    snapshot.seen = engine.take_evidence();
    return {std::move(run), std::move(snapshot)};
  }

 private:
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
  EvidenceById supplied_;
  Machine machine_;
};

// The CPUs that a probe ran on are kept with its params.
struct JobRecord : Fields {
  Field<std::vector<int>> cpus = field("cpus");
};

}  // namespace

Outcome run_live(const Setup& setup, EvidenceById supplied, const Listener& listener) {
  const std::string perf = Provisions::find_perf(setup.request);
  catch_interrupts();
  Supervisor supervisor(listener.waiting, perf);
  Evidence survey;
  try {
    survey = supervisor.survey();
  } catch (const Interrupted&) {
    if (listener.between_areas) listener.between_areas({});
    throw std::runtime_error("interrupted before the first check");
  }
  Session session(setup, std::move(survey), std::move(supplied));
  const auto probe_now = [&](const Check& check, Job& job) -> std::optional<Evidence> {
    const Method& method = method_named(check.method);
    if (!method.has_probe()) return Evidence{};
    JobRecord record;
    record.keep_in(job.params);
    record.cpus = job.cpus;
    return supervisor.observe(method, check, job);
  };
  return session.conduct(session.steps(), probe_now, listener);
}

Outcome run_from_snapshot(const Setup& setup, Snapshot snapshot, EvidenceById supplied,
                          const Strings& demanded) {
  Session session(setup, std::move(snapshot.survey), std::move(supplied));
  // A later pmucheck has checks that the snapshot's had not.
  const std::set<std::string> reached(snapshot.steps.begin(), snapshot.steps.end());
  std::vector<Step> steps = session.steps();
  std::erase_if(steps, [&](const Step& step) {
    return !reached.contains(step.id) && !selects_any(demanded, step.id);
  });
  const auto look_up = [&](const Check& check, Job& job) -> std::optional<Evidence> {
    if (snapshot.params.contains(job.id)) job.params = snapshot.params[job.id];
    // The evidence is from these CPUs, even if this replay's judges would have chosen others.
    if (const View<JobRecord> record(job.params); record.cpus.has())
      job.cpus = record.cpus.at_least(1);
    if (snapshot.seen.contains(job.id)) return std::move(snapshot.seen[job.id]);
    return method_named(check.method).has_probe() ? std::nullopt : std::optional(Evidence{});
  };
  Outcome outcome = session.conduct(steps, look_up, {});
  outcome.run.complete = outcome.snapshot.complete = snapshot.complete;
  if (!snapshot.complete) outcome.run.verdict.clear();
  return outcome;
}

}  // namespace pmucheck
