#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Events that count page faults, put through the steps that a check lists.
//
// An event is its traits, joined by '+': `plain`, any bit of perf_event_attr, `member` (of the
// first event's group), `of-child`, `on-other-cpu`, `both-modes`, or `read-as-group`. The steps:
//   open                  opens the events
//   work, kernel-work     a batch of faults in that mode; also thread-work and child-work
//   fork, exec, exit      of the child
//   move                  to the other CPU
//   prctl-enable, prctl-disable
//   enable:N, disable:N, reset:N, close:N   on event N; enable-group:N and its kin have the group
//   flag 1/0/2                 the batches that each event must have counted by now; '-' for any
struct Script : Topic {
  struct Params : Parameters {
    Field<Strings> events = required("events");
    Field<Strings> steps = required("steps");

    SkipReason prepare(const Machine& machine, Job& job) const;
  };
  struct Seen : Fields {
    Field<Numbers> counts = field("counts");  // of each event, at each step that expects some
  };
};

}  // namespace pmucheck
