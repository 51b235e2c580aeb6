#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// One event, read after the same work in each of its states.
struct Control : Topic {
  using Params = SpinParams;
  struct Seen : Fields {
    Field<Reading> never_enabled = field("new");
    Field<Reading> enabled = field("enabled");
    Field<Reading> disabled = field("disabled");
    Field<Reading> enabled_again = field("enabled-again");
    Field<Reading> reset = field("reset");
  };
};

}  // namespace pmucheck
