#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// The same event on every counter at once.
struct Slots : Topic {
  using Params = SpinParams;
  using Limits = PercentLimit;
  struct Seen : Fields {
    Field<size_t> opened = safe("opened");
    Field<GroupReading> largest_that_ran = safe("group");
  };
};

// Whether this is an x86 guest, in whose full group just one member falls short.
bool host_holds_a_counter(const Machine& machine, const Numbers& counts);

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
