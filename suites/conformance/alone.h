#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Events of a whole CPU see the probe's sleeps, while pmucheck has no event on any task.
struct LoneEvents : Topic {
  struct Switches {
    int64_t sleeps = 0;  // as the scheduler has accounted them
    int64_t seen = 0;

    auto stored() { return std::tie(sleeps, seen); }
  };
  struct Seen : Fields {
    Field<Switches> counted = safe("counted");
    Field<Switches> recorded = safe("recorded");
  };
};

}  // namespace pmucheck
