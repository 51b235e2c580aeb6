#pragma once

#include "suites/topic.h"

namespace pmucheck {

// The events of every PMU that is no core's own. Events are named "PMU/EVENT".
struct UncoreEvents : Topic {
  struct Params : Parameters {
    Field<size_t> rounds = required("rounds");
    Field<bool> every_event = optional("every-event");  // is counted, and not only the clocks
    Family<EventCode> code = field("code/*");
    Family<int> cpu = field("cpu/*");  // by the PMU's name
    Field<Strings> clocks = field("clocks");

    bool is_sweep() const { return every_event.value_or(false); }
    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Family<int> open_error = field("errno/*");
    Family<Reading> reading = field("reading/*");
  };
};

}  // namespace pmucheck
