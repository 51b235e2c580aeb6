#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Whether the cluster has a PMU, under its own core's driver.
struct PmuDriver : Topic {
  using Params = NamedEvent;
  struct Seen : Fields {
    Field<int> open_error = safe("errno");
    Field<std::string> log = field("log", Privacy::kernel_log);  // after a refusal
  };
};

}  // namespace pmucheck
