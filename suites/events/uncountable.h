#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Generic events that no PMU has, and those that this core's table does not map.
struct Uncountable : Topic {
  struct Params : Parameters {
    Field<Strings> unmapped = safe("unmapped");
    Family<EventCode> code = safe("*-code");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<Strings> nonsense_that_opens = safe("nonsense-that-opens");
    Family<int64_t> count = safe("count/*");  // of each unmapped event that opens
  };
};

}  // namespace pmucheck
