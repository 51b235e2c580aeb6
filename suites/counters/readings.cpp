#include "suites/counters/readings.h"

#include "kernels/workloads.h"
#include "suites/counters/slope.h"

namespace pmucheck {

Work SpinParams::spinning(size_t times) const {
  return [all_rounds = times * rounds()] { pmucheck_spin(all_rounds, nullptr); };
}

Readings take_readings(ProbeContext& probe, const perf_event_attr& attr, const Placement& where,
                       const Field<int>& repeats, const Work& work) {
  Readings readings;
  while (std::ssize(readings) < repeats.value_or(1)) {
    const PerfEvent event = probe.open(attr, where);
    event.enable();
    work();
    event.disable();
    readings.push_back(event.read());
  }
  return readings;
}

Counts::Counts(const Readings& readings) {
  for (const Reading& reading : readings) {
    // Running as long as enabled, which on a coarse clock can be no time at all.
    if (reading.running >= reading.enabled) counts_.push_back(static_cast<double>(reading.count));
  }
  std::sort(counts_.begin(), counts_.end());
}

void report_shared_counter(Verdict& verdict) {
  verdict.undecided("counters.disturbed", "in every repeat the event had to share its counter");
}

void doubt_unsteady_breach(Verdict& verdict) {
  verdict.doubt_breach("counters.disturbed",
                       "the repeats disagree, so something disturbed the count");
}

double spin_instructions(const JudgeInput& input, size_t rounds) {
  const double exact = find_workload("spin")->instructions;
  double per_round = exact;
  if (const auto seen = input.seen_by<Slope>("counters.instructions", Subject::of_cpu(input.cpu()));
      seen && seen->rounds.has() && !Counts(seen->small["spin"]()).empty() &&
      !Counts(seen->large["spin"]()).empty())
    per_round = (Counts(seen->large["spin"]()).best() - Counts(seen->small["spin"]()).best()) /
                static_cast<double>(std::max<size_t>(seen->rounds(), 1));
  return static_cast<double>(rounds) *
         (per_round > exact / 2 && per_round < exact * 2 ? per_round : exact);
}

bool expect_instructions(Verdict& verdict, double measured, double expected,
                         const PercentLimit& limits, const std::string& message) {
  return verdict.expect_near("instructions",
                             {measured, expected, expected * limits.percent() / 100}, message);
}

}  // namespace pmucheck
