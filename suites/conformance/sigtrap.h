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

// An event with sigtrap overflows each time that its task is switched out.
struct SigtrapAtSwitch : Topic {
  static constexpr int64_t kSleeps = 5;

  struct Seen : Fields {
    Field<int64_t> sleeps = safe("sleeps");        // in which the task did leave its CPU
    Field<int64_t> signalled = safe("signalled");  // those of them that were followed by a SIGTRAP
  };
};

}  // namespace pmucheck
