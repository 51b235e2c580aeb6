// Samples page faults with a dump of the stack that is as large as a record can be, or larger than
// the whole ring. A second event then writes small samples into the same ring.
//
// A record's size has 16 bits, so the kernel must cut the dump to fit. A record that finds no room
// is counted as lost, and by perf_event_open(2) the reader is told so before the next one.
//
// It breaks in perf_sample_ustack_size, or where the ring's free space is worked out.

#include "suites/conformance/record_sizes.h"

#include <alloca.h>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr uint32_t kSmallDump = 8;

void probe_record_sizes(ProbeOf<RecordSizes>& probe) {
  perf_event_attr attr = page_fault_attr();
  probe.seen.sample_every(attr, 1, PERF_SAMPLE_TID | PERF_SAMPLE_STACK_USER);
  attr.sample_stack_user = static_cast<uint32_t>(probe.params.stack_bytes());
  const PerfEvent large = probe.open(attr);
  attr.sample_stack_user = kSmallDump;
  const PerfEvent small = probe.open(attr);
  Ring ring = map_ring(large, static_cast<size_t>(probe.params.ring_pages()));
  small.share_ring_of(large);
  // The kernel also cuts a dump at the end of user space, and the stack may start close to that.
  *static_cast<volatile char*>(alloca(UINT16_MAX)) = 0;
  // So that the code below takes no faults of its own.
  fault_pages(1);
  std::string bytes;
  for (const PerfEvent* event : {&large, &small}) {
    event->enable();
    fault_pages(2);
    event->disable();
    probe.seen.overran = ring.has_overrun();
    if (ring.has_overrun()) return;
    bytes += ring.drain();
  }
  probe.seen.ring = bytes;
  probe.seen.faults = large.read().count + small.read().count;
}

void judge_record_sizes(const InputOf<RecordSizes>& input, Verdict& verdict) {
  // The header, the task, and the dump's two sizes take room too.
  constexpr int64_t kLargestDump = 65528 - 32;
  const int64_t asked = input.params.stack_bytes();
  if (!verdict.expect("stays-in-ring", !input.seen.overran(),
                      format_text("samples with {} bytes of stack overrun their ring", asked)))
    return;
  uint64_t accounted = 0;
  for (const Record& record : input.seen.records()) {
    accounted += record.is_sample() ? 1 : record.lost;
    if (record.is_sample() && record.stack_room != kSmallDump)
      verdict.expect_within("dump-size", "the size of a dump of the stack", record.stack_room,
                            std::min(asked, kLargestDump), asked);
  }
  verdict.expect_equal("accounted", "the number of samples that came or were reported lost",
                       accounted, input.seen.faults());
  verdict.pass_if_clean(
      format_text("each sample with {} bytes of stack comes whole, or is reported lost", asked));
}
const Measurement kRecordSizes("record-sizes", probe_record_sizes, judge_record_sizes);

}  // namespace
}  // namespace pmucheck
