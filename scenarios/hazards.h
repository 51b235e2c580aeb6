#pragma once

#include "scenarios/scenario.h"

// Valid steps that are not played everywhere.
namespace pmucheck::scenario {

// For a driver that accepts any group, so that the model cannot know how many counters there are.
bool competes_for_counters(const Scenario& steps);

// If such an event finds no counter at a switch between cgroups, recent kernels leave that CPU's
// PMU off until the next boot. docs/kernel-bugs.md has the cause. Vendors have taken that code into
// older versions, so only the written corners have these steps.
bool pins_counter_to_cgroup(const Scenario& steps);

// Steps that leave the PMU off. They are never played, but `pmucheck repro` writes their program.
constexpr std::string_view kPmuLeftOff = "pmu-left-off";
constexpr std::string_view kStepsToLeavePmuOff =
    "fill-counters main; open e1 instructions cgroup=outer cpu=0 pinned; enter-cgroup main outer; "
    "spin main; read e1";

// PERF_EVENT_IOC_SET_OUTPUT with -1, which a 64-bit kernel refuses from a 32-bit program.
bool leaves_a_ring(const Scenario& steps);

// Under PREEMPT_RT a thread does the waking, and so causes the next switch, until the ring is full.
bool wakes_at_each_switch(const Scenario& steps);

}  // namespace pmucheck::scenario
