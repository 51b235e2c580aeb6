#pragma once

#include "suites/topic.h"

namespace pmucheck {

// More events of a CPU, or of a cgroup on it, than there are counters.
struct SharedTurns : Topic {
  struct Params : NamedEvent {
    Field<std::string> cgroup = field("cgroup");  // provided where the check uses one
  };
  struct Seen : Fields {
    Field<std::vector<Reading>> readings = safe("readings");
  };
};

}  // namespace pmucheck
