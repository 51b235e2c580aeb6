#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Takes the job's CPU offline and back. The supervisor brings it back if the probe does not.
struct HotplugCycle : Topic {
  struct Params : ChosenEvent {
    Field<int> milliseconds = required("milliseconds");  // that it stays offline

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<bool> has_old_cpusets = field("has-old-cpusets");
    Field<int> going = field("going");  // the errno of each write
    Field<int> coming = field("coming");
    Field<int64_t> faults = field("faults");  // in a batch there, by an event from before
  };
};

}  // namespace pmucheck
