// Reads kernel.perf_event_max_sample_rate again at the end of the run.
//
// The kernel lowers it by itself when PMU interrupts take too long, and never raises it. That is no
// fault, but the user should know that the run has changed the machine.

#include "suites/env/sample_rate.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_sample_rate(ProbeOf<SampleRate>& probe) {
  probe.seen.max_sample_rate = read_fact("/proc/sys/kernel/perf_event_max_sample_rate");
}

void judge_sample_rate(const InputOf<SampleRate>& input, Verdict& verdict) {
  const int64_t before = input.machine.survey.max_sample_rate.value_or(0);
  const int64_t after =
      before == 0 ? input.seen.max_sample_rate.value_or(0) : input.seen.max_sample_rate();
  if (after < before)
    verdict.note("env.sample-rate-lowered", format_text("it went from {} to {}", before, after))
        .fix = Fix::advice(
        format_text("To undo it, run 'sysctl kernel.perf_event_max_sample_rate={}'.", before));
  verdict.pass_if_clean(format_text("perf_event_max_sample_rate is {}", after));
}
const Measurement kSampleRate("unchanged", probe_sample_rate, judge_sample_rate);

}  // namespace
}  // namespace pmucheck
