#pragma once

#include "suites/topic.h"

namespace pmucheck {

// perf_event_max_stack is lowered by one.
struct MaxStack : Topic {
  struct Seen : Fields {
    Field<int> write_error = safe("write-errno");
    // The errnos of a sample_max_stack at the new limit, and just above it.
    Field<int> at_limit = safe("at-limit");
    Field<int> above_limit = safe("above-limit");
    Field<int> write_error_in_use = safe("write-errno-in-use");  // while an event has call chains
  };
};

// A PMU's perf_event_mux_interval_ms is raised, and then two events take turns on it.
struct MuxInterval : Topic {
  struct Params : ChosenEvent {
    Field<std::string> pmu = safe("pmu");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<int> write_error = safe("write-errno");
    Field<int> write_error_of_zero = safe("write-errno-of-zero");
    // In milliseconds.
    Field<int64_t> interval = safe("interval");
    Field<int64_t> watched = safe("watched");
    Field<int64_t> turns = safe("turns");
  };
};

}  // namespace pmucheck
