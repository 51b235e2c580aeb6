// Fills a ring of one page with samples of page faults at known addresses, with and without
// draining it.
//
// If it is drained, every fault must come out in order, even across the ring's end. If not, samples
// and reported losses must add up to the event's count.
//
// It breaks in kernel/events/ring_buffer.c, or on a CPU whose caches alias the ring.

#include "suites/samples/ring.h"

#include "formats/perf_attr.h"
#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_small_ring(ProbeOf<SmallRing>& probe) {
  // Where pages are large the ring is too, and takes more records to fill.
  const size_t pages = probe.params.pages() * (page_size() / kSmallestPage);
  const size_t drain_every = probe.params.drain_every();
  const Mapping memory = Mapping::of_zeros(pages + 1);
  perf_event_attr attr = page_fault_attr();
  // 40 bytes, which do not divide a page.
  probe.seen.sample_every(attr, 1,
                          PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR);
  const bool format_lost = probe.params.format_lost.value_or(false);
  if (format_lost) attr.read_format = kFormatLost;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 1);
  std::string bytes;
  const auto touch = [&](size_t page) {
    pmucheck_read_word(reinterpret_cast<uint32_t*>(memory.data() + page * page_size()));
  };
  event.enable();
  for (size_t page = 0; page < pages; ++page) {
    touch(page);
    if (drain_every != 0 && page % drain_every == 0) bytes += ring.drain();
  }
  bytes += ring.drain();
  // The kernel reports a loss only with the next record that fits.
  touch(pages);
  event.disable();
  probe.seen.touched = {address_of(memory.data()), page_size(), pages + 1};
  probe.seen.faults = event.read().count;
  if (format_lost) probe.seen.lost_as_read = static_cast<int64_t>(event.read_words().back());
  probe.seen.ring_size = ring.size();
  probe.seen.ring = bytes + ring.drain();
}

void judge_ring_wrap(const InputOf<SmallRing>& input, Verdict& verdict) {
  const SmallRing::Memory memory = input.seen.touched();
  // The probe's own faults can fill the ring between two drains, and the kernel then says so.
  uint64_t lost = 0;
  for (const Record& record : input.seen.records()) lost += record.lost;
  if (lost > 0 && lost + memory.pages <= static_cast<uint64_t>(input.seen.faults())) {
    verdict.undecided("env.probe-failed", "the probe's own page faults filled the ring");
    return;
  }
  uint64_t next = 0;
  // Under memory pressure a page can fault twice.
  for (const Record& sample : input.seen.samples()) {
    if (next < memory.pages && sample.address == memory.start + next * memory.page_size) ++next;
  }
  const size_t laps = input.seen.ring().size() / std::max<size_t>(input.seen.ring_size(), 1);
  verdict.measure("laps", laps);
  verdict.expect_count(
      "pages", static_cast<int64_t>(next), static_cast<int64_t>(memory.pages),
      format_text("the sample for page {} of {} is missing or out of place", next, memory.pages));
  verdict.pass_if_clean(
      format_text("{} page faults came out in order, in {} laps of the ring", memory.pages, laps));
}
const Measurement kRingWrap("ring-wrap", probe_small_ring, judge_ring_wrap);

void judge_ring_lost(const InputOf<SmallRing>& input, Verdict& verdict) {
  uint64_t samples = 0;
  uint64_t lost = 0;
  for (const Record& record : input.seen.records()) {
    samples += record.is_sample() ? 1U : 0U;
    lost += record.lost;
  }
  const int64_t faults = input.seen.faults();
  verdict.measure("lost", lost);
  if (input.params.format_lost.value_or(false))
    verdict.expect_equal("lost-as-read", "the loss that read reports", input.seen.lost_as_read(),
                         lost);
  const std::string message =
      format_text("{} page faults gave {} samples, and {} reported lost", faults, samples, lost);
  verdict.expect_count("accounted", static_cast<int64_t>(samples + lost), faults, message);
  verdict.expect("loss-reported", lost > 0, message);
  verdict.pass_if_clean(message);
}
const Measurement kRingLost("ring-lost", probe_small_ring, judge_ring_lost);

}  // namespace
}  // namespace pmucheck
