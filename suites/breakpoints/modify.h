#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A breakpoint that is moved to another address.
struct MovedTrap : Topic {
  // The count after the hits at each address.
  struct Counts {
    int64_t old_before_move = 0;
    int64_t old_after_move = 0;
    int64_t new_after_move = 0;

    auto stored() { return std::tie(old_before_move, old_after_move, new_after_move); }
  };

  struct Params : Parameters {
    Field<int64_t> hits = required("hits");
    Field<bool> in_child = optional("in-child");
  };
  struct Seen : Fields {
    Field<Counts> counts = safe("counts");
  };
};

}  // namespace pmucheck
