#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// The work is done once and then twice, so that what it costs to fork or to move cancels out.
struct SeenCarried : Fields {
  Field<Readings> small = safe("small");
  Field<Readings> large = safe("large");
};

// A child does the work.
struct Inherit : Topic {
  using Params = SpinParams;
  using Limits = PercentLimit;
  using Seen = SeenCarried;
};

// The task does the work on each CPU of the cluster.
struct Migration : Topic {
  struct Params : SpinParams {
    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Limits = PercentLimit;
  using Seen = SeenCarried;
};

}  // namespace pmucheck
