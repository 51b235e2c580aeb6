#pragma once

#include "suites/topic.h"

namespace pmucheck {

// An event of one CPU and one cgroup. A child does a batch of page faults outside it, one in it,
// and one in a cgroup below it.
struct CgroupCount : Topic {
  struct Params : Parameters {
    Field<std::string> cgroup = provided("cgroup");
  };
  struct Seen : Fields {
    Field<std::string> obstacle = field("obstacle");
    Field<int64_t> outside = safe("outside");  // the count after each
    Field<int64_t> within = safe("within");
  };
};

}  // namespace pmucheck
