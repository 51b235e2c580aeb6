#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// One sampling event on every counter that can count it, fixed or general. All overflow together.
struct EveryCounter : Topic {
  struct Params : NamedEvent {
    Field<int64_t> period = required("period");
    Field<int64_t> overflows = required("overflows");
  };
  struct Seen : SeenRing {
    Field<Numbers> ids = safe("ids");
    Field<Numbers> counts = safe("counts");
  };
};

}  // namespace pmucheck
