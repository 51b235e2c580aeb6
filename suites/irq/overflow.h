#pragma once

#include "kernels/workloads.h"
#include "machine/machine.h"
#include "target/perf_event.h"

namespace pmucheck {

// Empty unless this core is known to lose some of that event's overflows, as the Cortex-A9 is.
inline std::string overflow_quirk(const Machine& machine, int cpu, const std::string& event) {
  const EventTable* table = machine.table(cpu);
  const bool is_approximate =
      table && table->measures.contains(event) && table->measures.at(event).approximate;
  return is_approximate ? "this core is known to lose some overflows of this event" : "";
}

// Spins until the event has counted `target`, calling `between` after each `rounds`. A counter that
// stops ends it too.
inline void count_to(const PerfEvent& event, int64_t target, size_t rounds,
                     const std::function<void()>& between) {
  constexpr int kMostStalls = 2000;
  int64_t count = 0;
  for (int stalls = 0; count < target && stalls < kMostStalls;) {
    pmucheck_spin(rounds, nullptr);
    between();
    const int64_t now = event.read().count;
    stalls = now > count ? 0 : stalls + 1;
    count = now;
  }
}

}  // namespace pmucheck
