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
    Field<bool> has_old_cpusets = safe("has-old-cpusets");
    Field<int> going = safe("going");  // the errno of each write
    Field<int> coming = safe("coming");
    Field<int64_t> faults = safe("faults");  // in a batch there, by an event from before
    Field<int64_t> faults_of_later_event = safe("faults-of-later-event");  // opened while offline
    Field<bool> opens_when_offline = safe("opens-when-offline");  // an event for the whole CPU
  };
};

}  // namespace pmucheck
