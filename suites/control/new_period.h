#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A period that would never end is made short, and then endless again.
struct NewPeriod : Topic {
  static constexpr int64_t kWanted = 4;  // samples, in each phase that should give some

  struct Phase {
    int64_t counted = 0;
    int64_t samples = 0;

    auto stored() { return std::tie(counted, samples); }
  };

  struct Params : NamedEvent {
    Field<int64_t> period = required("period");
  };
  struct Seen : Fields {
    Field<Phase> shortened = safe("shortened");
    Field<Phase> lengthened = safe("lengthened");
  };
};

}  // namespace pmucheck
