// Two probes of how the kernel steers the rate of samples. One takes page faults in frequency mode,
// first in a burst and then slowly. The other samples faster than the kernel allows.
//
// By perf_event_open(2), the kernel adjusts the period towards the frequency, so an event that is
// rarer than that ends with a period of 1. And it throttles an event that has given its share of
// perf_event_max_sample_rate within one tick.
//
// It breaks in perf_adjust_period or __perf_event_account_interrupt.

#include "suites/conformance/rates.h"

#include <cerrno>
#include <cmath>
#include <ctime>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr const char* kMaxSampleRate = "/proc/sys/kernel/perf_event_max_sample_rate";
// Well above where rounding could hold a falling period.
constexpr int64_t kHighPeriod = 20;
constexpr int64_t kSettledPeriod = 2;

int64_t ticks_per_second() {
  timespec tick{};
  ensure(clock_getres(CLOCK_MONOTONIC_COARSE, &tick) == 0, "find the length of a tick");
  return std::llround(1e9 / static_cast<double>(tick.tv_nsec));
}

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
  int64_t period = 1;
  const auto take_samples = [&] {
    return of_type(
        read_ring(ring.drain(), {.sample_type = attr.sample_type, .has_sample_id = false}),
        PERF_RECORD_SAMPLE);
  };
  const auto fault = [&](int64_t pages) {
    fault_pages(pages);
    for (const Record& sample : take_samples()) period = static_cast<int64_t>(sample.period);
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

void probe_sample_rate_limit(ProbeOf<SampleRateLimit>& probe) {
  constexpr int64_t kShortestPeriod = 50'000, kTicks = 20;
  const int64_t hertz = ticks_per_second();
  if (probe.params.samples_per_tick.has()) {
    if (const int error = write_setting(kMaxSampleRate,
                                        std::to_string(probe.params.samples_per_tick() * hertz))) {
      probe.seen.obstacle = "perf_event_max_sample_rate cannot be set: " + errno_name(error);
      const auto percent =
          parse_integer(read_fact("/proc/sys/kernel/perf_cpu_time_max_percent").bytes);
      probe.seen.is_invalid = error == EINVAL && percent > 0 && percent < 100;
      return;
    }
  }
  const auto read_limit = [] {
    return parse_integer(read_fact(kMaxSampleRate).bytes).value_or(INT32_MAX);
  };
  const int64_t limit = read_limit();
  const int64_t period = 1'000'000'000 / (4 * std::max(limit, hertz));
  if (period < std::max(kShortestPeriod, timer_resolution_nanoseconds())) {
    probe.seen.obstacle = "the timer cannot sample much faster than perf_event_max_sample_rate";
    return;
  }
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.exclude_kernel = 1;
  attr.freq = 1;
  attr.sample_freq = static_cast<uint64_t>(limit);
  probe.seen.at_limit = probe.open_error(attr);
  ++attr.sample_freq;
  probe.seen.above_limit = probe.open_error(attr);

  attr.freq = 0;
  probe.seen.sample_every(attr, period, PERF_SAMPLE_TIME);
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 32);
  const double start = wall_seconds();
  event.enable();
  spin_for(kTicks / static_cast<double>(hertz));
  event.disable();
  probe.seen.ticks =
      std::llround(std::ceil((wall_seconds() - start) * static_cast<double>(hertz))) + 1;
  probe.seen.ring = ring.drain();
  probe.seen.limit = limit;
  probe.seen.ticks_per_second = hertz;
  if (read_limit() != limit) probe.seen.obstacle = "perf_event_max_sample_rate changed meanwhile";
}

// The numbers of samples from each THROTTLE record to the next.
Numbers samples_between_throttles(const std::vector<Record>& records) {
  Numbers stretches;
  for (const Record& record : records) {
    if (record.type == PERF_RECORD_THROTTLE) stretches.push_back(0);
    if (record.is_sample() && !stretches.empty()) ++stretches.back();
  }
  if (!stretches.empty()) stretches.pop_back();
  return stretches;
}

void judge_sample_rate_limit(const InputOf<SampleRateLimit>& input, Verdict& verdict) {
  if (input.seen.is_invalid.value_or(false)) {
    verdict.broken("limit-taken", input.seen.obstacle());
    return;
  }
  if (input.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, input.seen.obstacle());
  const int64_t limit = input.seen.limit();
  const int64_t hertz = std::max<int64_t>(input.seen.ticks_per_second(), 1);
  const int64_t per_tick = (limit + hertz - 1) / hertz;
  const std::string with =
      format_text("with perf_event_max_sample_rate at {} and {} ticks a second,", limit, hertz);
  verdict.expect_equal("frequency-limit", with + " the errno of that frequency",
                       input.seen.at_limit(), 0);
  verdict.expect_equal("frequency-limit", with + " the errno of a higher frequency",
                       input.seen.above_limit(), EINVAL);
  const std::vector<Record> records = input.seen.records();
  if (!verdict.expect_within(
          "throttled",
          format_text("{} the number of samples in {} ticks", with, input.seen.ticks()),
          of_type(records, PERF_RECORD_SAMPLE).size(), 0, (per_tick + 1) * input.seen.ticks()))
    return;
  // A stretch may span several ticks, but hardly each of so many.
  const Numbers stretches = samples_between_throttles(records);
  if (stretches.size() < 5)
    return verdict.skip(SkipKind::not_applicable, "the timer seldom reached the limit");
  verdict.expect_equal("samples-per-tick",
                       with + " the fewest samples between two THROTTLE records",
                       *std::min_element(stretches.begin(), stretches.end()), per_tick);
  verdict.pass_if_clean(format_text("an event is throttled after {} in a tick",
                                    plural(static_cast<size_t>(per_tick), "sample")));
}
const Measurement kSampleRateLimit("sample-rate-limit", probe_sample_rate_limit,
                                   judge_sample_rate_limit);

}  // namespace
}  // namespace pmucheck
