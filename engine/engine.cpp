#include "engine/engine.h"

#include "core/weigh.h"
#include "engine/causes.h"
#include "engine/circumstances.h"
#include "formats/proc_files.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr const char* kNotRecorded = "not recorded: the snapshot is older than this check";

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
    if (selects(pattern, step.id)) return Skip{SkipKind::board_file, reason};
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

Result Engine::observe_and_judge(const Check& check, Job& job, Verdict verdict,
                                 const Ruling& ruling) {
  const Method& method = method_named(check.method);
  if (const SkipReason skip = method.prepare(machine_, job)) {
    verdict.skip(skip->kind, skip->reason);
    return ruling.result_of(std::move(verdict));
  }
  std::optional<Evidence> observed = source_(check, job);
  if (!observed) throw MissingEvidence("the snapshot has no evidence for this check");
  const Evidence& seen = evidence_[job.id] = std::move(*observed);
  return judge_probe(method, {machine_, check, job, seen, evidence_}, std::move(verdict), ruling);
}

Result Engine::examine(const Step& step, const Prerequisites::Decision& decision) {
  const Check& check = *step.check;
  const Ruling ruling(catalog_, check.method, &check);
  Verdict verdict(check.scope == Subject::Kind::machine ? std::vector<int>{} : decision.cpus);
  Job job{step.id, decision.cpus, check.params};
  const std::vector<int> barred = parse_cpu_list(machine_.survey.barred.text());
  std::erase_if(job.cpus, [&](int cpu) { return contains(barred, cpu); });
  if (job.cpus.empty()) {
    report_unreachable(verdict, decision.cpus);
    return ruling.result_of(std::move(verdict));
  }
  try {
    Result result = observe_and_judge(check, job, verdict, ruling);
    const bool required = check.capability.empty() ||
                          contains(machine_.board.required_capabilities, check.capability) ||
                          required_.contains(step.id);
    const bool is_strict = selects_any(machine_.board.strict, step.id);
    Circumstances{machine_, check, required, is_strict, decision.skipped_needs}.apply_to(
        result, ruling, catalog_.advice);
    return result;
  } catch (const NotRecorded&) {
    verdict.skip(SkipKind::unrecorded, kNotRecorded);
  } catch (const std::exception& error) {
    report_unusable_evidence(verdict, error.what());
  }
  return ruling.result_of(std::move(verdict));
}

void Engine::fail_requirement(Result& result) const {
  Verdict verdict;
  report_required_but_skipped(verdict, result);
  Finding unmet =
      Ruling(catalog_, Rulebook::kEveryMethod).result_of(std::move(verdict)).findings[0];
  // The judge's own finding, if it has one, says best what is missing.
  if (result.findings.empty()) result.findings.push_back(unmet);
  Finding& finding = result.findings[0];
  finding.basis = unmet.basis;
  finding.grounds = unmet.grounds;
  finding.quirk.clear();
  weigh(result);
}

Result Engine::attempt(const Step& step) {
  Prerequisites::Decision decision = prerequisites_.decide(step);
  return decision.cpus.empty() ? std::move(decision.refusal) : examine(step, decision);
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
