#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Samples with a very large dump of the stack, and then small ones, in one ring.
struct RecordSizes : Topic {
  struct Params : Parameters {
    Field<int64_t> stack_bytes = required("stack-bytes");
    Field<int64_t> ring_pages = required("ring-pages");
  };
  struct Seen : SeenRing {
    Field<bool> overran = safe("overran");  // the ring's head has passed its tail
    Field<int64_t> faults = safe("faults");
  };
};

}  // namespace pmucheck
