#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// More events than there are counters, all over the same work.
struct Multiplex : Topic {
  struct Params : SpinParams {
    Field<size_t> events = required("events");
    Field<double> milliseconds = required("milliseconds");
  };
  using Limits = PercentLimit;
  struct Seen : SeenReadings {
    Field<int64_t> calls = safe("calls");  // of the workload, with `rounds` each
  };
};

}  // namespace pmucheck
