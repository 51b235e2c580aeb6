#pragma once

#include "suites/topic.h"

namespace pmucheck {

// The software events, beside the kernel's own accounts of the same things.
struct SoftwareCounts : Topic {
  struct Count {
    int64_t counted = 0;
    int64_t least = 0;
    int64_t most = 0;

    auto stored() { return std::tie(counted, least, most); }
  };

  struct Seen : Fields {
    Family<Count> count = safe("count/*");  // by perf's name for the event
    Field<bool> settled = safe("settled");  // older probes left an earlier move to be counted
  };
};

}  // namespace pmucheck
