#pragma once

#include "suites/tracepoints/tracing.h"

namespace pmucheck {

// Known hits of raw_syscalls:sys_enter: one in frequency mode, and many with a period.
struct TracePeriods : Topic {
  static constexpr int64_t kPeriod = 5;
  static constexpr int64_t kHits = 23;

  struct Seen : SeenTrace {
    Field<size_t> by_frequency = safe("by-frequency");  // the samples of each
    Field<size_t> by_period = safe("by-period");
  };
};

}  // namespace pmucheck
