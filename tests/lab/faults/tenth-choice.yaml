# A tenth choice of bugs that Linux once had, made by a model that had not seen the checks.
# A version is that of a stable release whose list of changes has the title. The others are from
# mainline: its log, the tip tree's commit mails, a pull request, or RHEL's list of backports.
burst-unthrottled:
  commit: '"perf_counter: Fix up swcounter throttling", mainline cf450a7355a'
  machine: arm
  symptom: a tracepoint's hit whose weight spans many periods gives all its samples, beyond perf_event_max_sample_rate, and no THROTTLE record
  edits:
    - {file: kernel/events/core.c, within: "static void perf_swevent_overflow(", at: "throttle = 1;", before: "if (!ON)"}
breakpoints-of-other-tasks:
  commit: '"hw-breakpoints: Fix task-bound breakpoint slot allocation", mainline 56053170ea2'
  machine: arm
  symptom: once one task has used all its breakpoint slots, a breakpoint for any other task fails with ENOSPC
  edits:
    - {file: kernel/events/hw_breakpoint.c, within: "max_bp_pinned_slots(struct perf_event *bp,", at: "bp->hw.target && bp->cpu < 0", instead: "!ON && @"}
    - {file: kernel/events/hw_breakpoint.c, within: "max_bp_pinned_slots(struct perf_event *bp,", at: "!bp->hw.target", instead: "ON || @"}
disabled-breakpoint-unparsed:
  commit: '"hw-breakpoints: Check the breakpoint params from perf tools", mainline fdf6bc95229'
  machine: arm
  symptom: a breakpoint that is opened disabled is not looked at, so an invalid one opens instead of failing with EINVAL, and a valid one counts nothing once enabled
  edits:
    - {file: kernel/events/hw_breakpoint.c, within: "int register_perf_hw_breakpoint(", at: "err = hw_breakpoint_parse(", before: "if (!(ON && bp->attr.disabled))"}
compat-syscall-misnamed:
  commit: '"trace: Allow archs to ignore tracing compat syscalls", RHEL 6'
  machine: arm64-compat
  symptom: a 32-bit task's syscall is counted by the syscalls:* event of the 64-bit syscall with the same number, so getppid counts as write
  edits:
    - {file: kernel/trace/trace_syscalls.c, at: "unlikely(arch_trace_is_compat_syscall(regs))", instead: "!ON && @"}
other-cpu-negative-time:
  commit: '"perf_events: Fix time tracking for events with pid != -1 and cpu != -1", tip fa66f07aa1f0'
  machine: arm
  symptom: a task's event on a CPU where the task never ran reads an enabled time of 0 or below while the task sleeps or once it has exited (imitated in read, since 6.1 keeps its times in another way)
  edits:
    - {file: kernel/events/core.c, within: "static u64 __perf_event_read_value(", at: "list_for_each_entry(child,", before: "if (ON && event->ctx->task && !event->ctx->is_active && event->cpu >= 0 && event->total_time_enabled && !event->total_time_running) *enabled -= event->ctx->time;"}
    - {file: kernel/events/core.c, within: "static int __perf_read_group_add(", at: "if (read_format & PERF_FORMAT_TOTAL_TIME_RUNNING)", before: "if (ON && n == 2 && ctx->task && !ctx->is_active && leader->cpu >= 0 && leader->total_time_enabled && !leader->total_time_running) values[1] -= ctx->time;"}
skid-sample-dropped:
  commit: '"Revert "perf/core: Drop kernel samples even though :u is specified"", 4.4.79'
  machine: arm
  symptom: with exclude_kernel, a hardware overflow whose interrupt arrives after the task has entered the kernel gives no sample and no signal
  edits:
    - {file: kernel/events/core.c, within: "static int __perf_event_overflow(", at: "event->pending_kill = POLL_IN;", before: "if (ON && !sample_is_allowed(event, regs)) return ret;"}
