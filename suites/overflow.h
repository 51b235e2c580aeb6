#pragma once

#include "kernels/workloads.h"
#include "machine/machine.h"
#include "target/perf_event.h"

namespace pmucheck {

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
