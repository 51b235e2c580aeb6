// Hits a tracepoint a known number of times with a period, and once in frequency mode.
//
// Each full period gives one sample. In frequency mode the kernel starts with a period of 1, so one
// hit gives one sample.
//
// It breaks where the kernel starts an event's period wrongly.

#include "suites/tracepoints/periods.h"

#include <sys/syscall.h>
#include <unistd.h>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_trace_periods(ProbeOf<TracePeriods>& probe) {
  const auto found = tracepoint_attr(probe.seen, reach_tracefs(), kRawEnter);
  if (!found) return;
  const auto samples_of = [&](const perf_event_attr& attr, int64_t hits) {
    PerfEvent event = probe.open(attr);
    Ring ring = map_ring(event, 1);
    event.enable();
    for (int64_t hit = 0; hit < hits; ++hit) syscall(SYS_getppid);
    // Before the next syscall, which would be a hit.
    const std::string bytes = ring.drain();
    event.disable();
    probe.keep(std::move(event));
    return count_samples(bytes, {});
  };
  perf_event_attr attr = *found;
  attr.sample_period = TracePeriods::kPeriod;
  probe.seen.by_period = samples_of(attr, TracePeriods::kHits);
  attr.freq = 1;
  attr.sample_freq = static_cast<uint64_t>(allowed_frequency(1000));
  probe.seen.by_frequency = samples_of(attr, 1);
}

void judge_trace_periods(const InputOf<TracePeriods>& input, Verdict& verdict) {
  constexpr size_t kDue = TracePeriods::kHits / TracePeriods::kPeriod;
  const size_t by_period = input.seen.by_period();
  const size_t by_frequency = input.seen.by_frequency();
  const std::string at_period = format_text("the number of samples of {} hits at period {}",
                                            TracePeriods::kHits, TracePeriods::kPeriod);
  // Up to two samples too many are a repeated first hit, which is a bug of its own.
  if (verdict.expect_within("by-period", at_period, by_period, kDue, kDue + 2))
    verdict.expect_equal("first-hit-once", at_period, by_period, kDue);
  if (verdict.expect("by-frequency", by_frequency > 0,
                     "in frequency mode, the first hit gives no sample"))
    verdict.expect_equal("first-hit-once", "the number of samples of one hit in frequency mode",
                         by_frequency, 1);
  verdict.pass_if_clean("hits are sampled by their period, and the first in frequency mode once");
}
const Measurement kTracePeriods("trace-periods", probe_trace_periods,
                                decoding<TracePeriods, judge_trace_periods>);

}  // namespace
}  // namespace pmucheck
