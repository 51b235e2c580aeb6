#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Which of perf's generic hardware and cache events open. Each family is by the event's name.
struct GenericEvents : Topic {
  struct Params : Parameters {
    Family<EventCode> code = safe("*-code");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Family<int> open_error = safe("errno/*");
  };
};

}  // namespace pmucheck
