#include "suites/tracepoints/periods.h"

#include <sys/syscall.h>
#include <unistd.h>

#include "suites/clauses.h"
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
  // The first hit may be repeated, which the last clauses tell apart.
  Clauses hold(verdict, "tracepoints.miscounted");
  hold.within(at_period, by_period, kDue, kDue + 2);
  hold.that(by_frequency > 0, "in frequency mode, the first hit gives no sample");
  Clauses hold_first(verdict, "tracepoints.first-hit-repeated");
  hold_first.equal("the number of samples of one hit in frequency mode", by_frequency, 1);
  hold_first.equal(at_period, by_period, kDue);
  verdict.pass_if_clean("hits are sampled by their period, and the first in frequency mode once");
}
const Measurement kTracePeriods("trace-periods", probe_trace_periods,
                                decoding<TracePeriods, judge_trace_periods>);

}  // namespace
}  // namespace pmucheck
