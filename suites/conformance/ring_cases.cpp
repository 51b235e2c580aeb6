// Maps rings of several sizes, and uses them as perf record does when it is given no options.
//
// By perf_event_open(2), the first page describes itself and its ring. Without a watermark of its
// own, a reader is woken when half of the ring is full.
//
// It breaks in perf_event_init_userpage, ring_buffer_init or _perf_ioctl.

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <cerrno>

#include "suites/conformance/cases.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr size_t kRingPages[] = {1, 2, 4};

CaseResult pages_that_describe_themselves(ProbeOf<Cases>& probe) {
  return std::ranges::count_if(kRingPages, [&](size_t pages) {
    const PerfEvent event = probe.open(page_fault_attr());
    const Mapping mapping(event.fd(), 0, (1 + pages) * page_size(), PROT_READ | PROT_WRITE);
    ensure(static_cast<bool>(mapping), "map a ring");
    const auto* page = reinterpret_cast<const perf_event_mmap_page*>(mapping.data());
    return page->cap_bit0_is_deprecated && !page->cap_bit0 &&
           page->size >= offsetof(perf_event_mmap_page, size) && page->data_offset == page_size() &&
           page->data_size == pages * page_size();
  });
}

// Each is filled to that many quarters.
template <size_t Quarters>
CaseResult rings_that_wake(ProbeOf<Cases>& probe) {
  constexpr size_t kSampleSize = sizeof(perf_event_header) + 3 * sizeof(uint64_t);
  // A wake-up may wait for the next tick.
  constexpr int kPatienceMilliseconds = Quarters > 2 ? 200 : 20;
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = 1;
  attr.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
  return std::ranges::count_if(kRingPages, [&](size_t pages) {
    const PerfEvent event = probe.open(attr);
    const Ring ring = map_ring(event, pages);
    event.enable();
    fault_pages(static_cast<int64_t>(ring.size() * Quarters / 4 / kSampleSize));
    event.disable();
    pollfd file{event.fd(), POLLIN, 0};
    return poll(&file, 1, kPatienceMilliseconds) == 1;
  });
}

// For such a program, the scenarios with this step are left out.
CaseResult leave_ring_from_32_bits(ProbeOf<Cases>& probe) {
  if (!probe.params.is_32_bit_on_64()) return std::nullopt;
  const PerfEvent owner = probe.open(page_fault_attr()), event = probe.open(page_fault_attr());
  const Ring ring = map_ring(owner, 1);
  event.share_ring_of(owner);
  return ioctl(event.fd(), PERF_EVENT_IOC_SET_OUTPUT, -1) == 0 ? 0 : -errno;
}

// clang-format off
const Case kRingCases[] = {
    {"the number of 3 rings whose first page has its own size, its cap_bit0_is_deprecated, and the place of the data", 3, pages_that_describe_themselves, "page-described"},
    {"the number of 3 rings without a watermark that wake their reader when a quarter full", 0, rings_that_wake<1>, "woken-at-half"},
    {"the number of 3 rings without a watermark that wake their reader when three quarters full", 3, rings_that_wake<3>, "woken-at-half"},
    {"the result of PERF_EVENT_IOC_SET_OUTPUT with -1, for a 32-bit program on a 64-bit kernel,", 0, leave_ring_from_32_bits, "compat-leaves-ring"}};
// clang-format on

const Measurement kRingCaseTable("ring-cases", probe_table<kRingCases>, judge_table<kRingCases>);

}  // namespace
}  // namespace pmucheck
