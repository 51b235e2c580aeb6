#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// What a CPU-wide event counts after its CPU has slept.
struct Idle : Topic {
  struct Params : SpinParams {
    Field<unsigned> milliseconds = required("milliseconds");
  };
  using Seen = SeenReadings;
};

}  // namespace pmucheck
