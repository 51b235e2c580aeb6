#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A known number of overflows, held against the samples and against /proc/interrupts.
struct Delivery : Topic {
  struct Params : NamedEvent {
    Field<int64_t> period = required("period");
    Field<int64_t> overflows = required("overflows");
    Field<std::string> row = field("row");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Limits = PercentLimit;
  struct Seen : SeenRing {
    Field<int64_t> count = field("cycles");  // of whichever event; the key is format 1's
    Field<int64_t> longer_period = field("longer-period");  // where the first gave too few samples
    Field<std::string> interrupts_before = field("interrupts-before");
    Field<std::string> interrupts_after = field("interrupts-after");
    Field<std::string> log = field("log");
  };
};

}  // namespace pmucheck
