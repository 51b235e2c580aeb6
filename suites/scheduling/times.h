#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Both software clocks, while the task works, sleeps, and works with them disabled.
struct EventTimes : Topic {
  using Params = TaskOrCpu;
  struct Seen : Fields {
    Field<Reading> task_clock = safe("task-clock");
    Field<Reading> cpu_clock = safe("cpu-clock");
    Field<Reading> elsewhere = safe("elsewhere");  // bound to a CPU that the task never visits
    // What they should have measured, in nanoseconds.
    Field<int64_t> least = safe("least");
    Field<int64_t> most = safe("most");
  };
};

// Two inheriting events, each for one CPU, and a child that works on the first alone.
struct InheritedTimes : Topic {
  struct Params : Parameters {
    SkipReason prepare(const Machine& /*machine*/, Job& job) { return skip_lone_cpu(job); }
  };
  struct Seen : Fields {
    Field<Reading> here = safe("here");
    Field<Reading> elsewhere = safe("elsewhere");
    Field<int64_t> worked = safe("worked");
  };
};

}  // namespace pmucheck
