#pragma once

#include <string_view>

namespace pmucheck::scenario {

// Features that the same code in kernel/events/core.c looks at, and so are likely to meet in a bug.
// A scenario takes most of one theme's features, and a few of all the others.
struct Theme {
  std::string_view in_kernel;
  std::string_view features;
  bool needs_hardware = false;
};

inline constexpr Theme kThemes[] = {
    {"inherit_group, perf_event_exit_event, perf_read_group",
     "member inherit inherit_thread fork thread exit FORMAT_GROUP FORMAT_ID FORMAT_LOST reset "
     "reset-group close"},
    {"perf_event_enable_on_exec, perf_event_remove_on_exec",
     "member inherit enable_on_exec remove_on_exec exec fork disable comm"},
    {"perf_event_for_each, perf_group_detach, __perf_update_times",
     "member disabled disable enable-group disable-group prctl-enable prctl-disable close one-cpu "
     "cpu-wide migrate"},
    {"__perf_event_enable, ctx_sched_in, perf_event_update_time",
     "member disabled disable one-cpu migrate enable-group"},
    {"perf_event_set_output, perf_mmap_close, ring_buffer_wakeup",
     "sampled wakeup watermark write_backward POLLRDNORM epoll O_ASYNC redirect undirect unmap "
     "map-again pause exit FORMAT_LOST misuse"},
    {"perf_event_wakeup and perf_output_begin, for a child's copy of an event",
     "inherit one-cpu sampled wakeup O_ASYNC epoll redirect fork thread exit FORMAT_LOST pause"},
    {"perf_iterate_sb and the functions that write its records",
     "mmap mmap2 mmap_data build_id namespaces use_clockid comm task context_switch cpu-wide "
     "inherit redirect fork thread exec "
     "exit migrate"},
    {"perf_swevent_event, __perf_event_overflow, perf_output_read",
     "sampled period-3 frequency SAMPLE_PERIOD SAMPLE_READ FORMAT_GROUP member refresh set-period "
     "set-filter disable inherit"},
    {"perf_output_read_group", "sampled SAMPLE_READ FORMAT_GROUP member disabled disable"},
    {"perf_swevent_start_hrtimer, armpmu_event_set_period",
     "sampled frequency spin-long migrate set-period"},
    {"perf_event_switch and perf_swevent_hrtimer, for a whole CPU",
     "cpu-wide context_switch exit sampled exclude_user exclude_idle"},
    {"perf_event_update_userpage, perf_event_context_sched_out",
     "map migrate disable reset one-cpu inherit inherit_stat fork"},
    {"ctx_resched, merge_sched_in", "pinned fill-cpu cpu-wide map", true},
    {"perf_rotate_context", "pinned fill-counters spin-long", true},
    {"group_can_go_on", "exclusive pinned disabled map spin-long", true},
    {"perf_group_attach, perf_event_open's choice of a context", "member disabled", true},
    {"the moving of a group to the hardware's context, in perf_event_open",
     "member close disable redirect sampled cpu-wide", true},
};

}  // namespace pmucheck::scenario
