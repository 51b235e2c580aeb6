// Puts the same sampling event on every counter, in one group, so that all overflow at the same
// moment.
//
// Each member counts the same, so each must give about as many samples as the best of them.
//
// It breaks where the driver does not enable one counter's interrupt, or its handler serves only
// the first counter that has overflowed.

#include "suites/irq/every_counter.h"

#include "suites/method.h"
#include "suites/overflow.h"

namespace pmucheck {
namespace {

// False for a group that opens, but never runs.
bool overflow_together(ProbeOf<EveryCounter>& probe, const std::vector<PerfEvent>& group) {
  const int64_t period = probe.params.period();
  Ring ring = map_ring(group[0], 8);
  for (size_t i = 1; i < group.size(); ++i) group[i].share_ring_of(group[0]);
  group[0].enable();
  // A leader's read() gives the whole group. The first member is the least likely to have the
  // counter that a host holds.
  count_to(group[1], probe.params.overflows() * period + period / 2, 20'000, [] {});
  group[0].disable();
  const GroupReading reading = group[0].read_group();
  Numbers ids;
  for (size_t i = 1; i < group.size(); ++i)
    ids.push_back(static_cast<int64_t>(probe.id_of(group[i])));
  probe.seen.ids = ids;
  probe.seen.counts = reading.counts;
  probe.seen.ring = ring.drain();
  return reading.running > 0;
}

void probe_every_counter(ProbeOf<EveryCounter>& probe) {
  perf_event_attr attr = probe.params.attr();
  probe.seen.sample_every(attr, probe.params.period(), PERF_SAMPLE_ID);
  size_t size = probe.open_group(attr).size();
  while (size > 1 && !overflow_together(probe, probe.open_group(attr, size))) --size;
  if (size == 1) probe.seen.counts = Numbers{};
}

void judge_every_counter(const InputOf<EveryCounter>& input, Verdict& verdict) {
  const Numbers counts = input.seen.counts();
  if (counts.empty()) return verdict.skip(SkipKind::not_applicable, "only one counter is free");
  const Numbers ids = input.seen.ids.at_least(counts.size() - 1);
  Numbers samples(counts.size());
  for (const Record& record : input.seen.records()) {
    if (record.type == PERF_RECORD_THROTTLE) {
      verdict.undecided("irq.throttled", "the kernel throttled the events");
      return;
    }
    // The leader's id is the one that is not listed.
    const auto member = std::find(ids.begin(), ids.end(), static_cast<int64_t>(record.id));
    const size_t slot = member == ids.end() ? 0 : static_cast<size_t>(member - ids.begin()) + 1;
    if (record.is_sample()) ++samples.at(slot);
  }

  const int64_t most = *std::max_element(samples.begin(), samples.end());
  for (size_t slot = 0; slot < counts.size(); ++slot) {
    const int64_t overflows = counts[slot] / std::max<int64_t>(input.params.period(), 1);
    // Lateness costs all members alike. A counter that stands still is counters.slots' to report.
    if (overflows < input.params.overflows() - 1) continue;
    const std::string message =
        format_text("member {} of a group of {} overflowed {} times, and gave {} samples", slot,
                    counts.size(), overflows, samples[slot]);
    if (verdict.expect("each-gives-samples", samples[slot] > 0, message))
      verdict.expect("as-many-as-the-others", 4 * samples[slot] >= 3 * most, message);
  }
  verdict.pass_if_clean(format_text("{} overflow together, and each gives its samples",
                                    plural(counts.size(), "counter")));
}
const Measurement kEveryCounter("every-counter", probe_every_counter, judge_every_counter);

}  // namespace
}  // namespace pmucheck
