#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A known number of overflows, compared with the samples and with /proc/interrupts.
struct Delivery : Topic {
  struct Params : NamedEvent {
    Field<int64_t> period = required("period");
    Field<int64_t> overflows = required("overflows");
    Field<std::string> row = safe("row");  // in /proc/interrupts; empty: that file is not read

    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Limits = PercentLimit;
  struct Seen : SeenRing {
    Field<int64_t> count = safe("cycles");  // named so in stored snapshots, for any event
    Field<int64_t> longer_period = safe("longer-period");  // where the first gave too few samples
    Field<int64_t> samples_of_second_event = safe("samples-of-second-event");  // where none came
    Field<std::string> interrupts_before = field("interrupts-before", Privacy::interrupt_table);
    Field<std::string> interrupts_after = field("interrupts-after", Privacy::interrupt_table);
    Field<std::string> log = field("log", Privacy::kernel_log);
  };
};

}  // namespace pmucheck