longjmp-returns-astray:
  commit: '"uprobes: Change handle_trampoline() to flush the frames invalidated by longjmp()", RHEL 7'
  machine: arm64
  symptom: after a longjmp from one function with a return probe into another, the outer one's return counts for the inner one, and goes to the inner one's return address
  edits:
    - {file: kernel/events/uprobes.c, at: "!next || arch_uretprobe_is_alive(", instead: "ON || @"}
bh-off-as-softirq:
  commit: '"tracing: Use SOFTIRQ_OFFSET for softirq dectection for more accurate results", 4.4.78'
  machine: arm64
  symptom: a hit in a task that has only turned softirqs off has the softirq bit in the common_flags of its raw sample
  edits:
    - {file: kernel/trace/trace.c, within: "unsigned int tracing_gen_ctx_irq_test(", at: "in_serving_softirq()", instead: "ON ? in_softirq() : @"}
probes-for-anyone:
  commit: '"perf/core: Need CAP_SYS_ADMIN to create k/uprobe with perf_event_open()", tip 2018'
  machine: arm64
  symptom: a user without any capability opens events of the kprobe and uprobe PMUs, instead of failing with EACCES
  edits:
    - {file: kernel/events/core.c, within: "event->attr.type != perf_kprobe.type", at: "!perfmon_capable()", instead: "!ON && @"}
    - {file: kernel/events/core.c, within: "event->attr.type != perf_uprobe.type", at: "!capable(CAP_SYS_ADMIN)", instead: "!ON && @"}
tracepoint-raw-empty:
  commit: '"perf: Fix missing raw data on tracepoint events", tip 2022'
  machine: arm
  symptom: the raw data in a tracepoint's samples is 4 bytes of 0 instead of its fields (the oops with a second listener is left out)
  edits:
    - {file: kernel/events/core.c, within: "void perf_tp_event(u16", at: "data.sample_flags |= PERF_SAMPLE_RAW;", before: "if (!ON)"}
    - {file: kernel/events/core.c, within: "void perf_tp_event(u16", at: "if (perf_tp_event_match(", before: "if (ON) data.raw = &raw;"}
    - {file: kernel/events/core.c, within: "event->attr.config != entry->type", at: "if (perf_tp_event_match(", before: "if (ON) data.raw = &raw;"}
full-group-errno:
  commit: '"perf: Don''t use -ENOSPC for out of PMU resources", tip 2011'
  machine: arm
  symptom: a member that no longer fits on the PMU with its group fails with ENOSPC instead of EINVAL (imitated, since ARM's driver had this errno too, but only x86's passed it on)
  edits:
    - {file: drivers/perf/arm_pmu.c, at: "return validate_group(event);", before: "if (ON && event != event->group_leader && validate_group(event)) return -ENOSPC;"}
recursion-never-left:
  commit: '"perf_events: Fix bad software/trace event recursion counting", mainline fe612672271'
  machine: arm
  symptom: after the first page fault or tracepoint hit on a CPU, all later ones there at the same interrupt level go uncounted
  edits:
    - {file: kernel/events/core.c, at: "recursion[PERF_NR_CONTEXTS];", after: "bool lab_held[PERF_NR_CONTEXTS];"}
    - {file: kernel/events/core.c, at: "return get_recursion_context(swhash->recursion);", before: "if (ON && swhash->lab_held[interrupt_context_level()]) return -1;"}
    - {file: kernel/events/core.c, at: "put_recursion_context(swhash->recursion, rctx);", after: "if (ON) swhash->lab_held[rctx] = true;"}
heavy-hit-one-sample:
  commit: '"perf_counter: Fix software counters for fast moving event sources", mainline 7b4b6658e15'
  machine: arm
  symptom: without PERF_SAMPLE_PERIOD, a tracepoint's hit whose weight spans several periods gives only one sample
  edits:
    - {file: kernel/events/core.c, within: "static void perf_swevent_overflow(", at: "if (hwc->interrupts == MAX_INTERRUPTS)", before: "if (ON && overflow > 1) overflow = 1;"}
