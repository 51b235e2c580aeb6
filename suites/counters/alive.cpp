#include "suites/counters/alive.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

// No core takes less than a cycle for a round, and no emulator less than a quarter.
bool is_too_small(const Reading& reading, const SpinParams& params) {
  return reading.running >= reading.enabled &&
         reading.count < static_cast<int64_t>(params.rounds() / 4);
}

void probe_alive(ProbeOf<Alive>& probe) {
  const SpinParams& params = probe.params;
  perf_event_attr attr = params.attr();
  const Readings readings =
      take_readings(probe, attr, probe.here(), params.repeats, params.spinning());
  probe.seen.readings = readings;
  attr.exclude_kernel = attr.exclude_hv = 0;
  if (is_too_small(readings.at(0), params) && probe.open_error(attr) == 0)
    probe.seen.unfiltered =
        take_readings(probe, attr, probe.here(), params.repeats, params.spinning());
}

void judge_alive(const InputOf<Alive>& input, Verdict& verdict) {
  if (input.refusal() == ENOENT) {
    if (const std::string limit = input.machine.silicon_limit(input.cpu()); !limit.empty())
      return verdict.skip(SkipKind::silicon, limit);
    Finding& finding = verdict.missing("counters.cpu-uncovered",
                                       "cycles gives ENOENT here, though the PMU is registered");
    if (!input.machine.failed_probe(input.cpu()).empty())
      blame_failed_probe(input.machine, input.cpu(), finding);
    return;
  }
  const Reading reading = input.seen.readings().front();
  verdict.measure("cycles", reading.count);
  const std::string message =
      format_text("{} cycles in {} rounds of a loop", reading.count, input.params.rounds());
  // Either fault would fail most later checks, each in its own way.
  if (input.seen.unfiltered.has() &&
      input.seen.unfiltered().front().count >= static_cast<int64_t>(input.params.rounds())) {
    verdict.fail("counters.filter-leaks",
                 format_text("{} with exclude_kernel, and {} without", message,
                             input.seen.unfiltered().front().count));
  } else if (reading.count > 0 && is_too_small(reading, input.params)) {
    verdict.fail("counters.inaccurate", message).fix = Fix::advice(
        "On Arm, look for code that sets PMCR.D, which makes the counter count every 64th cycle. "
        "In a virtual machine, suspect the hypervisor.");
  } else if (reading.count > 0) {
    verdict.pass_if_clean(format_text("{} cycles", reading.count));
  } else if (reading.enabled > 0 && reading.running == 0) {
    verdict.undecided("counters.never-scheduled", "cycles was enabled, but never ran");
  } else {
    Finding& finding = verdict.missing("counters.dead", message);
    finding.log = input.machine.logged("PMU driver");
  }
}
const Measurement kAlive("alive", probe_alive, judge_alive);

}  // namespace
}  // namespace pmucheck
