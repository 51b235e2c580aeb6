#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Each instruction of pmucheck_mixed gets a uprobe, or a breakpoint.
struct SteppedCode : Topic {
  struct Params : Parameters {
    Field<std::string> probe_event = field("probe-event");  // provided for uprobes
  };
  struct Seen : Fields {
    // One of each for each instruction. The first three are as in its MixedInstruction.
    Field<std::string> listing = safe("listing");  // a line
    Field<Numbers> reached = safe("reached");
    Field<Numbers> passed = safe("passed");
    Field<Numbers> hits = safe("hits");
    // Of each child: 0 for the right result, 1 for another, or 128 plus a signal.
    Field<Numbers> endings = safe("endings");
  };
};

}  // namespace pmucheck
