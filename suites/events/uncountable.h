#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Generic events that no PMU has, and those that this core's table does not map.
struct Uncountable : Topic {
  struct Params : Parameters {
    Field<Strings> unmapped = field("unmapped");
    Family<EventCode> code = field("*-code");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<Strings> nonsense_that_opens = field("nonsense-that-opens");
    Family<int64_t> count = field("count/*");  // of each unmapped event that opens
  };
};

}  // namespace pmucheck
