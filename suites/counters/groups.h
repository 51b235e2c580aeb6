#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// The same event on every counter at once.
struct Slots : Topic {
  using Params = SpinParams;
  using Limits = PercentLimit;
  using Seen = SeenSlots;
};

// A member that is enabled itself, under a leader that is enabled only for a part of the work.
struct GroupMember : Topic {
  struct Params : SpinParams {
    Field<EventCode> leader = safe("leader-code");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Limits = PercentLimit;
  using Seen = SeenReadings;
};

}  // namespace pmucheck
