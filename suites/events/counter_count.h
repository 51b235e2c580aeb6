#pragma once

#include "suites/topic.h"

namespace pmucheck {

// How many events fit into one group.
struct CounterCount : Topic {
  using Params = NamedEvent;
  struct Seen : Fields {
    Field<int64_t> opened = safe("opened");
  };
};

}  // namespace pmucheck
