#pragma once

#include "suites/topic.h"

namespace pmucheck {

// As many traps as the kernel takes. Each family is by the kind: "execute" or "read-write".
struct TrapSlots : Topic {
  struct Seen : Fields {
    Family<Numbers> counts = safe("*/counts");  // of each that opened, after a hit
    Family<int> error_of_next = safe("*/errno");
    Family<size_t> opened_again = safe("*/again");  // after all had been closed
  };
};

}  // namespace pmucheck
