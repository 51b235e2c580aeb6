// Reads a cycle counter again and again until it has passed 2^32.
//
// Many counters have 32 bits, and the kernel extends them to 64. So the count must rise in small
// steps across that point.
//
// It breaks where the driver has the wrong width for the counter, or handles an overflow twice or
// not at all.

#include "suites/counters/wrap.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr int64_t kWrapsAt = int64_t{1} << 32;

void probe_counter_wrap(ProbeOf<CounterWrap>& probe) {
  constexpr int64_t kPastTheWrap = kWrapsAt + kWrapsAt / 16;
  constexpr size_t kMostSteps = 10'000;
  const Work spin = probe.params.spinning();
  const PerfEvent event = probe.open(probe.params.attr());
  auto ring = Ring::map(event, 1);
  event.enable();
  Numbers counts = {0};
  while (counts.back() >= 0 && counts.back() < kPastTheWrap && counts.size() < kMostSteps) {
    spin();
    counts.push_back(event.read().count);
  }
  probe.seen.counts = counts;
  if (ring) probe.seen.ring_bytes = std::ssize(ring->drain());
}

void judge_counter_wrap(const InputOf<CounterWrap>& input, Verdict& verdict) {
  const Numbers counts = input.seen.counts.at_least(2);
  const auto jump = std::adjacent_find(counts.begin(), counts.end(), [](int64_t from, int64_t to) {
    return from < 0 || to < from || to - from >= kWrapsAt / 2;
  });
  if (!verdict.expect("no-jump", jump == counts.end(),
                      jump == counts.end() ? ""
                                           : format_text("the count went from {} to {} in one step",
                                                         jump[0], jump[1])))
    return;
  verdict.measure("cycles", counts.back());
  verdict.expect("passes-32-bits", counts.back() >= kWrapsAt,
                 format_text("the count stays at {}", counts.back()));
  if (input.seen.ring_bytes.has())
    verdict.expect("no-samples", input.seen.ring_bytes() == 0,
                   "an event that only counts writes a record when its counter wraps");
  verdict.pass_if_clean(format_text("the count rose steadily to {}", counts.back()));
}
const Measurement kCounterWrap("wrap", probe_counter_wrap, judge_counter_wrap);

}  // namespace
}  // namespace pmucheck
