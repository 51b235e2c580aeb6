#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// Whether the cycle counter moves at all.
struct Alive : Topic {
  using Params = SpinParams;
  using Seen = SeenReadings;
};

}  // namespace pmucheck
