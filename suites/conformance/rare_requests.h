#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Requests that no tool makes on purpose. control.refusals has those by which tools probe a kernel.
struct RareRequests : Topic {
  struct Seen : Fields {
    Family<int> error = safe("errno/*");  // by the request's description; 0 where it was taken
  };
};

}  // namespace pmucheck
