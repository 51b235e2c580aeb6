// Takes page faults in frequency mode, first in a burst and then slowly.
//
// By perf_event_open(2), the kernel adjusts the period towards the frequency, so an event that is
// rarer than that ends with a period of 1. A sample stands for as many events as its period says.
//
// It breaks in perf_adjust_period.

#include "suites/conformance/frequency.h"

#include <cmath>

#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// Well above where rounding could hold a falling period.
constexpr int64_t kHighPeriod = 20;
constexpr int64_t kSettledPeriod = 2;

void probe_changing_rate(ProbeOf<ChangingRate>& probe) {
  // Each tick takes an eighth off the period, and each overflow a sixteenth.
  constexpr double kMostTicks = 100, kMostSlowEvents = 400;
  constexpr int64_t kFaultsAtOnce = 8, kLongestBurst = 4000;
  const int64_t frequency = allowed_frequency(2000);
  perf_event_attr attr = page_fault_attr();
  attr.freq = 1;
  attr.sample_freq = static_cast<uint64_t>(frequency);
  attr.sample_type = PERF_SAMPLE_PERIOD | PERF_SAMPLE_TID;
  attr.inherit = 1;
  const PerfEvent event = probe.open(attr);
  // Without this, the scheduler may let the probe and its thread trade their events.
  const PerfEvent not_inherited = probe.open(page_fault_attr());
  Ring ring = map_ring(event, 4);
  int64_t period = 1, between_samples = 0;
  const auto take_samples = [&] {
    return of_type(
        read_ring(ring.drain(), {.sample_type = attr.sample_type, .has_sample_id = false}),
        PERF_RECORD_SAMPLE);
  };
  const auto fault = [&](int64_t pages) {
    fault_pages(pages);
    for (const Record& sample : take_samples()) {
      // Kernels differ in whether a sample has the period that has ended, or the next.
      const int64_t earlier = std::exchange(period, static_cast<int64_t>(sample.period));
      between_samples += std::min(earlier, period);
    }
  };
  event.enable();
  const double start = wall_seconds();
  int64_t faults = 0;
  for (; period < kHighPeriod && faults < kLongestBurst; faults += kFaultsAtOnce) {
    spin_for(kFaultsAtOnce / static_cast<double>(2 * kHighPeriod * frequency));
    fault(kFaultsAtOnce);
  }
  probe.seen.frequency = frequency;
  probe.seen.burst_rate =
      std::llround(static_cast<double>(faults) / std::max(wall_seconds() - start, 1e-6));
  probe.seen.period_after_burst = period;
  probe.seen.sum_of_periods = between_samples;
  probe.seen.count_of_burst = event.read().count;

  const pid_t thread = run_in_thread([] { fault_pages(kHighPeriod); });
  for (const Record& sample : take_samples()) {
    if (!std::cmp_equal(sample.tid, thread)) continue;
    probe.seen.first_period_of_thread = static_cast<int64_t>(sample.period);
    break;
  }

  const double pause = 2 / static_cast<double>(frequency);
  const double end = thread_cpu_seconds() + kMostSlowEvents * pause +
                     kMostTicks / static_cast<double>(ticks_per_second());
  while (period > kSettledPeriod && thread_cpu_seconds() < end) {
    spin_for(pause);
    // The period may overshoot in the burst. This ioctl spares the wait for its end.
    probe.control(event, PERF_EVENT_IOC_PERIOD, reinterpret_cast<uintptr_t>(&attr.sample_freq),
                  "PERF_EVENT_IOC_PERIOD");
    fault(1);
  }
  probe.seen.last_period = period;
}

void judge_changing_rate(const InputOf<ChangingRate>& input, Verdict& verdict) {
  const int64_t frequency = input.seen.frequency();
  const int64_t highest = input.seen.period_after_burst();
  if (input.seen.burst_rate() < 10 * frequency && highest < kHighPeriod)
    return verdict.skip(SkipKind::not_applicable,
                        "page faults are too slow here to raise the period");
  if (!verdict.expect(
          "period-rises", highest > kSettledPeriod,
          format_text("at a frequency of {} Hz, {} page faults a second leave the period at {}",
                      frequency, input.seen.burst_rate(), highest)))
    return;
  if (input.seen.sum_of_periods.has()) {
    const int64_t sum = input.seen.sum_of_periods(), count = input.seen.count_of_burst();
    // A context switch gives a sample a newer period than the one that it stands for.
    verdict.expect(
        "periods-fit-count", sum <= 2 * count,
        format_text("the samples of {} page faults have periods that add up to {}", count, sum));
  }
  // With a long period, the thread has no sample.
  if (highest >= kHighPeriod && input.seen.first_period_of_thread.has())
    verdict.expect("period-inherited", input.seen.first_period_of_thread() > 1,
                   format_text("the period is {}, but a new thread starts from 1", highest));
  verdict.expect(
      "period-falls", input.seen.last_period() <= kSettledPeriod,
      format_text(
          "at a frequency of {} Hz, {} page faults a second lower the period only from {} to {}",
          frequency, frequency / 2, highest, input.seen.last_period()));
  verdict.pass_if_clean("the period rises in a burst, and falls again when events are rare");
}
const Measurement kChangingRate("changing-rate", probe_changing_rate, judge_changing_rate);

}  // namespace
}  // namespace pmucheck
