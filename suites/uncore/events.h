#pragma once

#include "suites/topic.h"

namespace pmucheck {

// The events of every PMU that is no core's own. Events are named "PMU/EVENT".
struct UncoreEvents : Topic {
  struct Params : Parameters {
    Field<size_t> rounds = required("rounds");
    Field<bool> every_event = optional("every-event");  // is counted, and not only the clocks
    Family<EventCode> code = safe("code/*");
    Family<int> cpu = safe("cpu/*");  // by the PMU's name
    Field<Strings> clocks = safe("clocks");

    bool is_sweep() const { return every_event.value_or(false); }
    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Family<int> open_error = safe("errno/*");
    Family<Reading> reading = safe("reading/*");
  };
};

}  // namespace pmucheck
