#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A child renames itself and starts a thread, which renames itself and forks. Then all exit.
struct TaskRecords : Topic {
  static constexpr const char* kChildName = "pmucheck-parent";
  static constexpr const char* kThreadName = "pmucheck-thread";

  struct Ids {
    uint32_t parent = 0;
    uint32_t child = 0;
    uint32_t thread = 0;
    uint32_t grandchild = 0;

    auto stored() { return std::tie(parent, child, thread, grandchild); }
  };

  using Params = TaskOrCpu;
  struct Seen : SeenRing {
    Field<Ids> ids = safe("ids");
  };
};

}  // namespace pmucheck
