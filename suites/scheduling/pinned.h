#pragma once

#include "suites/topic.h"

namespace pmucheck {

// One event more than the PMU has counters, and then a pinned one. After those, as many again that
// are all pinned.
struct Pinned : Topic {
  using Params = NamedEvent;
  struct Seen : Fields {
    Field<std::vector<Reading>> flexible = safe("flexible");
    Field<Reading> pinned = safe("pinned");
    Field<int64_t> pinned_in_error = safe("pinned-in-error");  // those for which read() returned 0
    // One of those, enabled again once the others have been closed.
    Field<Reading> recovered = safe("recovered");
  };
};

// Two exclusive events.
struct Exclusive : Topic {
  using Params = NamedEvent;
  struct Seen : Fields {
    Field<std::vector<Reading>> readings = safe("readings");
  };
};

}  // namespace pmucheck
