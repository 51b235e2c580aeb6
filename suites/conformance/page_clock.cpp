// Reads the CPU's time counter, and turns it into perf's time by an event's mapped page.
//
// perf_event_open(2) has the formulas, under time_shift and time_zero. Tools use them to time a
// count without a syscall, and to match a hardware trace with samples.
//
// It breaks in the architecture's arch_perf_update_userpage.

#include <sys/mman.h>

#include <atomic>

#include "suites/conformance/cases.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// The two ways to a time round differently, but by far less.
constexpr int64_t kSlackNanoseconds = 1'000'000;

std::optional<uint64_t> read_time_counter() {
  [[maybe_unused]] uint64_t cycles = 0;
#if defined(__x86_64__)
  return __builtin_ia32_rdtsc();
#elif defined(__aarch64__)
  asm volatile("isb; mrs %0, cntvct_el0" : "=r"(cycles)::"memory");
  return cycles;
#elif defined(__riscv)
  asm volatile("rdtime %0" : "=r"(cycles)::"memory");
  return cycles;
#else
  return std::nullopt;
#endif
}

struct PageTimes {
  int64_t now;      // on the clock of samples
  int64_t enabled;  // the event's time_enabled, at that moment
};

std::optional<PageTimes> times_by(const Mapping& mapping) {
  const auto& page = *reinterpret_cast<const volatile perf_event_mmap_page*>(mapping.data());
  while (true) {
    const uint32_t sequence = page.lock;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (!page.cap_user_time || !page.cap_user_time_zero) return std::nullopt;
    const auto cycles = read_time_counter();
    if (!cycles) return std::nullopt;
    const unsigned shift = page.time_shift % 64;
    const uint64_t whole = *cycles >> shift, rest = *cycles - (whole << shift);
    const uint64_t scaled = whole * page.time_mult + ((rest * page.time_mult) >> shift);
    const PageTimes times{static_cast<int64_t>(page.time_zero + scaled),
                          static_cast<int64_t>(page.time_enabled + page.time_offset + scaled)};
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (page.lock == sequence) return times;
  }
}

int64_t milliseconds_outside(int64_t time, int64_t earliest, int64_t latest) {
  return std::abs(time - std::clamp(time, earliest, std::max(earliest, latest))) /
         kSlackNanoseconds;
}

template <bool OfSample>
CaseResult error_of_page(ProbeOf<Cases>& probe) {
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = kBatch / 2;
  attr.sample_type = PERF_SAMPLE_TIME;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 1);
  const Mapping page(event.fd(), 0, page_size() + ring.size(), PROT_READ);
  if (!page) return std::nullopt;
  event.enable();
  // So that the page's own time_enabled falls behind.
  spin_for(0.02);
  const auto before = times_by(page);
  fault_pages();
  const int64_t enabled = event.read().enabled;
  const auto after = times_by(page);
  const auto samples =
      of_type(read_ring(ring.drain(), {.sample_type = PERF_SAMPLE_TIME}), PERF_RECORD_SAMPLE);
  if (!before || !after || samples.empty()) return std::nullopt;
  if (!OfSample) return milliseconds_outside(enabled, before->enabled, after->enabled);
  return milliseconds_outside(static_cast<int64_t>(samples.back().time), before->now, after->now);
}

// clang-format off
const Case kPageClock[] = {
    {"the gap in ms between a sample's time and that by time_zero and the CPU's counter", 0, error_of_page<true>, "time-by-page"},
    {"the gap in ms between the time_enabled of a read and that by time_offset and the CPU's counter", 0, error_of_page<false>, "time-by-page"}};
// clang-format on

const Measurement kPageClockCases("page-clock", probe_table<kPageClock>, judge_table<kPageClock>);

}  // namespace
}  // namespace pmucheck
