#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// The probe sleeps, hands its CPU to a child, and is preempted by another.
struct SwitchRecords : Topic {
  // By the scheduler's own count, taken just within and just around the event's life.
  struct Bounds {
    int64_t least = 0;
    int64_t most = 0;

    auto stored() { return std::tie(least, most); }
  };

  using Params = TaskOrCpu;
  struct Seen : SeenRing {
    Field<Bounds> switches = safe("switches");
    Field<bool> was_preempted = safe("was-preempted");
    Field<int64_t> pid = safe("pid");
    Field<int64_t> child = safe("child");
  };
};

}  // namespace pmucheck
