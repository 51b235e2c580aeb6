#pragma once

#include "suites/topic.h"

namespace pmucheck {

// The kernel's limit on sampling, read again at the end of the run.
struct SampleRate : Topic {
  struct Seen : Fields {
    Field<int64_t> max_sample_rate = safe("max-sample-rate");
  };
};

}  // namespace pmucheck
