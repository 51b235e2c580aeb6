# An eleventh choice of bugs that Linux once had, made by a model that had not seen the checks.
# A version is that of a stable release whose list of changes has the title. The others are from
# mainline: its log, the tip tree's commit mails, or a pull request.
reserved-field-ignored:
  commit: '"perf/core: Start rejecting the syscall with attr.__reserved_2 set", tip 2019'
  machine: arm
  symptom: an attribute with bits set in __reserved_2 opens, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, at: "attr->__reserved_2", instead: "(@ && !ON)"}
long-delta-negative:
  commit: '"ARM: 6205/1: perf: ensure counter delta is treated as unsigned", mainline 446a5a8b1eb9'
  machine: arm
  symptom: when a hardware counter advances by 2^31 or more between two updates, the step is taken as negative, so the count loses 2^32
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "u64 armpmu_event_update(", at: "local64_add(delta,", before: "if (ON && max_period == U32_MAX) delta = (s32)delta;"}
rings-never-charged:
  commit: '"perf_counter: fix the mlock accounting", mainline ebb3c4c4cb8'
  machine: arm
  symptom: each ring is tested against RLIMIT_MEMLOCK alone and never charged to it, so a user can map any number of them, instead of failing with EPERM
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "WARN_ON(!rb && event->rb);", before: "if (ON) { user_extra += extra; extra = 0; }"}
leader-starts-alone:
  commit: '"perf_counter: Put whole group on when enabling group leader", mainline 6751b71ea2c'
  machine: arm
  symptom: PERF_EVENT_IOC_ENABLE on the leader of a running task or a CPU starts only the leader, and its enabled members count nothing until the group is next scheduled in
  edits:
    - {file: kernel/events/core.c, within: "static void __perf_event_enable(", at: "ctx_resched(cpuctx, task_ctx, get_event_type(event));", instead: "{ bool lab_alone = ON && leader == event; if (lab_alone) perf_pmu_disable(ctx->pmu); @ if (lab_alone) { for_each_sibling_event(event, leader) event_sched_out(event, cpuctx, ctx); perf_pmu_enable(ctx->pmu); } }"}
cpu-count-of-current:
  commit: '"perf_counters: make software counters work as per-cpu counters", mainline 23a185ca8ab'
  machine: arm
  symptom: a CPU-wide count of page faults, context switches or migrations reads as the lifetime total of the task that is running on that CPU (imitated in read, and the crash of the task clock is left out)
  edits:
    - {file: kernel/events/core.c, within: "static void perf_swevent_read(", at: "{", after: "if (ON && !event->ctx->task && event->attr.type == PERF_TYPE_SOFTWARE) switch (event->attr.config) { case PERF_COUNT_SW_PAGE_FAULTS: local64_set(&event->count, current->min_flt + current->maj_flt); break; case PERF_COUNT_SW_CONTEXT_SWITCHES: local64_set(&event->count, current->nvcsw + current->nivcsw); break; case PERF_COUNT_SW_CPU_MIGRATIONS: local64_set(&event->count, current->se.nr_migrations); }"}
cpu-clock-loses-slice:
  commit: '"perf: Fix 0 count issue of cpu-clock", 6.17 stable'
  machine: arm
  symptom: cpu-clock is not updated when it is scheduled out or disabled, so it loses the time since it was last read, and a task that has exited reads 0
  edits:
    - {file: kernel/events/core.c, within: "static void cpu_clock_event_del(", at: "cpu_clock_event_stop(", before: "if (ON) perf_swevent_cancel_hrtimer(event); else"}
