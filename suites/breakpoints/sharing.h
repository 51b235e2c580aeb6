#pragma once

#include "suites/topic.h"

namespace pmucheck {

// How many watchpoints fit into each of some places, while one more is held somewhere.
struct SlotSharing : Topic {
  struct Params : Parameters {
    SkipReason prepare(const Machine& /*machine*/, Job& job) { return skip_lone_cpu(job); }
  };
  struct Seen : Fields {
    // By what is held, and in the order of the places in sharing.cpp.
    Family<Numbers> fitting = safe("fitting/*");
    Family<int> error = safe("errno/*");     // of each change to a watchpoint
    Field<bool> is_steady = safe("steady");  // a second look gave the same numbers
  };
};

}  // namespace pmucheck
