#pragma once

#include "suites/samples/profiling.h"

namespace pmucheck {

// How often samples come.
struct SamplePeriod : Topic {
  struct Params : ProfileParams {
    Field<Numbers> slowdowns = required("slowdowns");  // tried in turn, until the rate is right
  };
  using Limits = PercentLimit;
  using Seen = SeenProfile;
};

// Samples that are asked for faster than the kernel allows.
struct Throttle : Topic {
  using Params = ProfileParams;
  using Seen = SeenProfile;
};

}  // namespace pmucheck