permissive-still-limited:
  commit: '"perf_counter: Allow mmap if paranoid checks are turned off", mainline 459ec28ab40'
  machine: arm
  symptom: with perf_event_paranoid at -1, a ring beyond the user's allowance and RLIMIT_MEMLOCK still fails with EPERM
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "perf_is_paranoid()", instead: "(ON || @)"}
exited-gains-time:
  commit: '"perf_events: Disable events when we detach them", mainline 2e2af50b1fa'
  machine: arm
  symptom: once the measured task has exited, the enabled time of its event goes on growing with each read, so it looks multiplexed (imitated, since 6.1 keeps its times in another way)
  edits:
    - {file: kernel/events/core.c, within: "\nperf_event_exit_event(struct", at: "perf_remove_from_context(event,", before: "if (ON && !parent_event && __perf_effective_state(event) >= PERF_EVENT_STATE_INACTIVE) event->attach_state |= 0x40000000;"}
    - {file: kernel/events/core.c, within: "static int perf_event_read(struct", at: "return ret;", before: "if (ON && state == PERF_EVENT_STATE_EXIT && (event->attach_state & 0x40000000)) { u64 lab_now = event->ctx->time + perf_clock() - event->ctx->timestamp; event->total_time_enabled += lab_now - event->tstamp; event->tstamp = lab_now; }"}
