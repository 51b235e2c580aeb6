#include "engine/engine.h"

#include "engine/causes.h"
#include "formats/proc_files.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr const char* kNotRecorded = "not recorded: the snapshot is older than this check";

// A method's finding takes the code that the check has for it, but a mishap keeps its own. A bug
// that every kernel of that age has is no regression, and no fault of the board's.
void put_in_proportion(Finding& finding, const Check& check, const Machine& machine,
                       const AdviceTable& advice) {
  if (finding.severity != Severity::error) return;
  if (!check.as_finding.empty() && !is_probe_failure(finding.code)) {
    finding.code = check.as_finding;
    finding.because.clear();
    finding.fix = {};
  }
  const auto found = advice.find(finding.code);
  if (found == advice.end()) return;
  const Advice& rule = found->second;
  if (machine.is_behind(rule.holds_from))
    finding.because = format_text("Linux {} may always have done so; this holds from {} on",
                                  machine.kernel, join(rule.holds_from));
  else if (!rule.holds_until.empty() && !machine.is_older_than(rule.holds_until))
    finding.because =
        format_text("mainline has this again, from about Linux {} on", rule.holds_until);
  else
    return;
  finding.severity = Severity::warning;
}

}  // namespace

Engine::Engine(const Machine& machine, const Catalog& catalog, const Selection& selection,
               Source source)
    : machine_(machine), catalog_(catalog), selection_(selection), source_(std::move(source)) {
  if (selection.require.empty()) return;
  for (const Step& step :
       plan(catalog.checks, machine.subjects(), {selection.require, {}, selection.require, {}}))
    required_.insert(step.id);
}

std::optional<Skip> Engine::waiver(const Step& step) const {
  if (selects_any(selection_.skip, step.id)) return Skip{SkipKind::deselected, "skipped by --skip"};
  if (is_required(step)) return std::nullopt;
  for (const auto& [pattern, reason] : machine_.board.skips) {
    if (selects(pattern, step.id)) return Skip{SkipKind::profile, reason};
  }
  for (const auto& [pattern, reason] : machine_.emulator_limits.skips) {
    if (selects(pattern, step.id)) return Skip{SkipKind::emulator, reason};
  }
  const std::string& flag = step.check->flag;
  if (flag.empty() || contains(selection_.flags, flag)) return std::nullopt;
  return Skip{SkipKind::opt_in, "runs only with --" + flag};
}

// What only a failure calls for cannot be required.
bool Engine::is_required(const Step& step) const {
  return selects_any(selection_.require, step.id) && step.check->after_failure_of.empty();
}

void Engine::observe_and_judge(const Check& check, Job& job, Verdict& verdict) {
  const Method& method = method_named(check.method);
  if (const SkipReason skip = method.prepare(machine_, job))
    return verdict.skip(skip->kind, skip->reason);
  std::optional<Evidence> observed = source_(check, job);
  if (!observed) throw MissingEvidence("the snapshot has no evidence for this check");
  const Evidence& seen = evidence_[job.id] = std::move(*observed);
  judge_probe(method, {machine_, check, job, seen, evidence_}, verdict);
}

Result Engine::examine(const Step& step, const std::vector<int>& cpus) {
  const Check& check = *step.check;
  const bool required = check.capability.empty() ||
                        contains(machine_.board.required_capabilities, check.capability) ||
                        required_.contains(step.id);
  Verdict verdict(check.scope == Subject::Kind::machine ? std::vector<int>{} : cpus, required);
  Job job{step.id, cpus, check.params};
  const std::vector<int> barred = parse_cpu_list(machine_.survey.barred.text());
  std::erase_if(job.cpus, [&](int cpu) { return contains(barred, cpu); });
  try {
    if (job.cpus.empty())
      report_unreachable(verdict, cpus);
    else
      observe_and_judge(check, job, verdict);
    for (Finding& finding : verdict.result.findings)
      put_in_proportion(finding, check, machine_, catalog_.advice);
    return verdict.finish(catalog_.advice);
  } catch (const NotRecorded&) {
    verdict.skip(SkipKind::unrecorded, kNotRecorded);
    return verdict.finish(catalog_.advice);
  } catch (const std::exception& error) {
    Verdict failed({}, required);
    report_unusable_evidence(failed, error.what());
    return failed.finish(catalog_.advice);
  }
}

void Engine::fail_requirement(Result& result) const {
  result.status = Status::fail;
  if (result.findings.empty())
    complete_finding(result.findings.emplace_back(required_but_skipped(result)), catalog_.advice);
  result.findings[0].severity = Severity::error;
}

// No selection and no emulator may get the machine blamed for what a full run on it would not.
void Engine::doubt_faults(Result& result, const Strings& unproven) const {
  const auto& unprovable = machine_.emulator_limits.unprovable;
  for (Finding& finding : result.findings) {
    if (finding.severity != Severity::error) continue;
    if (unprovable.contains(finding.code))
      result.doubt(finding, unprovable.at(finding.code), "Run the check on the board itself.");
    else if (!unproven.empty())
      result.doubt(finding,
                   "this may only follow from " + join(unproven) + ", which --skip left out",
                   "Run again without that --skip.");
  }
}

Result Engine::attempt(const Step& step) {
  Prerequisites::Decision decision = prerequisites_.decide(step);
  if (decision.cpus.empty()) return std::move(decision.refusal);
  Result result = examine(step, decision.cpus);
  doubt_faults(result, decision.unproven);
  return result;
}

// What a skipped check would say, where asking costs nothing. A failure is not passed on, since the
// user has chosen to look past it.
std::optional<Result> Engine::ask_quietly(const Step& step) {
  if (!step.is_needed ||
      (!step.check->always_asked && method_named(step.check->method).has_probe()))
    return std::nullopt;
  Result answer = attempt(step);
  if (answer.status != Status::pass && answer.status != Status::skip) return std::nullopt;
  return answer;
}

void Engine::run(const Step& step) {
  Result result;
  if (const auto waived = waiver(step))
    result.skip(*waived);
  else
    result = attempt(step);
  result.identify(step.check->id, step.subject);
  if (result.status == Status::skip && !result.waived() && is_required(step))
    fail_requirement(result);
  const auto answer = result.skipped_as(SkipKind::deselected) ? ask_quietly(step) : std::nullopt;
  prerequisites_.record(step, answer ? *answer : result);
  results_.push_back(std::move(result));
}

void Engine::skip_unrecorded(const Step& step) {
  Result& result = results_.emplace_back();
  result.identify(step.check->id, step.subject);
  result.skip({SkipKind::unrecorded, kNotRecorded});
}

std::vector<Result> Engine::results() const {
  std::vector<Result> linked = results_;
  link_causes(linked, catalog_.advice);
  return linked;
}

void remove_patterns_that_ran(Strings& only, const std::vector<Result>& results) {
  std::erase_if(only, [&](const std::string& pattern) {
    return std::any_of(results.begin(), results.end(), [&](const Result& result) {
      return selects(pattern, result.id) && (result.ran() || result.status != Status::skip);
    });
  });
}

}  // namespace pmucheck
