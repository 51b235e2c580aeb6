#pragma once

#include "scenarios/plan.h"

namespace pmucheck::scenario {

// What the supervisor has provided. Each may be empty.
struct Surroundings {
  std::string tracefs;
  std::string cgroup;
  std::string probe_event;
};

struct Playback {
  Results results;
  // Why a call that the scenario only relies on has failed; empty if none has.
  std::string obstacle;
};

// Makes the plan's calls in a new process, and waits until that and all its tasks are gone.
Playback play(const Plan& plan, const Surroundings& surroundings);

// What a scenario's task does after its exec, as `pmucheck --workload scenario-task`.
int continue_task();

}  // namespace pmucheck::scenario
