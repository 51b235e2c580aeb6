#pragma once

#include "suites/samples/triggers.h"

namespace pmucheck {

// The call chains of samples in the kernel.
struct KernelChains : Topic {
  using Params = TriggerParams;
  using Seen = SeenMarkedLoop;
};

// The same, with a part of each chain left out.
struct CutChains : Topic {
  enum Cut : uint8_t { kNoKernel, kNoUser, kOneEntry, kCuts };

  using Params = TriggerParams;
  struct Seen : SeenMarkedLoop {
    Family<std::string> ring_of_cut = field("ring/*");
  };
};

}  // namespace pmucheck
