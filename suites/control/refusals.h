#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Requests that perf_event_open(2) says are refused, and the errno of each; 0 where it was not.
struct Refusals : Topic {
  struct Seen : Fields {
    Family<int> error = field("errno/*");
    Field<uint32_t> size_written_back = field("size-written-back");
    Field<bool> closes_on_exec = field("closes-on-exec");  // where the kernel knows that flag
  };
};

// What a user without privileges is refused. The probe becomes one.
struct Permissions : Topic {
  struct Seen : Fields {
    Field<bool> unprivileged = field("unprivileged");
    Field<int> kernel = field("kernel");
    Field<int> cpu_wide = field("cpu-wide");
    Field<int> foreign = field("foreign");
  };
};

}  // namespace pmucheck
