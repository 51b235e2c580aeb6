#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// A task works on one CPU of each PMU in turn, under a plain event and under one for each PMU.
struct AcrossClusters : Topic {
  struct Params : SpinParams {
    // By the CPU that stands for its PMU.
    Family<EventCode> own_code = safe("own-code/*");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Limits = PercentLimit;
  // Each family is by that CPU.
  struct Seen : Fields {
    Family<int64_t> plain = safe("plain/*");  // what the plain event counted there
    Family<Reading> own = safe("own/*");      // what that PMU's event counted in all
    Family<int> error_naming_pmu = safe("errno-naming-pmu/*");
  };
};

// The event that perf means by "PMU/instructions/", or nothing where its code is not known.
std::optional<EventCode> instructions_of_own_pmu(const Machine& machine, int cpu);

}  // namespace pmucheck
