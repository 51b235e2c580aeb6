// Counts cycles over a loop of eight additions, each of which needs the result of the one before.
//
// No core can do such an addition in less than a cycle. The rate of the cycles should also be no
// lower than the slowest clock that cpufreq offers.
//
// It breaks where the driver maps `cycles` to a slower clock, or the counter is divided.

#include "suites/counters/clock.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_cycle_clock(ProbeOf<CycleClock>& probe) {
  const SpinParams& params = probe.params;
  probe.seen.least_kilohertz = read_fact(
      format_text("/sys/devices/system/cpu/cpu{}/cpufreq/cpuinfo_min_freq", probe.job.cpu()));
  probe.seen.readings =
      take_readings(probe, params.attr(), probe.here(), params.repeats, params.spinning());
}

void judge_cycle_clock(const InputOf<CycleClock>& input, Verdict& verdict) {
  const Counts counts(input.seen.readings());
  if (counts.empty()) return report_shared_counter(verdict);
  double megahertz = 0;
  for (const Reading& reading : input.seen.readings()) {
    if (reading.running > 0)
      megahertz = std::max(megahertz, 1e3 * static_cast<double>(reading.count) /
                                          static_cast<double>(reading.running));
  }
  const double per_round = counts.worst() / static_cast<double>(input.params.rounds());
  const double least = static_cast<double>(input.seen.least_kilohertz.value_or(0)) / 1e3;
  verdict.measure("megahertz", megahertz);
  const std::string message = format_text(
      "cycles run at {:.0f} MHz, and eight dependent additions take {:.1f}", megahertz, per_round);
  if (!verdict.expect("cycles-per-addition", per_round >= input.limits.least_per_round(),
                      message)) {
    Diagnosis& finding = verdict.breach();
    finding.because =
        "each addition takes a cycle at least, so the counter is slower than the clock";
    finding.fix = Fix::advice(
        "Check that the driver maps cycles to the core's own cycle counter, and that nothing "
        "divides it. In a virtual machine, suspect the hypervisor.");
  }
  verdict.expect("cpufreq-minimum", megahertz == 0 || megahertz >= least / 2,
                 format_text("{}, but cpufreq's minimum is {:.0f} MHz", message, least));
  verdict.pass_if_clean(message);
}
const Measurement kCycleClock("cycle-clock", probe_cycle_clock, judge_cycle_clock);

}  // namespace
}  // namespace pmucheck
