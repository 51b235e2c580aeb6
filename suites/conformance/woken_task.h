#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A child is woken on one CPU, and has events for sched_wakeup there and on another.
struct WokenTask : Topic {
  static constexpr int64_t kWakeups = 20;

  struct Params : Parameters {
    SkipReason prepare(const Machine& /*machine*/, Job& job) { return skip_lone_cpu(job); }
  };
  struct Seen : Fields {
    Field<int64_t> count_here = safe("count-here");
    Field<int64_t> count_elsewhere = safe("count-elsewhere");
  };
};

}  // namespace pmucheck
