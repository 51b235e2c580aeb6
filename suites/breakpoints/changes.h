#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Changes to a breakpoint that are refused, or are made while it is disabled.
struct ChangedTrap : Topic {
  struct Seen : Fields {
    // The count after one hit. A change that this machine takes has none.
    Family<int64_t> after_refusal = safe("after-refusal/*");
    Field<int64_t> at_new_address = safe("at-new-address");
  };
};

}  // namespace pmucheck
