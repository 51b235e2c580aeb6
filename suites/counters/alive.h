#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// Whether the cycle counter moves, and at a speed that a CPU can have.
struct Alive : Topic {
  using Params = SpinParams;
  struct Seen : SeenReadings {
    Field<Readings> unfiltered = safe("unfiltered");  // only where the first count was too small
  };
};

}  // namespace pmucheck
