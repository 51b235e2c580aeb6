#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// Cycles against two things that know the clock: a chain of additions, and cpufreq.
struct CycleClock : Topic {
  using Params = SpinParams;
  struct Limits : Fields {
    Field<double> least_per_round = required("least-per-round");
  };
  struct Seen : SeenReadings {
    Field<int64_t> least_kilohertz = safe("cpuinfo-min-freq");
  };
};

}  // namespace pmucheck
