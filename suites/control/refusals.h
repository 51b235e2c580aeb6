#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Requests that perf_event_open(2) says are refused, and the errno of each; 0 where it was not.
struct Refusals : Topic {
  struct Seen : Fields {
    Family<int> error = safe("errno/*");
    Field<uint32_t> size_written_back = safe("size-written-back");
    Field<bool> closes_on_exec = safe("closes-on-exec");  // where the kernel knows that flag
  };
};

// What a user without privileges is refused. The probe becomes one.
struct Permissions : Topic {
  struct Seen : Fields {
    Field<bool> unprivileged = safe("unprivileged");
    Field<int> kernel = safe("kernel");
    Field<int> cpu_wide = safe("cpu-wide");
    Field<int> foreign = safe("foreign");
    Field<int> physical_address = safe("physical-address");
    Family<int> privileged = safe("privileged/*");  // what takes a capability at any level
  };
};

}  // namespace pmucheck
