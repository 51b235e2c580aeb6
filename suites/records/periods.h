#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Samples in frequency mode, each with the period that it claims, and the event's count.
struct ClaimedPeriods : Topic {
  struct Params : NamedEvent {
    Field<int64_t> frequency = required("frequency");
    Field<size_t> samples = required("samples");
  };
  struct Seen : SeenRing {
    Field<int64_t> frequency = safe("frequency");  // the kernel's limit may be lower
  };
};

}  // namespace pmucheck
