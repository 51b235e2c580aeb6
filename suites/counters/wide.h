#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// An event of a whole CPU, which no context switch reads, over more than 2^32 cycles.
struct UnreadWrap : Topic {
  using Params = SpinParams;
  struct Seen : Fields {
    Field<int64_t> expected = safe("expected");  // from the rate of a short run
    Field<Reading> reading = safe("reading");
  };
};

// An event that asks for a counter of 64 bits, where the PMU's format has that term.
struct LongCounter : Topic {
  struct Params : SpinParams {
    Field<uint64_t> carry_after = optional("carry-after");  // events, when the low 32 bits wrap

    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Limits = PercentLimit;
  using Seen = SeenReadings;
};

}  // namespace pmucheck
