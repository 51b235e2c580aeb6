#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// An event over N and 2N rounds of workloads whose counts are known.
struct Slope : Topic {
  struct Params : ChosenEvent {
    Field<std::string> measure = required("measure");  // a key under `measures` in the core's table
    Field<Strings> workloads = required("workloads");
    Field<size_t> rounds = required("rounds");
    Field<int> repeats = optional("repeats");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Seen = SeenSlope;
};

// The same for cycles, of which only the ratio is known.
struct CycleRatio : Topic {
  struct Params : SpinParams {
    Field<Strings> workloads = required("workloads");
  };
  struct Limits : PercentLimit {
    Field<double> least_per_round = required("least-per-round");
    Field<double> most_per_round = required("most-per-round");
  };
  using Seen = Slope::Seen;
};

}  // namespace pmucheck
