#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// One event, read after the same work in each of its states.
struct Control : Topic {
  using Params = SpinParams;
  struct Seen : Fields {
    Field<Reading> never_enabled = safe("new");
    Field<Reading> enabled = safe("enabled");
    Field<Reading> disabled = safe("disabled");
    Field<Reading> enabled_again = safe("enabled-again");
    Field<Reading> reset = safe("reset");
  };
};

}  // namespace pmucheck
