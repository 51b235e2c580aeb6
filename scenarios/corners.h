#pragma once

#include <string_view>

namespace pmucheck::scenario {

// Scenarios for code in kernel/events/core.c that the generator reaches too seldom for a fixed set.
// A check plays those whose first hardware event, or else last event, is of one of its kinds.
// written.h has their form.
struct Corner {
  std::string_view in_kernel;
  std::string_view steps;
};

inline constexpr Corner kCorners[] = {
    {"perf_event_open, where it moves a whole group to the hardware's context",
     "fork main t1; open e1 page-faults task=t1 FORMAT_GROUP FORMAT_TOTAL_TIME_ENABLED; "
     "open e2 page-faults task=t1 leader=e1; open e3 page-faults task=t1 leader=e1 disabled; "
     "touch-pages t1; read e1; open e4 instructions task=t1 leader=e1; spin t1; touch-pages t1; "
     "read e1; enable e3; touch-pages t1; read e1; close e4; touch-pages t1; read e1"},
    {"the same, for a group that is running",
     "open e1 page-faults task=main FORMAT_GROUP; open e2 page-faults task=main leader=e1; "
     "open e3 instructions task=main leader=e1; spin main; touch-pages main; read e1"},
    {"inherit_event, for a grandchild whose parent's copy an exec has enabled",
     "fork main t1; open e1 page-faults task=t1 inherit disabled enable_on_exec; "
     "open e2 dummy task=t1; fork t1 t2; exec t2; fork t2 t3; read e1; touch-pages t3; read e1; "
     "touch-pages t2; read e1; touch-pages t1; read e1"},
    {"perf_group_detach, for members that are read as a group of their own",
     "fork main t1; open e1 dummy task=t1; open e2 page-faults task=t1 leader=e1 FORMAT_GROUP; "
     "open e3 page-faults task=t1 leader=e1 FORMAT_GROUP FORMAT_ID sampled SAMPLE_READ; map e3; "
     "close e1; touch-pages t1; drain e3; read e2; read e3"},
    {"__perf_event_enable, for an event that cannot run yet",
     "open e1 dummy task=main FORMAT_TOTAL_TIME_ENABLED; open e2 dummy task=main disabled; "
     "open e3 dummy task=main leader=e2 disabled; read e1; enable e3; spin main; read e1"},
    {"perf_event_mmap_output, for listeners of which only one wants a build id",
     "open e1 dummy task=main mmap mmap2; open e2 dummy task=main mmap mmap2 build_id; "
     "open e3 dummy task=main mmap mmap2; map e1; map e2; map e3; map-file main; drain e1; drain "
     "e3"},
    {"perf_sample_regs_user and perf_callchain, for a task without user space",
     "open e1 cpu-clock cpu=0 sampled exclude_user SAMPLE_IP SAMPLE_REGS_USER SAMPLE_STACK_USER "
     "SAMPLE_CALLCHAIN SAMPLE_PHYS_ADDR SAMPLE_CODE_PAGE_SIZE; map e1; sleep main; sleep main; "
     "sleep main; drain e1; look-at-idle e1"},
    {"perf_cgroup_event_enable, where a CPU's first event is of another cgroup than the running "
     "one",
     "enter-cgroup main outer; open e1 page-faults cgroup=inner cpu=0; "
     "open e2 page-faults cgroup=outer cpu=0; touch-pages main; read e2; read e1"},
    {"perf_cgroup_switch, for a pinned event beside a task's flexible ones",
     "fork main t1; enter-cgroup t1 outer; fill-counters t1; "
     "open e1 instructions cgroup=outer cpu=0 pinned; spin t1; read e1; spin t1; read e1"},
    {"the same, beside a CPU's",
     "fork main t1; enter-cgroup t1 inner; fill-cpu t1; "
     "open e1 instructions cgroup=outer cpu=0 pinned; spin t1; read e1; spin t1; read e1"},
    {"__perf_read_group_add, for losses while a child lives",
     "fork main t1; open e1 dummy task=t1; "
     "open e2 tracepoint task=t1 cpu=0 inherit sampled SAMPLE_PERIOD FORMAT_GROUP FORMAT_LOST; "
     "map e2; pause e2; call-getpgid t1; fork t1 t2; read e2"},
    {"visit_groups_merge, for a task's events on one CPU that compete with those on any",
     "fork main t1; fill-counters t1; open e1 instructions task=t1 cpu=0 "
     "FORMAT_TOTAL_TIME_RUNNING; "
     "spin-long t1; read e1"},
    {"perf_output_read_group, for a member whose leader is on a counter",
     "fork main t1; open e1 instructions task=t1; open e2 tracepoint task=t1 leader=e1 sampled "
     "SAMPLE_PERIOD SAMPLE_READ FORMAT_GROUP; map e2; call-getpgid t1; drain e2"},
    {"perf_output_read_group, with members that are off",
     "fork main t1; open e1 tracepoint task=t1 sampled SAMPLE_PERIOD SAMPLE_READ FORMAT_GROUP; "
     "open e2 cpu-clock task=t1 leader=e1 disabled; open e3 task-clock task=t1 leader=e1 disabled; "
     "open e4 tracepoint task=t1 leader=e1 disabled; map e1; call-getpgid t1; drain e1; read e1"},
};

}  // namespace pmucheck::scenario
