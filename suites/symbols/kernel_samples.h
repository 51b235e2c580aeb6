#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Samples that are taken in the kernel alone.
struct KernelSamples : Topic {
  struct Params : NamedEvent {
    Field<int64_t> period = required("period");
    Field<size_t> samples = required("samples");
  };
  using Limits = PercentLimit;
  using Seen = SeenRing;
};

}  // namespace pmucheck
