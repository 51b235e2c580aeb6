// Samples a busy task, and measures the time between the samples. A second probe asks for more
// samples than the kernel allows.
//
// The time must be the period that was asked for. Above perf_event_max_sample_rate, the kernel must
// write a THROTTLE record, and an UNTHROTTLE before it goes on.
//
// It breaks where the timer runs at another rate than the firmware says, or the tick does not
// release a throttled event.

#include "suites/samples/rate.h"

#include <cmath>

#include "suites/attempts.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// A timer that comes late skips periods, but only short ones. A wrong one is wrong at any period.
void probe_sample_period(ProbeOf<SamplePeriod>& probe) {
  constexpr double kCloseEnough = 0.08;
  attempt_at_lengths(
      probe.seen, probe.params.slowdowns.at_least(1), [&](SeenProfile& seen, int64_t slowdown) {
        return std::abs(take_profile(probe, probe.params, seen, {.slowdown = slowdown}) - 1) <
               kCloseEnough;
      });
}

// Only between neighbours, so as not to span a throttled time; and only in the second half, since
// frequency mode must first find its period.
double median_gap(const std::vector<Record>& records) {
  std::vector<uint64_t> gaps;
  for (size_t at = records.size() / 2; at < records.size(); ++at) {
    if (records[at - 1].is_sample() && records[at].is_sample())
      gaps.push_back(records[at].time - records[at - 1].time);
  }
  std::sort(gaps.begin(), gaps.end());
  return gaps.empty() ? 0 : static_cast<double>(gaps[gaps.size() / 2]);
}

void judge_sample_period(const InputOf<SamplePeriod>& input, Verdict& verdict) {
  const std::vector<Record> records = input.seen.records();
  const size_t samples = of_type(records, PERF_RECORD_SAMPLE).size();
  if (!has_enough_samples(input.params.event(), samples, 10, verdict)) return;
  const auto period = static_cast<double>(std::max<int64_t>(input.seen.period(), 1));
  const int64_t tick = input.seen.timer_resolution();
  if (input.params.event() != "cycles")
    verdict.expect("fine-timer", tick < 1'000'000,
                   format_text("the timer's resolution is {} ms", tick / 1'000'000));
  // Other tasks widen the gaps, but not the CPU time; a busy host does the opposite.
  const double gap = median_gap(records);
  const double cpu_time =
      static_cast<double>(input.seen.cpu_nanoseconds()) / static_cast<double>(samples);
  const double measured = std::abs(gap - period) < std::abs(cpu_time - period) ? gap : cpu_time;
  const std::string message = format_text("a sample every {:.0f} us, for a period of {:.0f} us",
                                          measured / 1e3, period / 1e3);
  const Figure percent{100 * measured / period, 100, input.limits.percent()};
  if (!verdict.expect_near("percent-of-period", percent, message) &&
      !of_type(records, PERF_RECORD_THROTTLE).empty())
    verdict.doubt_breach("samples.too-few", "the kernel throttled the event");
  verdict.pass_if_clean(message);
}
const Measurement kSamplePeriod("period", probe_sample_period, judge_sample_period);

void probe_throttle(ProbeOf<Throttle>& probe) {
  take_profile(probe, probe.params, probe.seen, {.kernel_stops_it = true});
}

void judge_throttle(const InputOf<Throttle>& input, Verdict& verdict) {
  bool throttled = false;
  size_t pairs = 0;
  size_t longest_tail = 0;
  for (const Record& record : input.seen.records()) {
    if (record.type == PERF_RECORD_LOST)
      return verdict.skip(SkipKind::not_applicable,
                          "the ring overflowed, so records cannot be paired");
    // The sample that trips the limit is still written, after its THROTTLE.
    longest_tail = throttled && record.is_sample() ? longest_tail + 1 : 0;
    const bool is_edge =
        record.type == PERF_RECORD_THROTTLE || record.type == PERF_RECORD_UNTHROTTLE;
    const bool is_repeated = is_edge && throttled == (record.type == PERF_RECORD_THROTTLE);
    if (longest_tail > 1 || is_repeated) {
      verdict.broken("paired", format_text("after {}, {}", plural(pairs, "pair"),
                                           throttled ? "records go on without an UNTHROTTLE"
                                                     : "an UNTHROTTLE has no THROTTLE"));
      return;
    }
    if (!is_edge) continue;
    throttled = !throttled;
    pairs += throttled ? 0 : 1;
  }
  verdict.measure("pairs", pairs);
  verdict.expect("released", !throttled || pairs > 0,
                 "the event was throttled, and never let go again");
  if (pairs == 0)
    verdict.skip(SkipKind::not_applicable,
                 "the timer cannot sample fast enough to reach perf_event_max_sample_rate");
  verdict.pass_if_clean(plural(pairs, "pair") + " of THROTTLE and UNTHROTTLE");
}
const Measurement kThrottle("throttle", probe_throttle, judge_throttle);

}  // namespace
}  // namespace pmucheck
