#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// A count that is read again and again, until it has passed 2^32.
struct CounterWrap : Topic {
  using Params = SpinParams;
  struct Seen : Fields {
    Field<Numbers> counts = safe("counts");
    Field<int64_t> ring_bytes = safe("ring-bytes");  // though it does not sample
  };
};

}  // namespace pmucheck
