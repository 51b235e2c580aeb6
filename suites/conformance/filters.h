#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Many filters on one tracepoint, each on an event of its own.
struct FilterLanguage : Topic {
  struct Params : Parameters {
    Field<std::string> table = required("table");           // filters.cpp has them
    Field<std::string> probe_event = field("probe-event");  // provided for a uprobe's table
  };
  struct Seen : Fields {
    Field<bool> has_tracepoint = safe("has-tracepoint");
    // By the row's place in its table: a digit for each step, or the errno's name.
    Family<std::string> hits = safe("hits/*");
  };
};

}  // namespace pmucheck
