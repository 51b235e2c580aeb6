#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A group of two that is read while it runs, before and after known work: first the probe's own,
// and then that of a child on another CPU.
struct LiveReads : Topic {
  struct Params : NamedEvent {
    Field<size_t> rounds = required("rounds");
  };
  struct Seen : Fields {
    Field<GroupReading> own_before = safe("own-before");
    Field<GroupReading> own_after = safe("own-after");
    Field<GroupReading> child_before = safe("child-before");
    Field<GroupReading> child_after = safe("child-after");
  };
};

}  // namespace pmucheck
