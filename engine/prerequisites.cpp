#include "engine/prerequisites.h"

namespace pmucheck {

const Prerequisites::Outcome* Prerequisites::outcome(const std::string& check, int cpu) const {
  const auto by_cpu = by_check_and_cpu_.find(check);
  if (by_cpu == by_check_and_cpu_.end()) return nullptr;
  const auto index = by_cpu->second.find(cpu);
  return index == by_cpu->second.end() ? nullptr : index->second;
}

// The prerequisite that keeps `check` off `cpu`. One that was waived hands on its own. One that
// does not apply outweighs one that failed: fixing the failure would not make the check run.
const Prerequisites::Outcome* Prerequisites::obstacle(const Check& check, int cpu,
                                                      Strings& skipped_needs) const {
  const Outcome* worst = nullptr;
  for (const std::string& need : check.needs) {
    const Outcome* earlier = outcome(need, cpu);
    if (earlier && earlier->waived) {
      if (earlier->skip.kind == SkipKind::deselected) add_once(skipped_needs, need);
      earlier = obstacle(*earlier->check, cpu, skipped_needs);
    }
    if (!earlier || earlier->is_reliable) continue;
    if (earlier->check->partial && earlier->status == Status::skip &&
        earlier->skip.kind == SkipKind::not_judged)
      continue;
    if (!worst || earlier->status == Status::skip) worst = earlier;
  }
  return worst;
}

Prerequisites::Decision Prerequisites::decide(const Step& step) const {
  const std::string& trigger = step.check->after_failure_of;
  Decision decision;
  Result& refusal = decision.refusal;
  refusal.skip({SkipKind::not_applicable, ""});
  bool only_root_is_missing = true;
  for (const int cpu : step.subject.cpus) {
    if (const Outcome* earlier = obstacle(*step.check, cpu, decision.skipped_needs)) {
      for (const std::string& id : earlier->blockers) add_once(refusal.blocked_by, id);
      refusal.skip(earlier->skip);
      only_root_is_missing = only_root_is_missing && earlier->needs_root;
      continue;
    }
    const Outcome* triggering = outcome(trigger, cpu);
    if (trigger.empty() || (triggering && triggering->status == Status::fail))
      decision.cpus.push_back(cpu);
    else
      refusal.skip({SkipKind::not_applicable, format_text("not needed: {} did not fail", trigger)});
  }
  if (!refusal.blocked_by.empty()) {
    refusal.status = Status::blocked;
    refusal.summary = "blocked by " + join_some(refusal.blocked_by, 4);
    refusal.needs_root = only_root_is_missing;
  }
  return decision;
}

void Prerequisites::record(const Step& step, const Result& result) {
  const bool is_blocker =
      result.status != Status::skip && result.status != Status::blocked && !result.is_reliable();
  const Outcome& own =
      outcomes_.emplace_back(Outcome{step.check,
                                     result.status,
                                     result.is_reliable(),
                                     result.waived(),
                                     result.needs_root,
                                     {result.skip_kind, result.summary},
                                     is_blocker ? Strings{step.id} : result.blocked_by});
  auto& by_cpu = by_check_and_cpu_[step.check->id];
  for (const int cpu : step.subject.cpus) {
    if (!own.is_reliable) {
      by_cpu[cpu] = &own;
      continue;
    }
    // A pass says nothing of a CPU that a prerequisite kept the step off. Nor does it overrule a
    // fault on another CPU that has broken this one too.
    Strings ignored;
    if (const Outcome* kept_off = obstacle(*step.check, cpu, ignored))
      by_cpu[cpu] = kept_off;
    else
      by_cpu.try_emplace(cpu, &own);
  }
  for (const int cpu : result.other_broken_cpus) by_cpu[cpu] = &own;
}

}  // namespace pmucheck
