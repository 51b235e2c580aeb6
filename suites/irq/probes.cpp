#include "suites/probes.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <cerrno>

#include "kernels/workloads.h"

namespace pmucheck {
namespace {

// Spins until the event has counted `target`, calling `between` now and then. A counter that stops
// ends it too.
void count_to(const PerfEvent& event, int64_t target, size_t rounds,
              const std::function<void()>& between) {
  int64_t count = 0;
  for (int stalls = 0; count < target && stalls < 2000;) {
    pmucheck_spin(rounds, nullptr);
    between();
    const int64_t now = event.read().count;
    stalls = now > count ? 0 : stalls + 1;
    count = now;
  }
}

void probe_delivery(Bench& bench) {
  const int64_t period = bench.job.number("period");
  perf_event_attr attr = bench.event();
  sample_every(bench, attr, period, PERF_SAMPLE_CPU);
  const PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 4);
  // Linux 3.10 lists the line only while an event is open.
  bench.fact("interrupts-before", read_fact("/proc/interrupts"));
  event.enable();
  // The extra half period lets the last interrupt arrive.
  count_to(event, bench.job.number("overflows") * period + period / 2, 20'000, [] {});
  event.disable();
  bench.number("cycles", event.read().count);
  bench.fact("interrupts-after", read_fact("/proc/interrupts"));
  bench.text("ring", ring.drain());
  bench.fact("log", read_kernel_log());
}

using Bits = std::vector<uint32_t>;

// A page of a GIC's registers, mapped read-only. Offsets are from Arm's GIC specifications.
class GicPage {
 public:
  GicPage(const Descriptor& memory, uint64_t address)
      : offset_(static_cast<size_t>(address % page_size())),
        page_(memory.get(), address - offset_, page_size(), PROT_READ) {
    ensure(
        static_cast<bool>(page_),
        "map the GIC from /dev/mem (boot with iomem=relaxed, or without CONFIG_IO_STRICT_DEVMEM)");
  }
  uint32_t read(size_t at) const {
    return *reinterpret_cast<const volatile uint32_t*>(page_.data() + offset_ + at);
  }

 private:
  size_t offset_;
  Mapping page_;
};

// A GICv3 keeps a CPU's PPIs in the second frame of that CPU's redistributor.
uint64_t find_ppi_frame(const Descriptor& memory, const Numbers& region, int64_t affinity) {
  constexpr uint64_t kFrame = 0x10000;
  for (uint64_t at = 0; at < static_cast<uint64_t>(region[1]);) {
    const GicPage frame(memory, static_cast<uint64_t>(region[0]) + at);
    const uint32_t type = frame.read(0x8);  // GICR_TYPER: bit 1 doubles the size, bit 4 is the last
    if (frame.read(0xc) == affinity) return static_cast<uint64_t>(region[0]) + at + kFrame;
    if (type & 0x10) break;
    at += (type & 0x2) ? 4 * kFrame : 2 * kFrame;
  }
  throw SystemError("find this CPU's redistributor", ENODEV);
}

// The interrupts that stay pending. One that a driver is about to handle does not.
Bits read_pending(const GicPage& distributor, const GicPage& private_lines) {
  constexpr size_t kType = 0x4;
  constexpr size_t kPending = 0x200;
  Bits bits((distributor.read(kType) & 0x1f) + 1, ~0U);
  for (int look = 0; look < 2; ++look) {
    for (size_t word = 0; word < bits.size(); ++word)
      bits[word] &= (word == 0 ? private_lines : distributor).read(kPending + 4 * word);
  }
  return bits;
}

// The ids that are pending after an overflow, but neither before it nor once the event is closed.
Numbers watch_overflow(Bench& bench, int cpu, const std::function<Bits()>& pending) {
  const bool samples = bench.job.flag(fmt::format("samples/{}", cpu));
  perf_event_attr attr = bench.event();
  if (samples) attr.sample_period = static_cast<uint64_t>(bench.job.number("period"));
  const Bits before = pending();
  Bits during(before.size());
  {
    const PerfEvent event = bench.open(attr, {0, cpu, -1});
    event.enable();
    // Being scheduled out clears the overflow, so this looks often and never sleeps. A counting
    // event overflows after 2^31.
    count_to(event,
             samples ? 4 * bench.job.number("period") : (int64_t{1} << 31) + (int64_t{1} << 26),
             samples ? 10'000 : 200'000, [&] {
               const Bits now = pending();
               for (size_t word = 0; word < during.size(); ++word) during[word] |= now.at(word);
             });
  }
  const Bits after = pending();
  Numbers ids;
  for (size_t id = 16; id < 32 * during.size(); ++id) {
    if ((during[id / 32] & ~before[id / 32] & ~after.at(id / 32)) >> id % 32 & 1)
      ids.push_back(static_cast<int64_t>(id));
  }
  return ids;
}

void find_line_of(Bench& bench, const Descriptor& memory, int cpu) {
  const Job& job = bench.job;
  pin_to(cpu);
  const auto base = static_cast<uint64_t>(job.number(fmt::format("distributor/{}", cpu)));
  const GicPage distributor(memory, base);
  const GicPage private_lines(memory,
                              job.params.has("redistributors")
                                  ? find_ppi_frame(memory, job.params.numbers("redistributors", 2),
                                                   job.number(fmt::format("affinity/{}", cpu)))
                                  : base);
  Numbers suspects;
  for (int64_t round = 0; round < job.number("most-rounds") &&
                          (round < job.number("least-rounds") || suspects.size() > 1);
       ++round) {
    const Numbers ids =
        watch_overflow(bench, cpu, [&] { return read_pending(distributor, private_lines); });
    bench.numbers(fmt::format("pending/{}/{}", cpu, round), ids);
    if (suspects.empty())
      suspects = ids;
    else if (!ids.empty())
      std::erase_if(suspects, [&](int64_t id) { return !contains(ids, id); });
  }
}

void probe_find_line(Bench& bench) {
  if (bench.job.params.has("obstacle")) return;
  try {
    const Descriptor memory(open("/dev/mem", O_RDONLY | O_SYNC | O_CLOEXEC));
    ensure(static_cast<bool>(memory), "open /dev/mem (it needs root and CONFIG_DEVMEM)");
    for (const int cpu : bench.job.cpus) find_line_of(bench, memory, cpu);
  } catch (const SystemError& error) {
    bench.text("obstacle", error.what());
  }
}

constexpr Probe kIrqProbes[] = {
    {"delivery", probe_delivery},
    {"find-line", probe_find_line},
};

}  // namespace

std::span<const Probe> irq_probes() { return kIrqProbes; }

}  // namespace pmucheck
