#include "suites/events/table.h"

namespace pmucheck {

SkipReason prepare_table(const Machine& machine, Job& job) {
  prefer_cpu_with_pmu(machine, job);
  if (machine.has_stand_in_driver(job.cpu()))
    return Skip{SkipKind::not_judged, "an ARMv7 driver stands in, with its own events"};
  if (machine.table(job.cpu())) return {};
  return Skip{SkipKind::not_judged, "pmu-db has no event table for this core"};
}

void MissingEvents::add(const Event* event, const std::string& as) {
  if (event && (!event->implemented || event->optional)) return;
  if (event && !has_fixed_lists_ && machine_.emulator_limits.lacks_event(event->name))
    ++not_emulated_;
  else
    (!event || event->required ? required_ : expected_).push_back(as);
}

bool MissingEvents::expect_required(const std::string& lead, Verdict& verdict) const {
  return verdict.expect("required-events", required_.empty(), lead + join_some(required_, 12));
}

void MissingEvents::expect_usual(const std::string& lead, Verdict& verdict) const {
  if (!verdict.expect("usual-events", expected_.empty(), lead + join_some(expected_, 12)))
    verdict.breach().because =
        "the core's table has them, but the architecture does not require them, and a hypervisor "
        "may withhold them";
}

std::string MissingEvents::excuse() const {
  if (not_emulated_ == 0) return "";
  return format_text("; {} more are not there, since {}", not_emulated_,
                     machine_.emulator_limits.why_only_events);
}

}  // namespace pmucheck
