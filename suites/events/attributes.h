#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Which bits of perf_event_attr the PMU accepts, each alone.
struct Attributes : Topic {
  struct Params : NamedEvent {
    Field<Strings> bits = required("bits");
    Field<Strings> essential = required("essential");
    Field<Strings> filters = required("filters");  // essential where the core has a mode filter

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<bool> can_sample = safe("samples");
    Family<int> open_error = safe("errno/*");
  };
};

// Whether each profiler can open its event. Each family is by the profiler's name.
struct Profilers : Topic {
  struct Params : NamedEvent {
    Family<Strings> kept_bits = safe("keeps/*");  // those that it will not give up
    Family<bool> samples = safe("samples/*");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Family<int> error_without_bits = safe("bare/*");
    Family<int> open_error = safe("errno/*");
    Family<int> error_with_one_bit = safe("alone/*");  // by "PROFILER/BIT"
  };
};

}  // namespace pmucheck
