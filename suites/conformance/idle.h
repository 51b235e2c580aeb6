#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Two clocks that sample one CPU while it idles and then works. The second has exclude_idle.
struct IdleSamples : Topic {
  struct Samples {
    int64_t of_idle_task = 0;
    int64_t of_probe = 0;

    auto stored() { return std::tie(of_idle_task, of_probe); }
  };
  struct Seen : Fields {
    Field<bool> in_pid_namespace = safe("in-pid-namespace");
    Field<Samples> plain = safe("plain");
    Field<Samples> excluding = safe("excluding");
  };
};

}  // namespace pmucheck
