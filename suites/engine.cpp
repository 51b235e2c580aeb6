#include "suites/engine.h"

#include <cerrno>

#include "core/causes.h"
#include "formats/proc_files.h"
#include "suites/rings.h"

namespace pmucheck {
namespace {

// True when the probe did not come to its end, and the verdict says why.
bool judge_mishap(const Case& given, Verdict& verdict) {
  const Evidence& seen = given.seen;
  if (seen.has("probe-timeout")) {
    const std::string message = fmt::format("no result after {} s", seen.text("probe-timeout"));
    // On a machine that was only too busy, the probe got little CPU time.
    const bool spun = seen.number_or("probe-spun", 0) == 1;
    if (spun && !given.check.on_timeout.empty())
      verdict.fail(given.check.on_timeout, message);
    else
      verdict.undecided("env.probe-timeout", message);
  } else if (seen.has("probe-error")) {
    verdict.undecided("env.probe-failed", seen.text("probe-error"));
  } else if (is_denial(given.refusal())) {
    report_denial(given.machine, verdict, given.refusal());
  } else {
    return false;
  }
  return true;
}

// A redacted snapshot keeps how a check ended, but not why.
void repeat_redacted(const Evidence& seen, Verdict& verdict) {
  const std::string why = "the evidence was redacted";
  const auto status = status_named(seen.text("redacted"));
  for (const std::string& code : seen.names_under("finding/")) {
    const Severity severity =
        severity_named(seen.text("finding/" + code)).value_or(Severity::error);
    if (status == Status::error)
      verdict.undecided(code, why);
    else
      verdict.add(severity, code, why);
  }
  if (status == Status::pass) verdict.pass("passed; " + why);
  if (status == Status::skip) verdict.skip(why);
}

void judge_refusal(const Case& given, Verdict& verdict) {
  const int error = given.refusal();
  if (!given.check.since.empty() && (error == EINVAL || error == E2BIG || error == ENOTTY)) {
    verdict.skip(fmt::format("the kernel answers {}; this came with Linux {}", errno_name(error),
                             given.check.since));
  } else if (error == EMFILE || error == ENFILE || error == ENOMEM || error == EBUSY) {
    verdict.undecided("env.probe-failed", "cannot open an event: " + errno_name(error));
  } else {
    verdict.fail("env.event-refused", fmt::format("{} for {}", errno_name(error),
                                                  given.seen.fact("refused-attr").bytes));
  }
}

}  // namespace

Engine::Engine(const Machine& machine, const Catalog& catalog, const Selection& selection,
               Source source)
    : machine_(machine), catalog_(catalog), selection_(selection), source_(std::move(source)) {
  if (selection.require.empty()) return;
  for (const Step& step :
       plan(catalog.checks, machine.clusters, {selection.require, {}, selection.require, {}}))
    required_.insert(step.id);
}

std::string Engine::waiver(const Step& step) const {
  if (selects_any(selection_.skip, step.id)) return "skipped by --skip";
  if (selects_any(selection_.require, step.id) && step.check->flag != "find-irq") return "";
  for (const auto& [pattern, reason] : machine_.board.skips) {
    if (selects(pattern, step.id)) return reason;
  }
  const std::string& flag = step.check->flag;
  return flag.empty() || contains(selection_.flags, flag) ? "" : "runs only with --" + flag;
}

void Engine::observe_and_judge(const Check& check, Job& job, Verdict& verdict) {
  const Judge& judge = judge_for(check.method);
  if (const std::string reason = judge.prepare ? judge.prepare(machine_, job) : ""; !reason.empty())
    return verdict.skip(reason);
  std::optional<Evidence> observed = source_(check, job);
  if (!observed) throw MissingEvidence("the snapshot has no evidence for this check");
  const Evidence& seen = evidence_[job.id] = std::move(*observed);
  verdict.result.seconds = static_cast<double>(seen.number_or("probe-microseconds", 0)) / 1e6;
  verdict.result.attributes = lines(seen.fact("attributes").bytes);
  if (seen.has("redacted")) return repeat_redacted(seen, verdict);
  const Case given{machine_, check, job, seen, evidence_};
  if (judge_mishap(given, verdict)) return;
  try {
    judge.decide(given, verdict);
  } catch (const MissingEvidence&) {
    if (given.refusal() == 0) throw;
    judge_refusal(given, verdict);
  } catch (const RecordError& error) {
    verdict.fail("samples.malformed", error.what());
  }
}

Result Engine::examine(const Step& step, const std::vector<int>& cpus) {
  const Check& check = *step.check;
  const bool promised = check.capability.empty() ||
                        contains(machine_.board.promises, check.capability) ||
                        required_.contains(step.id);
  Verdict verdict(check.scope == Scope::once ? std::vector<int>{} : cpus, promised);
  Job job{step.id, cpus, check.params};
  const std::vector<int> barred = parse_cpu_list(machine_.facts.fact("barred").bytes);
  std::erase_if(job.cpus, [&](int cpu) { return contains(barred, cpu); });
  try {
    if (job.cpus.empty())
      verdict.undecided("env.cpu-unreachable", "this process may not run on " + cpu_names(cpus));
    else
      observe_and_judge(check, job, verdict);
    return verdict.finish(catalog_.advice);
  } catch (const std::exception& error) {
    Verdict failed({}, promised);
    failed.undecided("env.evidence-unusable", error.what());
    return failed.finish(catalog_.advice);
  }
}

void Engine::enforce_requirement(Result& result) const {
  if (result.status != Status::skip || !selects_any(selection_.require, result.id)) return;
  result.status = Status::fail;
  if (result.findings.empty()) {
    Finding& finding = result.findings.emplace_back();
    finding.code = "env.required";
    finding.subject = result.id;
    finding.message = "required, but not tested: " + result.summary;
    complete_finding(finding, catalog_.advice);
  }
  result.findings[0].severity = Severity::error;
}

void Engine::run(const Step& step) {
  Result result;
  const std::string waived = waiver(step);
  if (!waived.empty()) {
    result.status = Status::skip;
    result.summary = waived;
  } else if (Gatekeeper::Decision decision = gatekeeper_.decide(step); decision.cpus.empty()) {
    result = std::move(decision.refusal);
  } else {
    result = examine(step, decision.cpus);
  }
  result.id = step.id;
  // What the user has skipped, or only a failure calls for, cannot be required.
  if (waived.empty() && step.check->after_failure_of.empty()) enforce_requirement(result);
  gatekeeper_.record(step, result, !waived.empty());
  results_.push_back(std::move(result));
}

std::vector<Result> Engine::results() const {
  std::vector<Result> linked = results_;
  link_causes(linked, catalog_.advice);
  return linked;
}

void require_known_patterns(const Selection& selection, const Catalog& catalog,
                            const std::vector<Cluster>& clusters) {
  if (selection.only.empty() && selection.skip.empty() && selection.require.empty()) return;
  Strings ids;
  for (const Check& check : catalog.checks) add_once(ids, area_of(check.id));
  for (const Check& check : catalog.checks) ids.push_back(check.id);
  const std::vector<Step> steps = plan(catalog.checks, clusters, {});
  const auto require_known = [&](const char* option, const Strings& patterns, bool any_cpu) {
    for (const std::string& pattern : patterns) {
      if (std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
            return selects(pattern, step.id) ||
                   (any_cpu && pattern.starts_with(step.check->id + "."));
          }))
        continue;
      const std::string hint = suggestion(pattern, ids);
      throw InputError(fmt::format("{} '{}' matches no check{}", option, pattern,
                                   hint.empty() ? "; see 'pmucheck list checks'" : hint));
    }
  };
  require_known("--only", selection.only, false);
  require_known("--require", selection.require, false);
  for (const std::string& pattern : selection.require) {
    if (std::all_of(steps.begin(), steps.end(), [&](const Step& step) {
          return !selects(pattern, step.id) || selects_any(selection.skip, step.id);
        }))
      throw InputError(
          fmt::format("--require '{}' names only checks that --skip leaves out", pattern));
  }
  // One command line may serve boards with fewer CPUs.
  require_known("--skip", selection.skip, true);
}

}  // namespace pmucheck
