// Three probes of a ring buffer, each fed with page faults: one pauses it, one maps it read-only so
// that it is overwritten, and one reads its first page.
//
// By perf_event_open(2), a paused ring takes nothing and then reports its losses; a read-only ring
// keeps the newest samples; and the first page holds the event's count and times, so they must lie
// between those of a read() before and a read() after.
//
// It breaks in kernel/events/ring_buffer.c, or where perf_event_update_userpage is not called or
// uses stale times.

#include "suites/control/rings.h"

#include <sys/mman.h>

#include <atomic>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_paused_ring(ProbeOf<PausedRing>& probe) {
  perf_event_attr attr = page_fault_attr();
  probe.seen.sample_every(attr, 1, PERF_SAMPLE_ADDR);
  attr.read_format = PERF_FORMAT_ID;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 4);
  const auto pause = [&](bool paused) {
    probe.control(event, PERF_EVENT_IOC_PAUSE_OUTPUT, paused ? 1 : 0,
                  "PERF_EVENT_IOC_PAUSE_OUTPUT");
  };
  event.enable();
  fault_pages(PausedRing::kFaults);
  pause(true);
  std::string bytes = ring.drain();
  fault_pages(PausedRing::kFaults);
  const std::string in_pause = ring.drain();
  pause(false);
  fault_pages(PausedRing::kFaults);
  event.disable();
  probe.seen.bytes_in_pause = std::ssize(in_pause);
  probe.seen.count = event.read().count;
  probe.seen.event_id = event.read_id();
  probe.seen.ring = bytes + in_pause + ring.drain();
}

void judge_paused_ring(const InputOf<PausedRing>& input, Verdict& verdict) {
  const std::vector<Record> losses = of_type(input.seen.records(), PERF_RECORD_LOST);
  const size_t samples = input.seen.samples().size();

  verdict.expect_equal("silent-in-pause", "the number of bytes written in the pause",
                       input.seen.bytes_in_pause(), 0);
  verdict.expect("resumes", samples >= 2 * PausedRing::kFaults,
                 format_text("{} page faults before and after the pause gave only {} samples",
                             2 * PausedRing::kFaults, samples));
  if (!verdict.expect_equal("lost-records", "the number of LOST records", losses.size(), 1)) return;
  verdict.expect_equal("lost-id", "the id in the LOST record", losses[0].lost_id,
                       input.seen.event_id());
  verdict.expect_equal("lost-count", "the sum of samples and losses", samples + losses[0].lost,
                       input.seen.count());
  verdict.pass_if_clean("a paused ring takes nothing, and then tells what it missed");
}
const Measurement kPausedRing("paused-ring", probe_paused_ring, judge_paused_ring);

Mapping map_read_only_ring(const PerfEvent& event) {
  Mapping mapping(event.fd(), 0, 2 * page_size(), PROT_READ);
  ensure(bool{mapping}, "map a ring buffer (see perf_event_mlock_kb)");
  return mapping;
}

const volatile perf_event_mmap_page& control_page_of(const Mapping& ring) {
  return *reinterpret_cast<const volatile perf_event_mmap_page*>(ring.data());
}

void probe_overwritten_ring(ProbeOf<OverwrittenRing>& probe) {
  constexpr size_t kSampleSize = sizeof(perf_event_header) + sizeof(uint64_t);
  const size_t size = page_size();
  const size_t faults = size / kSampleSize * 3 / 2;
  perf_event_attr attr = page_fault_attr();
  probe.seen.sample_every(attr, 1, PERF_SAMPLE_ADDR);
  attr.write_backward = probe.params.backward.value_or(false);
  const PerfEvent event = probe.open(attr);
  const Mapping ring = map_read_only_ring(event);
  event.enable();
  const uint64_t first = fault_pages(static_cast<int64_t>(faults));
  event.disable();
  const auto head = static_cast<size_t>(control_page_of(ring).data_head % size);
  std::atomic_thread_fence(std::memory_order_acquire);
  const std::string data(ring.data() + size, size);
  probe.seen.last_fault = first + (faults - 1) * size;
  probe.seen.page_size = size;
  probe.seen.ring = data.substr(head) + data.substr(0, head);
}

void judge_overwritten_ring(const InputOf<OverwrittenRing>& input, Verdict& verdict) {
  std::vector<Record> newest_first = input.seen.records();
  if (!input.params.backward.value_or(false))
    std::reverse(newest_first.begin(), newest_first.end());
  size_t in_order = 0;
  for (const Record& sample : newest_first) {
    if (sample.address == input.seen.last_fault() - in_order * input.seen.page_size()) ++in_order;
  }
  // The task takes a few faults of its own.
  verdict.conclude("newest-kept", in_order > newest_first.size() * 3 / 4,
                   format_text("{} of the ring's {} samples are the newest, in their order",
                               in_order, newest_first.size()));
}
const Measurement kOverwrittenRing("overwritten-ring", probe_overwritten_ring,
                                   judge_overwritten_ring);

void probe_control_page(ProbeOf<ControlPage>& probe) {
  const PerfEvent event = probe.open(page_fault_attr());
  event.enable();
  fault_pages();
  const Reading before = event.read();
  const Mapping ring = map_read_only_ring(event);
  event.disable();
  const volatile perf_event_mmap_page& page = control_page_of(ring);
  probe.seen.before = before;
  probe.seen.in_page = {page.offset, static_cast<int64_t>(page.time_enabled),
                        static_cast<int64_t>(page.time_running)};
  probe.seen.after = event.read();
  probe.seen.index = uint32_t{page.index};
  probe.seen.lock = uint32_t{page.lock};
  probe.seen.data_offset = uint64_t{page.data_offset};
  probe.seen.data_size = uint64_t{page.data_size};
  probe.seen.page_size = page_size();
  if (probe.job.cpus.size() < 2) return;
  const PerfEvent elsewhere = probe.open(page_fault_attr(), {.cpu = probe.job.cpus.back()});
  elsewhere.enable();
  fault_pages();
  probe.seen.running_elsewhere =
      static_cast<int64_t>(control_page_of(map_read_only_ring(elsewhere)).time_running);
}

void judge_control_page(const InputOf<ControlPage>& input, Verdict& verdict) {
  const ControlPage::Seen& seen = input.seen;

  verdict.expect_equal("index", "the index of a software event", seen.index(), 0);
  verdict.expect("lock", seen.lock() % 2 == 0, "the page's lock stays taken");
  if (!input.machine.is_older_than("4.1")) {
    verdict.expect_equal("data-offset", "data_offset", seen.data_offset(), seen.page_size());
    verdict.expect_equal("data-size", "data_size", seen.data_size(), seen.page_size());
  }
  verdict.expect_within("count", "the count in the page", seen.in_page().count, seen.before().count,
                        seen.after().count);
  verdict.expect_within("time-enabled", "time_enabled", seen.in_page().enabled,
                        seen.before().enabled, seen.after().enabled);
  verdict.expect_within("time-running", "time_running", seen.in_page().running,
                        seen.before().running, seen.after().running);
  if (seen.running_elsewhere.has())
    verdict.expect_equal("running-elsewhere", "time_running of an event for another CPU",
                         seen.running_elsewhere(), 0);
  verdict.pass_if_clean("the ring's first page agrees with read");
}
const Measurement kControlPage("control-page", probe_control_page, judge_control_page);

}  // namespace
}  // namespace pmucheck
