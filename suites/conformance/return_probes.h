#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A function with a uretprobe calls itself, and the innermost call forks.
struct ForkInReturnProbe : Topic {
  static constexpr int64_t kNestedCalls = 3;

  struct Seen : Fields {
    Field<int64_t> returns = safe("returns");  // that the parent's event has counted
    Field<int> ending = safe("ending");        // the child's exit code, or 128 plus a signal
    Field<int> ending_after_vfork = safe("ending-after-vfork");
  };
};

// On the function that calls itself.
perf_event_attr uretprobe_on_nest();

}  // namespace pmucheck
