#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Whether the tracing file system can be reached.
struct TracingAvailable : Topic {
  struct Seen : Fields {
    Field<std::string> path = field("path");
    Field<bool> was_mounted = safe("was-mounted");
    Field<int> error = safe("errno");
  };
};

}  // namespace pmucheck
