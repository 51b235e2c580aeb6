#include "engine/prerequisites.h"

namespace pmucheck {

const Prerequisites::Outcome* Prerequisites::outcome(const std::string& check, int cpu) const {
  const auto by_cpu = by_check_and_cpu_.find(check);
  if (by_cpu == by_check_and_cpu_.end()) return nullptr;
  const auto index = by_cpu->second.find(cpu);
  return index == by_cpu->second.end() ? nullptr : index->second;
}

// The prerequisite that keeps `check` off `cpu`. One that was waived hands on its own. One that
// does not apply outweighs one that failed: mending the failure would not make the check run.
const Prerequisites::Outcome* Prerequisites::obstacle(const Check& check, int cpu,
                                                      Strings& unproven) const {
  const Outcome* worst = nullptr;
  for (const std::string& need : check.needs) {
    const Outcome* earlier = outcome(need, cpu);
    if (earlier && earlier->waived) {
      if (earlier->skip.kind == SkipKind::deselected) add_once(unproven, need);
      earlier = obstacle(*earlier->check, cpu, unproven);
    }
    if (!earlier || earlier->status == Status::pass) continue;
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
  decision.refusal.skip({SkipKind::not_applicable, ""});
  for (const int cpu : step.subject.cpus) {
    if (const Outcome* earlier = obstacle(*step.check, cpu, decision.unproven)) {
      for (const std::string& id : earlier->blockers) add_once(decision.refusal.blocked_by, id);
      decision.refusal.skip(earlier->skip);
    } else if (const Outcome* fired = outcome(trigger, cpu);
               trigger.empty() || (fired && fired->status == Status::fail)) {
      decision.cpus.push_back(cpu);
    } else {
      decision.refusal.skip(
          {SkipKind::not_applicable, format_text("not needed: {} did not fail", trigger)});
    }
  }
  if (!decision.refusal.blocked_by.empty()) {
    decision.refusal.status = Status::blocked;
    decision.refusal.summary = "blocked by " + join_some(decision.refusal.blocked_by, 4);
  }
  return decision;
}

void Prerequisites::record(const Step& step, const Result& result) {
  const bool at_fault = result.status == Status::fail || result.status == Status::error;
  const Outcome& own =
      outcomes_.emplace_back(Outcome{step.check,
                                     result.status,
                                     result.waived(),
                                     {result.skip_kind, result.summary},
                                     at_fault ? Strings{step.id} : result.blocked_by});
  auto& by_cpu = by_check_and_cpu_[step.check->id];
  for (const int cpu : step.subject.cpus) {
    // A pass says nothing of the CPUs that the step was kept off.
    Strings unproven;
    const Outcome* kept_off =
        result.status == Status::pass ? obstacle(*step.check, cpu, unproven) : nullptr;
    if (kept_off || !by_cpu.contains(cpu) || result.status != Status::pass)
      by_cpu[cpu] = kept_off ? kept_off : &own;
  }
  for (const int cpu : result.other_broken_cpus) by_cpu[cpu] = &own;
}

}  // namespace pmucheck
