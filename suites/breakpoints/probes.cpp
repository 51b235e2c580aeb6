#include "suites/probes.h"

#include <fcntl.h>
#include <linux/hw_breakpoint.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "kernels/workloads.h"

namespace pmucheck {
namespace {

#ifdef __x86_64__
constexpr uint64_t kInstructionLength = sizeof(long);
#else
constexpr uint64_t kInstructionLength = HW_BREAKPOINT_LEN_4;
#endif

// Far enough apart that no core's watchpoint granule holds two.
struct alignas(64) WatchedWord {
  uint32_t value;
};
WatchedWord watched[kTargetCount];
std::atomic<int> signals_seen;

int64_t target_address(size_t index) {
  return address_of(pmucheck_targets) + static_cast<int64_t>(index * kTargetSize);
}

void call_target(size_t index) {
  reinterpret_cast<void (*)()>(reinterpret_cast<char*>(pmucheck_targets) + index * kTargetSize)();
}

perf_event_attr breakpoint_attr(uint32_t type, int64_t address, uint64_t length) {
  perf_event_attr attr = make_attr(PERF_TYPE_BREAKPOINT, 0);
  attr.exclude_kernel = 1;
  attr.exclude_hv = 1;
  attr.bp_type = type;
  attr.bp_addr = static_cast<uint64_t>(address);
  attr.bp_len = length;
  return attr;
}

struct Trap {
  perf_event_attr attr;
  std::function<void()> hit;
};

Trap trap_of(const std::string& kind, size_t index = 0) {
#ifdef __arm__
  if (kind == "thumb")
    return {breakpoint_attr(HW_BREAKPOINT_X, address_of(pmucheck_thumb_target) & ~1,
                            HW_BREAKPOINT_LEN_2),
            pmucheck_thumb_target};
#endif
  if (kind == "execute")
    return {breakpoint_attr(HW_BREAKPOINT_X, target_address(index), kInstructionLength),
            [index] { call_target(index); }};
  uint32_t* word = &watched[index].value;
  // A store that faults the page in could be counted when it is retried.
  pmucheck_write_word(word);
  return {breakpoint_attr(kind == "write" ? HW_BREAKPOINT_W : HW_BREAKPOINT_RW, address_of(word),
                          HW_BREAKPOINT_LEN_4),
          [word] {
            pmucheck_read_word(word);
            pmucheck_write_word(word);
          }};
}

// ARMv7 refuses a breakpoint that is bound to a CPU alone, so all are bound to the task.
constexpr Placement kThisTask{};

void probe_breakpoint_count(Bench& bench) {
  Trap trap = trap_of(bench.job.text("kind"));
  const Trap neighbour =
      trap_of(bench.job.text("kind") == "thumb" ? "execute" : bench.job.text("kind"), 1);
  const bool samples = bench.job.params.has("period");
  if (samples) sample_every(bench, trap.attr, bench.job.number("period"), PERF_SAMPLE_IP);
  const PerfEvent event = bench.open(trap.attr, kThisTask);
  std::optional<Ring> ring;
  if (samples) ring.emplace(map_ring(event, 8));
  event.enable();
  neighbour.hit();
  for (size_t hit = 0; hit < bench.job.count("hits"); ++hit) trap.hit();
  event.disable();
  bench.number("address", static_cast<int64_t>(trap.attr.bp_addr));
  bench.number("count", event.read().count);
  if (ring) bench.text("ring", ring->drain());
}

void probe_breakpoint_signal(Bench& bench) {
  Trap trap = trap_of(bench.job.text("kind"));
  const size_t period = bench.job.count("period");
  trap.attr.sample_period = period;
  trap.attr.wakeup_events = 1;
  const PerfEvent event = bench.open(trap.attr, kThisTask);
  std::signal(SIGIO, [](int) { ++signals_seen; });
  ensure(fcntl(event.fd(), F_SETOWN, getpid()) == 0 && fcntl(event.fd(), F_SETFL, O_ASYNC) == 0,
         "ask for signals");
  event.enable();
  for (size_t hit = 1; hit <= bench.job.count("hits"); ++hit) {
    trap.hit();
    // Without an IPI for irq_work a signal waits for the tick, and two would merge.
    for (int wait = 0;
         hit % period == 0 && static_cast<size_t>(signals_seen) < hit / period && wait < 200;
         ++wait)
      usleep(1000);
  }
  event.disable();
  bench.number("count", event.read().count);
  bench.number("signals", signals_seen);
}

std::vector<PerfEvent> fill_slots(Bench& bench, const std::string& kind) {
  std::vector<PerfEvent> events;
  while (events.size() < kTargetCount) {
    auto event = bench.try_open(trap_of(kind, events.size()).attr, kThisTask);
    bench.number(kind + "/errno", event ? 0 : event.error());
    if (!event) break;
    events.push_back(std::move(*event));
  }
  return events;
}

void probe_breakpoint_slots(Bench& bench) {
  for (const std::string kind : {"execute", "read-write"}) {
    std::vector<PerfEvent> events = fill_slots(bench, kind);
    std::vector<Trap> traps;
    while (traps.size() < events.size()) traps.push_back(trap_of(kind, traps.size()));
    Numbers counts;
    for (const PerfEvent& event : events) event.enable();
    for (size_t slot = 0; slot < events.size(); ++slot) {
      traps[slot].hit();
      counts.push_back(events[slot].read().count);
    }
    bench.numbers(kind + "/counts", counts);
    events.clear();
    bench.number(kind + "/again", std::ssize(fill_slots(bench, kind)));
  }
}

void probe_breakpoint_modify(Bench& bench) {
  const Trap before = trap_of("execute", 0);
  Trap after = trap_of("execute", 1);
  const PerfEvent event = bench.open(before.attr, kThisTask);
  const auto count_after = [&](const Trap& trap) {
    for (size_t hit = 0; hit < bench.job.count("hits"); ++hit) trap.hit();
    return event.read().count;
  };
  event.enable();
  const int64_t first = count_after(before);
  after.attr.disabled = 0;
  if (const int error = event.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &after.attr))
    bench.refuse(error, "PERF_EVENT_IOC_MODIFY_ATTRIBUTES");
  bench.numbers("counts", {first, count_after(before), count_after(after)});
}

constexpr Probe kBreakpointsProbes[] = {
    {"breakpoint-fires", probe_breakpoint_count},   {"breakpoint-count", probe_breakpoint_count},
    {"breakpoint-signal", probe_breakpoint_signal}, {"breakpoint-slots", probe_breakpoint_slots},
    {"breakpoint-modify", probe_breakpoint_modify},
};

}  // namespace

std::span<const Probe> breakpoints_probes() { return kBreakpointsProbes; }

}  // namespace pmucheck