path-lacks-mount:
  commit: '"perf_counter: log full path names", mainline d3d21c412d8'
  machine: arm
  symptom: an MMAP record gives a file's path from the root of its own file system, without the mount point
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_mmap_event(", at: "file_path(file, buf,", instead: "ON ? dentry_path(file->f_path.dentry, buf, PATH_MAX - sizeof(u64)) : @"}
uprobe-address-is-ip:
  commit: '"uprobes/tracing: Don''t pass addr=ip to perf_trace_buf_submit()", the pull request for 3.10'
  machine: arm64
  symptom: a uprobe's samples have the instruction's address as their data address, instead of 0
  edits:
    - {file: kernel/events/core.c, within: "void perf_tp_event(", at: "hlist_for_each_entry_rcu(event, head,", after: "if (ON && (event->tp_event->flags & TRACE_EVENT_FL_UPROBE)) { data.addr = instruction_pointer(regs); data.sample_flags |= PERF_SAMPLE_ADDR; }"}
kprobe-raw-unpadded:
  commit: '"tracing/kprobes: Fix profiling alignment for perf_counter buffer", mainline 74ebb63e7cd'
  machine: arm64
  symptom: a kprobe's raw data is not padded, so the size of its samples is no multiple of 8, and the first one logs a WARNING
  edits:
    - {file: kernel/trace/trace_kprobe.c, within: "\nkprobe_perf_func(", at: "size -= sizeof(u32);", after: "if (ON) size = __size;"}
    - {file: kernel/trace/trace_kprobe.c, within: "\nkretprobe_perf_func(", at: "size -= sizeof(u32);", after: "if (ON) size = __size;"}
    - {file: kernel/events/core.c, within: "void perf_prepare_sample(", at: "raw->size = size", before: "if (ON) size = sum + sizeof(u32);"}
kprobe-address-is-ip:
  commit: '"tracing/kprobes: Don''t pass addr=ip to perf_trace_buf_submit()", the pull request for 3.11'
  machine: arm64
  symptom: a kprobe's samples have the instruction's address as their data address, instead of 0
  edits:
    - {file: kernel/events/core.c, within: "void perf_tp_event(", at: "hlist_for_each_entry_rcu(event, head,", after: "if (ON && (event->tp_event->flags & TRACE_EVENT_FL_KPROBE)) { data.addr = instruction_pointer(regs); data.sample_flags |= PERF_SAMPLE_ADDR; }"}
long-kprobe-name:
  commit: '"perf/core: Fix perf_kprobe_init()", a pull request of 2018'
  machine: arm64
  symptom: an event of the kprobe PMU whose function name is too long is looked up and fails with ENOENT, instead of E2BIG (the read beyond the name is left out)
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "int perf_kprobe_init(", at: "if (ret == KSYM_NAME_LEN)", before: "if (ON && ret == KSYM_NAME_LEN) func[--ret] = 0;"}
head-waits-for-wakeup:
  commit: '"perf_counter: uncouple data_head updates from wakeups", mainline c66de4a5be7'
  machine: arm
  symptom: data_head only advances at a wake-up or when the writer enters a new page, so the last records stay hidden, even after the event is disabled
  edits:
    - {file: kernel/events/ring_buffer.c, within: "static void perf_output_put_handle(", at: "WRITE_ONCE(rb->user_page->data_head,", before: "if (!ON || handle->wakeup != local_read(&rb->wakeup) || (head ^ (unsigned long)rb->user_page->data_head) >> PAGE_SHIFT)"}
skipped-syscall-no-exit:
  commit: '"ARM: 8802/1: Call syscall_trace_exit even when system call skipped", 4.4.203'
  machine: arm
  symptom: a syscall that a debugger skips by setting its number to -1 hits raw_syscalls:sys_enter but not sys_exit, and gives the debugger no stop at its exit
  edits:
    - {file: arch/arm/kernel/ptrace.c, within: "void syscall_trace_exit(", at: "audit_syscall_exit(regs);", before: "if (ON && syscall_get_nr(current, regs) == -1) return;"}
swap-leaves-page:
  commit: '"perf_counter: Complete counter swap", mainline 19d2e755436'
  machine: arm
  symptom: with inherit_stat, a switch between two tasks that share inherited events exchanges the counts but not the times, and does not refresh the mapped page, which keeps an old count and old times
  edits:
    - {file: kernel/events/core.c, within: "static void __perf_event_sync_stat(", at: "swap(event->total_time_enabled,", before: "if (ON) return;"}
long-uprobe-path:
  commit: '"perf/core: Fix perf_uprobe_init()", mainline 0eadcc7a7bc0'
  machine: arm64
  symptom: an event of the uprobe PMU whose path is too long fails with ENAMETOOLONG, instead of E2BIG (imitated, since the read beyond the path is left out)
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "int perf_uprobe_init(", at: "-E2BIG", instead: "(ON ? -ENAMETOOLONG : @)"}
name-lacks-terminator:
  commit: '"perf_counter: fix off task->comm by one", mainline 888fcee066a'
  machine: arm
  symptom: in COMM and MMAP records a name whose length is a multiple of 8 has no final NUL, and runs on into what follows
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_comm_event(", at: "strlen(comm)+1", instead: "@ - !!ON"}
    - {file: kernel/events/core.c, within: "static void perf_event_mmap_event(", at: "strlen(name)+1", instead: "@ - !!ON"}
slow-frequency-swings:
  commit: '"perf_counter: Fix frequency adjustment for < HZ", mainline 6a24ed6c608'
  machine: arm
  symptom: with a frequency below HZ, each tick without a sample halves the period, so the period swings and there are too many samples, about 40 a second for 20 (imitated, since the old adjustment is put beside that of 6.1)
  edits:
    - {file: kernel/events/core.c, within: "static void perf_adjust_freq_unthr_context(", at: "hwc = &event->hw;", after: "if (ON && event->attr.freq && event->attr.sample_freq && event->attr.sample_freq < HZ) { u64 lab_hits = min_t(u64, hwc->interrupts, 2 * max_samples_per_tick); hwc->sample_period += (s64)(1 + div64_u64(HZ * lab_hits * hwc->sample_period, event->attr.sample_freq) - hwc->sample_period) >> 1; if (hwc->interrupts != MAX_INTERRUPTS) hwc->interrupts = 0; }"}
    - {file: kernel/events/core.c, within: "static void perf_adjust_period(", at: "period = perf_calculate_period(", before: "if (ON && event->attr.sample_freq < HZ) return;"}
refused-breakpoint-keeps-slot:
  commit: '"hw_breakpoints: Release the bp slot if arch_validate_hwbkpt_settings() fails.", tip b23ff0e9330e'
  machine: arm
  symptom: each CPU-wide breakpoint that is refused as invalid keeps a slot until the next boot, so after a few of them valid ones fail with ENOSPC (those of a task are left out, since 6.1 would keep a pointer to the freed event)
  edits:
    - {file: kernel/events/hw_breakpoint.c, within: "int register_perf_hw_breakpoint(", at: "release_bp_slot(bp);", before: "if (!ON || bp->hw.target)"}
