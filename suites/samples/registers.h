#pragma once

#include "suites/samples/triggers.h"

namespace pmucheck {

// The registers and the stack that samples of the marked loop carry.
struct SampledState : Topic {
  struct Params : TriggerParams {
    Field<bool> interrupted = optional("interrupted");  // REGS_INTR in place of the user's state
  };
  using Seen = SeenMarkedLoop;
};

}  // namespace pmucheck