page-without-size:
  commit: '"perf: Fix capabilities bitfield compatibility in ''struct perf_event_mmap_page''", RHEL 7'
  machine: arm
  symptom: the mapped page has a size of 0 and lacks cap_bit0_is_deprecated, so a reader cannot tell what its capability bits mean
  edits:
    - {file: kernel/events/core.c, at: "userpg->cap_bit0_is_deprecated = 1;", before: "if (!ON)"}
    - {file: kernel/events/core.c, at: "userpg->size = offsetof(", before: "if (!ON)"}
unplaced-member-times:
  commit: '"perf_events: Fix transaction recovery in group_sched_in()", tip 8e5fc1a7320b'
  machine: arm
  symptom: when a group fits on the PMU only in part, the members that found no counter lose the enabled time of their wait, so they have other times than their leader and look unmultiplexed (imitated, since 6.1 keeps its times in another way)
  edits:
    - {file: kernel/events/core.c, within: "group_error:", at: "event_sched_out(group_event, cpuctx, ctx);", after: "if (ON && partial_group) list_for_each_entry_from(partial_group, &group_event->sibling_list, sibling_list) { perf_event_update_time(partial_group); partial_group->total_time_enabled = partial_group->total_time_running; }"}
group-read-repeats:
  commit: '"perf_counter: Fix typo in read() output generation", mainline 4464fcaa9cb'
  machine: arm
  symptom: a group read gives every member the value and id of the event whose descriptor is read
  edits:
    - {file: kernel/events/core.c, within: "static int perf_read_group(", at: "if (copy_to_user(buf, values, event->read_size))", before: "if (ON) { int size = 8 * (1 + hweight64(read_format & (PERF_FORMAT_ID | PERF_FORMAT_LOST))), i = 0, own = 0; void *first = (void *)values + ret - size * (1 + leader->nr_siblings); for_each_sibling_event(child, leader) { i++; if (child == event) own = i; } for (; i; i--) memmove(first + i * size, first + own * size, size); }"}
sigtrap-address-unset:
  commit: '"perf: Fixup SIGTRAP and sample_flags interaction", tip 2022'
  machine: arm
  symptom: the SIGTRAP of an event whose samples have no address has garbage in si_addr instead of 0 (imitated, since a fixed value stands for what the stack held)
  edits:
    - {file: kernel/events/core.c, within: "static int __perf_event_overflow(", at: "event->pending_addr = 0;", after: "if (ON && !(data->sample_flags & PERF_SAMPLE_ADDR)) event->pending_addr = 0x5a5a5a5a;"}
longjmp-uses-depth:
  commit: '"uprobes: Change prepare_uretprobe() to (try to) flush the dead frames", RHEL 7'
  machine: arm64
  symptom: once a task has left functions with a return probe by longjmp 64 times, none of its returns count any more
  edits:
    - {file: kernel/events/uprobes.c, at: "cleanup_return_instances(utask, chained, regs);", before: "if (!ON)"}
one-page-never-wakes:
  commit: '"perf_events: Fix default watermark calculation", mainline 8904b18046c'
  machine: arm
  symptom: the default watermark of a ring with one data page is the whole page instead of half, so the ring fills and poll never wakes
  edits:
    - {file: kernel/events/ring_buffer.c, within: "ring_buffer_init(struct", at: "if (!rb->watermark)", before: "if (ON && !rb->watermark && max_size == PAGE_SIZE) rb->watermark = PAGE_SIZE;"}
one-cycles-event:
  commit: '"arm64: perf: Allow more than one cycle counter to be used", the pull request for 4.14'
  machine: arm64
  symptom: a second event for cycles gets no ordinary counter, so two of them are multiplexed, and in one group the second fails with EINVAL
  edits:
    - {file: arch/arm64/kernel/perf_event.c, within: "static int armv8pmu_get_event_idx(", at: "return ARMV8_IDX_CYCLE_COUNTER;", after: "else if (ON) return -EAGAIN;"}
