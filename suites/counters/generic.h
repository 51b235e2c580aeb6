#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// One of perf's generic events, over a loop that must cause it.
struct GenericCount : Topic {
  using Params = SpinParams;
  using Seen = SeenReadings;
};

}  // namespace pmucheck
