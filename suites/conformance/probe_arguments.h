#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// One hit of a uprobe that fetches known values from memory, as `perf probe` would define it.
struct ProbeArguments : Topic {
  struct Params : Parameters {
    Field<std::string> probe_event = field("probe-event");
  };
  struct Seen : SeenRing {
    Field<std::string> format = field("format");
    Field<uint32_t> code = safe("code");  // the word of pmucheck's file that it fetches by offset
    Field<int64_t> passing_filter = safe("passing-filter");  // hits, of a filter on the arguments
  };
};

}  // namespace pmucheck
