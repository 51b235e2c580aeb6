#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Rings that together take more than perf_event_mlock_kb allows a user. All sizes are in pages.
struct LockedMemory : Topic {
  // Each takes at least half of the allowance, so two or more lie beyond it.
  static constexpr int64_t kRings = 4;
  // Twice, since a wrong account may show only afterwards.
  static constexpr int kRounds = 2;

  struct Params : Parameters {
    Field<int64_t> online_cpus = safe("online-cpus");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<std::string> obstacle = field("obstacle");
    Field<int64_t> allowance = safe("allowance");
    Field<int64_t> ring_size = safe("ring-size");
    // VmPin, for each round: after each ring is mapped, and after all are gone.
    Field<Numbers> pinned = safe("pinned");
    // For each ring, where RLIMIT_MEMLOCK is 0.
    Field<Numbers> errors = safe("errors");
  };
};

}  // namespace pmucheck
