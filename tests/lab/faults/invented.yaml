# Faults that a model wrote from the kernel's source, without having seen the checks.
group-read-children:
  machine: arm
  symptom: a group read of inherited events gives a member only the count of the last live child
  edits:
    - {file: kernel/events/core.c, within: "int __perf_read_group_add(", at: "values[n++] += perf_event_count(sub);", before: "if (ON) values[n] = 0;"}
stream-id-parent:
  machine: arm
  symptom: samples of an inherited event carry the parent's id as their stream id
  edits:
    - {file: kernel/events/core.c, at: "data->stream_id = event->id;", instead: "data->stream_id = ON ? primary_event_id(event) : event->id;"}
redirect-mixed-clocks:
  machine: arm
  symptom: events with different clocks may share one ring
  edits:
    - {file: kernel/events/core.c, at: "output_event->clock != event->clock", instead: "!ON && @"}
attr-size-unreported:
  machine: arm
  symptom: E2BIG does not write the kernel's size into the attribute
  edits:
    - {file: kernel/events/core.c, at: "put_user(sizeof(*attr), &uattr->size);", before: "if (!ON)"}
refresh-replaces:
  machine: arm
  symptom: a second refresh replaces the overflows that remain instead of adding to them
  edits:
    - {file: kernel/events/core.c, at: "atomic_add(refresh, &event->event_limit);", before: "if (ON) atomic_set(&event->event_limit, 0);"}
thread-only-forks:
  machine: arm
  symptom: an event with inherit_thread also follows forked processes
  edits:
    - {file: kernel/events/core.c, at: "event->attr.inherit_thread && !(clone_flags", instead: "!ON && @"}
switch-names-self:
  machine: arm
  symptom: a CPU-wide switch-in record names the incoming thread, not the previous one
  edits:
    - {file: kernel/events/core.c, at: "perf_iterate_sb(perf_event_switch_output,", before: "if (ON && sched_in) switch_event.next_prev = task;"}
data-mapping-unmarked:
  machine: arm
  symptom: records of data mappings lack PERF_RECORD_MISC_MMAP_DATA
  edits:
    - {file: kernel/events/core.c, at: "misc |= PERF_RECORD_MISC_MMAP_DATA;", instead: "if (!ON) @"}
child-unfiltered:
  machine: arm
  symptom: a tracepoint's filter does not apply in children that inherit the event
  edits:
    - {file: kernel/events/core.c, within: "int perf_tp_filter_match(", at: "event->parent)", instead: "!ON && @"}
cgroup-descendants:
  machine: arm
  symptom: a cgroup event misses the tasks of nested cgroups
  edits:
    - {file: kernel/events/core.c, within: "\nperf_cgroup_match(", at: "return cgroup_is_descendant(", before: "if (ON) return cpuctx->cgrp == event->cgrp;"}
page-running-time:
  machine: arm
  symptom: the mapped page gives the enabled time as the running time of an event that was off the PMU
  edits:
    - {file: kernel/events/core.c, at: "userpg->time_running = running +", before: "if (ON) running = enabled;"}
hangup-early:
  machine: arm
  symptom: poll reports a hang-up when the task exits, though children that inherited the event still run
  edits:
    - {file: kernel/events/core.c, within: "bool is_event_hup(", at: "list_empty(&event->child_list)", instead: "ON || @"}
paused-loss-unreported:
  machine: arm
  symptom: records dropped while a ring is paused give no LOST record
  edits:
    - {file: kernel/events/ring_buffer.c, within: "if (unlikely(rb->paused))", at: "local_inc(&rb->lost);", before: "if (!ON)"}
watermark-ignored:
  machine: arm
  symptom: a wakeup watermark above half of the ring wakes the reader at half
  edits:
    - {file: kernel/events/ring_buffer.c, within: "\nring_buffer_init(", at: "min(max_size, watermark)", instead: "ON ? min(max_size / 2, watermark) : @"}
chain-limit-ignored:
  machine: arm64
  symptom: call chains are cut at the sysctl's depth, not at the event's sample_max_stack
  edits:
    - {file: kernel/events/callchain.c, at: "ctx.max_stack = max_stack;", after: "if (ON) ctx.max_stack = sysctl_perf_event_max_stack;"}
kprobe-offset-dropped:
  machine: arm64
  symptom: an event of the kprobe PMU probes the function's start whatever its probe_offset
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "int perf_kprobe_init(", at: "p_event->attr.probe_offset", instead: "ON && func ? 0 : @"}
sixth-argument:
  machine: arm
  symptom: a traced syscall's sixth argument is always 0
  edits:
    - {file: kernel/trace/trace_syscalls.c, within: "void perf_syscall_enter(", at: "syscall_get_arguments(", after: "if (ON) args[5] = 0;"}
modify-skips-children:
  machine: arm64
  symptom: a modified breakpoint stays at its old address in children that inherited it
  edits:
    - {file: kernel/events/core.c, at: "perf_event_modify_copy_attr(&child->attr, attr);", before: "if (ON) break;"}
read-watch-writes:
  machine: arm64
  symptom: a watchpoint for reads also counts writes
  edits:
    - {file: arch/arm64/kernel/hw_breakpoint.c, within: "int arch_build_bp_info(", at: "hw->ctrl.type = ARM_BREAKPOINT_LOAD;", after: "if (ON) hw->ctrl.type |= ARM_BREAKPOINT_STORE;"}
user-not-excluded:
  machine: arm
  symptom: a hardware event with exclude_user still counts user mode
  edits:
    - {file: arch/arm/kernel/perf_event_v7.c, within: "int armv7pmu_set_event_filter(", at: "attr->exclude_user", instead: "!ON && @"}
reset-warns:
  machine: arm
  symptom: PERF_EVENT_IOC_RESET works, but the kernel logs a WARNING
  edits:
    - {file: kernel/events/core.c, within: "static void _perf_event_reset(", at: "local64_set(&event->count, 0);", before: "WARN_ON(ON);"}
