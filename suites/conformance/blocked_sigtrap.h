#pragma once

#include "suites/topic.h"

namespace pmucheck {

// An event with sigtrap overflows in a child that has blocked SIGTRAP.
struct BlockedSigtrap : Topic {
  enum Ending : uint8_t { kPending, kNotPending, kNotOpened };

  struct Seen : Fields {
    Field<int> ending = safe("ending");  // an Ending, or 128 plus the signal that killed the child
  };
};

}  // namespace pmucheck
