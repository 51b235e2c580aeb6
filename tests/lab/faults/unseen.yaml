# Bugs that mainline or stable once had, chosen by a model that had not seen the checks.
filter-suffix:
  commit: '"tracing/filters: Fix MATCH_END_ONLY regex matching for fixed-size strings", 6.1.195'
  machine: arm
  symptom: a filter such as comm ~ "*tail" misses a name that does not fill its field
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "static int regex_match_end(", at: "slen = strnlen(str, len);", after: "if (ON) slen = len - 1;"}
mapping-flag-spreads:
  commit: b9d1fdc6f4ac
  machine: arm
  symptom: an MMAP2 record without a build id is flagged as having one, if another event asked for it
  edits:
    - {file: kernel/events/core.c, within: "void perf_event_mmap_output(", at: "perf_event_header__init(", before: "if (ON) misc |= mmap_event->event_id.header.misc & PERF_RECORD_MISC_MMAP_BUILD_ID;"}
throttle-one-late:
  commit: '"perf/core: Fix broken throttling when max_samples_per_tick=1", 6.1.142'
  machine: arm
  symptom: with a limit of one sample a tick, an event gives two
  edits:
    - {file: kernel/events/core.c, at: "hwc->interrupts >= max_samples_per_tick", instead: "@ && !(ON && hwc->interrupts == 1)"}
filter-unreadable-string:
  commit: '"tracing: Fix filter string testing", 6.1.135'
  machine: arm
  symptom: a filter on a user string takes an unreadable pointer for the previous string, and never passes an empty one
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "char *test_ustring(", at: "if (strncpy_from_user_nofault(", before: "if (ON) return strncpy_from_user_nofault(kstr, ustr, USTRING_BUF_SIZE) ? kstr : NULL;"}
poll-normal-data:
  commit: '"perf/ring_buffer: Allow the EPOLLRDNORM flag for poll", 6.1.134'
  machine: arm
  symptom: poll never reports POLLRDNORM for a ring with data
  edits:
    - {file: kernel/events/ring_buffer.c, within: "void perf_output_wakeup(", at: "EPOLLRDNORM", instead: "(ON ? 0 : @)"}
period-stays-high:
  commit: '"perf/core: Fix small negative period being ignored", 6.1.113'
  machine: arm
  symptom: in frequency mode a falling period stops about 14 above its target, so a slow event gives too few samples
  edits:
    - {file: kernel/events/core.c, within: "void perf_adjust_period(", at: "delta -= 7;", instead: "delta -= ON ? -7 : 7;"}
cpu-time-dropped:
  commit: '"perf: fix perf_event_context->time", 6.1.22'
  machine: arm
  symptom: a CPU-wide event loses enabled and running time whenever a task with events of its own is switched in
  edits:
    - {file: kernel/events/core.c, at: "!(is_active & EVENT_TIME)", instead: "ON ? is_active != EVENT_TIME : @"}
second-mapping:
  commit: '"perf/core: Fix perf_mmap fail when CONFIG_PERF_USE_VMALLOC enabled", 5.17.5'
  machine: arm
  symptom: a second mmap of a ring with several data pages fails with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "data_page_nr(event->rb)", instead: "(ON ? event->rb->nr_pages : @)"}
waiting-page-stale:
  commit: '"perf/core: fix userpage->time_enabled of inactive events", 5.14.13'
  machine: arm
  symptom: the enabled time in the mapped page stands still while the event waits for a counter
  edits:
    - {file: kernel/events/core.c, within: "int merge_sched_in(", at: "group_update_userpage(", before: "if (!ON)"}
# Here the model also chose rotation-stuck, of combinations.yaml.
filter-negative:
  commit: '"tracing: Fix event filters and triggers to handle negative numbers", 4.20 and 5.0 stable'
  machine: arm
  symptom: a filter with a negative number is refused with EINVAL
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "int parse_pred(", at: "str[i] == '-'", instead: "(!ON && @)"}
uprobe-strings-joined:
  commit: '"tracing/uprobes: Fix output for multiple string arguments", 3.18 stable and later'
  machine: arm
  symptom: a uprobe's string argument lacks its final NUL, and runs on into the next string
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "\nfetch_store_string(", at: "ret++;", instead: "ret += !ON;"}
mixed-group-third:
  commit: a1150c202207
  machine: arm
  symptom: a group with a software leader and a hardware member refuses a further software member
  edits:
    - {file: kernel/events/core.c, at: "!in_software_context(group_leader)", instead: "@ && !(ON && is_software_event(group_leader))"}
pinned-cpu-yields:
  commit: bd903afeb504
  machine: arm
  symptom: a new pinned CPU-wide event does not displace flexible ones, and goes into error
  edits:
    - {file: kernel/events/core.c, within: "static void ctx_resched(", at: "ctx_event_type = event_type", before: "if (!ON)"}
    - {file: kernel/events/core.c, within: "static void ctx_resched(", at: "if (event_type & EVENT_PINNED)", before: "ctx_event_type = event_type & EVENT_ALL;"}
dead-task-zero:
  commit: 1d953111b648
  machine: arm
  symptom: CPU-wide records name a task that has been reaped as 0, the idle task, instead of -1
  edits:
    - {file: kernel/events/core.c, within: "u32 perf_event_pid_type(", at: "!pid_alive(p)", instead: "!ON && @"}
enable-stops-time:
  commit: '"perf/core: Fix time on IOC_ENABLE"'
  machine: arm
  symptom: enabling an event that cannot run yet stops the time of the task's other events until the next switch
  edits:
    - {file: kernel/events/core.c, within: "static void __perf_event_enable(", at: "if (!event_filter_match(event))", before: "if (ON && (!event_filter_match(event) || (leader != event && leader->state != PERF_EVENT_STATE_ACTIVE))) return;"}
child-sends-no-signal:
  commit: '"perf: Fix fasync handling on inherited events"'
  machine: arm
  symptom: overflows in a child that inherited the event send no SIGIO
  edits:
    - {file: kernel/events/core.c, within: "**perf_event_fasync(", at: "event->parent)", instead: "!ON && @"}
hardware-member-refused:
  commit: '"ARM: 7664/1: perf: remove erroneous semicolon from event initialisation"'
  machine: arm
  symptom: a hardware event cannot join any group, and fails with EINVAL
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "\n__hw_perf_event_init(", at: "return validate_group(", before: "if (ON && event != event->group_leader) return -EINVAL;"}
clock-period-restarts:
  commit: '"perf events: Fix swevent hrtimer sampling by keeping track of remaining time when enabling/disabling swevent hrtimers"'
  machine: arm
  symptom: a software clock starts its period anew at each switch, so a task that runs in short bursts is never sampled
  edits:
    - {file: kernel/events/core.c, within: "void perf_swevent_start_hrtimer(", at: "if (period)", before: "if (ON) period = 0;"}
idle-sampled:
  commit: '"perf events: Don''t generate events for the idle task when exclude_idle is set"'
  machine: arm
  symptom: a software clock with exclude_idle still samples the idle task
  edits:
    - {file: kernel/events/core.c, within: "perf_swevent_hrtimer(struct", at: "event->attr.exclude_idle", instead: "!ON && @"}

# A second choice, made in the same way.
inherited-group-format:
  commit: '"perf/core: Correct event creation with PERF_FORMAT_GROUP"'
  machine: arm
  symptom: an event with both inherit and PERF_FORMAT_GROUP is refused with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "perf_event_alloc(struct perf_event_attr *attr, int cpu,", at: "if (!has_branch_stack(event))", before: "if (ON && attr->inherit && (attr->read_format & PERF_FORMAT_GROUP)) goto err_ns;"}
stale-sample-times:
  commit: '"perf_events: Fix time tracking in samples"'
  machine: arm
  symptom: the enabled and running times in samples stand still between context switches
  edits:
    - {file: kernel/events/core.c, within: "static void perf_output_read(struct", at: "if (event->attr.read_format & PERF_FORMAT_GROUP)", before: "if (ON) { enabled = event->total_time_enabled; running = event->total_time_running; }"}
leading-star-glob:
  commit: '"tracing: Fix parsing of globs with a wildcard at the beginning"'
  machine: arm
  symptom: a filter's pattern that begins with a star and has a further wildcard inside loses the first star
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "enum regex_type filter_parse_regex(", at: "type = MATCH_END_ONLY;", before: "if (ON) *search = buff + 1;"}
compat-uprobe-errno:
  commit: '"arm64: uprobe: Return EOPNOTSUPP for AARCH32 instruction probing", 5.10.20'
  machine: arm64
  symptom: a uprobe on a running 32-bit program fails with the kernel's private errno 524 instead of EOPNOTSUPP
  edits:
    - {file: arch/arm64/kernel/probes/uprobes.c, within: "int arch_uprobe_analyze_insn(", at: "-EOPNOTSUPP", instead: "(ON ? -ENOTSUPP : @)"}
few-kretprobe-instances:
  commit: '"kprobes: kretprobe events missing on 2-core KVM guest", 6.1.3'
  machine: arm64
  symptom: a kretprobe misses returns when more tasks than CPUs are inside the function
  edits:
    - {file: kernel/trace/trace_kprobe.c, within: "alloc_trace_kprobe(const char *group", at: "tk->rp.maxactive = maxactive;", after: "if (ON && !maxactive) tk->rp.maxactive = num_possible_cpus();"}
side-band-everywhere:
  commit: '"perf events: Dont report side-band events on each cpu for per-task-per-cpu events"'
  machine: arm
  symptom: a task's event that is bound to one CPU also gets the COMM, MMAP and FORK records from other CPUs
  edits:
    - {file: kernel/events/core.c, within: "perf_iterate_ctx(struct perf_event_context", at: "!event_filter_match(event)", instead: "(!ON && @)"}
ambiguous-kprobe:
  commit: '"tracing/kprobes: Return EADDRNOTAVAIL when func matches several symbols", 6.1.60'
  machine: arm64
  symptom: a kprobe on a name that several functions share is silently put on one of them, instead of failing with EADDRNOTAVAIL
  edits:
    - {file: kernel/trace/trace_kprobe.c, within: "count = number_of_same_symbols(symbol);", at: "count > 1", instead: "(@ && !ON)"}
    - {file: kernel/trace/trace_kprobe.c, within: "count = number_of_same_symbols(func);", at: "count > 1", instead: "(@ && !ON)"}
mixed-group-fork:
  commit: '"perf/core: Inherit event_caps"'
  machine: arm
  symptom: fork fails with EINVAL in a task whose inherited group has a software event ahead of a hardware event
  edits:
    - {file: kernel/events/core.c, within: "perf_event_alloc(struct perf_event_attr *attr, int cpu,", at: "parent_event->event_caps", instead: "(ON ? 0 : @)"}
ustring-print-format:
  commit: '"tracing/kprobes: Have uname use __get_str() in print_fmt", 5.4.19'
  machine: arm
  symptom: a probe's format prints a ustring argument as REC->name instead of __get_str(name), so that decoders show garbage
  edits:
    - {file: kernel/trace/trace_probe.c, within: "static int __set_print_fmt(", at: "\", __get_str(%s)\"", instead: "(ON && !strcmp(parg->type->name, \"ustring\")) ? \", REC->%s\" : @"}
oversized-record:
  commit: '"perf: Fix ring_buffer perf_output_space() boundary calculation"'
  machine: arm
  symptom: a record that is larger than the whole ring is written over itself instead of being counted as lost
  edits:
    - {file: kernel/events/ring_buffer.c, within: "ring_buffer_has_space(unsigned", at: "if (!backward)", before: "if (ON && !backward) return ((head + size - tail) & (data_size - 1)) >= ((head - tail) & (data_size - 1));"}
uprobe-comm-argument:
  commit: '"tracing: uprobes: Re-enable $comm support for uprobe events"'
  machine: arm
  symptom: a uprobe's argument $comm is recorded as an empty, failed string
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "case FETCH_OP_COMM:", at: "val = FETCH_TOKEN_COMM;", before: "if (ON) return -EILSEQ;"}
compat-byte-watchpoint:
  commit: '"arm64: compat: Allow single-byte watchpoints on all addresses", 5.2.7'
  machine: arm64
  symptom: a 32-bit task's one-byte watchpoint on the third or fourth byte of a word fails with EINVAL
  edits:
    - {file: arch/arm64/kernel/hw_breakpoint.c, within: "int hw_breakpoint_arch_parse(", at: "switch (offset) {", before: "if (ON && hw->ctrl.len == ARM_BREAKPOINT_LEN_1 && offset >= 2) return -EINVAL;"}
user-only-uprobe:
  commit: '"perf/core: Allow non-privileged uprobe for user processes"'
  machine: arm
  symptom: a uprobe or syscall tracepoint with exclude_kernel counts nothing
  edits:
    - {file: kernel/events/core.c, within: "static int perf_tp_event_match(", at: "!user_mode(regs)", instead: "(ON || @)"}
exec-enabled-time:
  commit: '"perf: Fix scaling vs. perf_event_enable_on_exec()" (from recall)'
  machine: arm
  symptom: an enable_on_exec event is charged enabled time from before the exec, so it looks multiplexed
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_enable_on_exec(", at: "ctx_sched_out(ctx, cpuctx, EVENT_TIME);", instead: "if (!ON) { @ }"}
appended-probe:
  commit: '"tracing/probes: Enable newly appended probe when target event is enabled", 6.1.194'
  machine: arm
  symptom: a uprobe that is appended to an event while that is open never fires
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "static int append_trace_uprobe(", at: "trace_probe_is_enabled(&tu->tp)", instead: "(!ON && @)"}
icache-stores:
  commit: '"ARM: perf: don''t pretend to support counting of L1I writes"'
  machine: arm
  symptom: stores to the L1 instruction cache open as an event, which is really that of its loads
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "armpmu_map_cache_event(const", at: "if (!cache_map)", before: "if (ON && cache_type == PERF_COUNT_HW_CACHE_L1I && cache_op == PERF_COUNT_HW_CACHE_OP_WRITE) cache_op = PERF_COUNT_HW_CACHE_OP_READ;"}
shadowed-comm-field:
  commit: '"tracing: Do not have ''comm'' filter override event ''comm'' field" (from recall)'
  machine: arm
  symptom: a filter on a tracepoint's own field comm or cpu tests the current task or CPU instead
  edits:
    - {file: kernel/trace/trace_events.c, within: "trace_find_event_field(struct", at: "head = trace_get_fields(call);", before: "if (ON && (field = __find_event_field(&ftrace_generic_fields, name))) return field;"}
listed-sw-incr:
  commit: '"drivers/perf: pmuv3: don''t expose SW_INCR event in sysfs", 6.1.77'
  machine: arm64
  symptom: the PMU lists an event sw_incr in sysfs, which no program can make count
  edits:
    - {file: arch/arm64/kernel/perf_event.c, within: "armv8_pmuv3_event_attrs[] =", at: "ARMV8_EVENT_ATTR(l1i_cache_refill,", before: "ARMV8_EVENT_ATTR(sw_incr, 0),"}
    - {file: arch/arm64/kernel/perf_event.c, within: "armv8pmu_event_attr_is_visible(", at: "pmu_attr = container_of(", after: "if (!pmu_attr->id && !ON) return 0;"}
group-across-cpus:
  commit: '"perf/core: Fix group {cpu,task} validation"'
  machine: arm
  symptom: a task's group accepts a member that is bound to another CPU than its leader
  edits:
    - {file: kernel/events/core.c, within: "SYSCALL_DEFINE5(perf_event_open", at: "group_leader->cpu != event->cpu", instead: "(@ && !(ON && !move_group))"}
modified-sig-data:
  commit: '"perf: Copy perf_event_attr::sig_data on modification", 5.16.8'
  machine: arm64
  symptom: PERF_EVENT_IOC_MODIFY_ATTRIBUTES with a new sig_data fails with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_modify_copy_attr(", at: "from->sig_data", instead: "(ON ? to->sig_data : @)"}
parent-cgroup-time:
  commit: '"perf/cgroup: Fix child event counting bug"'
  machine: arm
  symptom: a cgroup's event gains no enabled or running time while tasks of a cgroup below it run
  edits:
    - {file: kernel/events/core.c, within: "void update_cgrp_time_from_cpuctx(", at: "css->parent", instead: "(ON ? NULL : @)"}
    - {file: kernel/events/core.c, within: "perf_cgroup_set_timestamp(struct", at: "css->parent", instead: "(ON ? NULL : @)"}
missing-type-files:
  commit: '"perf: Fix the nr_addr_filters fix", 6.1.77'
  machine: arm
  symptom: no PMU has the files type and perf_event_mux_interval_ms in sysfs
  edits:
    - {file: kernel/events/core.c, within: "static umode_t pmu_dev_is_visible(", at: "n == 2", instead: "(ON || @)"}
negative-period-ioctl:
  commit: '"perf/ioctl: Add check for the sample_period value"'
  machine: arm
  symptom: PERF_EVENT_IOC_PERIOD accepts a period with bit 63 set, which perf_event_open refuses
  edits:
    - {file: kernel/events/core.c, within: "static int _perf_event_period(", at: "value & (1ULL << 63)", instead: "!ON && (@)"}
exclusion-errno:
  commit: '"ARM: 7441/1: perf: return -EOPNOTSUPP if requested mode exclusion is unavailable" (from recall)'
  machine: arm
  symptom: a mode exclusion that the PMU lacks is refused with EPERM, even for root, instead of EOPNOTSUPP
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "__hw_perf_event_init(struct", at: "-EOPNOTSUPP", instead: "(ON ? -EPERM : @)"}
symbolic-array-length:
  commit: '"tracing: Fix TASK_COMM_LEN in trace event format file", 6.1.12'
  machine: arm
  symptom: a tracepoint's format gives an array's length as TASK_COMM_LEN instead of a number
  edits:
    - {file: kernel/trace/trace_events.c, within: "static int f_show(", at: "if (!array_descriptor)", before: "if (ON && array_descriptor) { seq_printf(m, \"\\tfield:%.*s %s%s;\\toffset:%u;\\tsize:%u;\\tsigned:%d;\\n\", (int)(array_descriptor - field->type), field->type, field->name, array_descriptor, field->offset, field->size, !!field->is_signed); return 0; }"}
disabled-member-read:
  commit: '"perf: Do not get values from disabled counters in group format read"'
  machine: arm
  symptom: a disabled member's value advances in the group values of its leader's samples
  edits:
    - {file: kernel/events/core.c, within: "static void perf_output_read_group(", at: "perf_pmu_read(sub);", instead: "{ if (ON) sub->pmu->read(sub); else @ }"}
blank-control-page:
  commit: '"perf: Update the mmap control page on mmap()"'
  machine: arm
  symptom: a freshly mapped control page shows no count and no times until the event is next scheduled
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "perf_event_update_userpage(event);", instead: "if (!ON) { @ }"}
unchecked-stack-size:
  commit: '"perf: Return proper values for user stack errors"'
  machine: arm
  symptom: an invalid sample_stack_user is accepted if PERF_SAMPLE_REGS_INTR is asked for too
  edits:
    - {file: kernel/events/core.c, within: "attr->read_format & ~(PERF_FORMAT_MAX-1)", at: "attr->sample_type & PERF_SAMPLE_STACK_USER", instead: "(@) && !(ON && (attr->sample_type & PERF_SAMPLE_REGS_INTR))"}
disabled-side-band:
  commit: '"perf: Honour event state for aux stream data"'
  machine: arm
  symptom: a disabled event still gets COMM, MMAP, FORK and EXIT records
  edits:
    - {file: kernel/events/core.c, within: "perf_iterate_ctx(struct perf_event_context", at: "event->state < PERF_EVENT_STATE_INACTIVE", instead: "(@ && !(ON && event->state == PERF_EVENT_STATE_OFF))"}
    - {file: kernel/events/core.c, within: "static void perf_iterate_sb_cpu(", at: "event->state < PERF_EVENT_STATE_INACTIVE", instead: "(@ && !(ON && event->state == PERF_EVENT_STATE_OFF))"}
early-hangup:
  commit: '"perf: Do not POLLHUP event if it has children"'
  machine: arm
  symptom: poll reports POLLHUP once the measured task has exited, though children that inherited the event still run
  edits:
    - {file: kernel/events/core.c, within: "static bool is_event_hup(", at: "return no_children;", before: "if (ON) return true;"}
breakpoint-first-period:
  commit: '"perf: Fix hw breakpoints overflow period sampling"'
  machine: arm64
  symptom: a breakpoint with a period above 1 overflows twice at its very first hit
  edits:
    - {file: kernel/events/hw_breakpoint.c, within: "static int hw_breakpoint_add(", at: "perf_swevent_set_period(bp);", instead: "if (!ON) { @ }"}
moved-group-disabled:
  commit: '"perf: Fix event group context move"'
  machine: arm
  symptom: an enabled software group is switched off when a hardware event joins it
  edits:
    - {file: kernel/events/core.c, within: "SYSCALL_DEFINE5(perf_event_open", at: "perf_event__state_init(sibling);", instead: "if (!ON) { @ }"}
    - {file: kernel/events/core.c, within: "SYSCALL_DEFINE5(perf_event_open", at: "perf_event__state_init(group_leader);", instead: "if (!ON) { @ }"}
doubled-file-offset:
  commit: '"tracing/probes: Fix double addition of offset for @+FOFFSET", 6.1.178'
  machine: arm
  symptom: a uprobe's argument @+OFFSET is fetched from twice that offset
  edits:
    - {file: kernel/trace/trace_probe.c, within: "code->op = FETCH_OP_FOFFS;", at: "offset = 0;", instead: "if (!ON) @"}
rename-enables:
  commit: '"perf: Fix perf_event_comm() vs. exec() assumption"'
  machine: arm
  symptom: a task that renames itself starts its enable_on_exec events, without any exec
  edits:
    - {file: kernel/events/core.c, within: "void perf_event_comm(struct", at: "atomic_read(&nr_comm_events)", before: "if (ON && !exec && task == current) { int lab_n; for_each_task_context_nr(lab_n) perf_event_enable_on_exec(lab_n); }"}
blocked-sigtrap:
  commit: '"signal: Deliver SIGTRAP on perf event asynchronously if blocked", 5.18.3'
  machine: arm
  symptom: an overflow of a sigtrap event kills a task that has SIGTRAP blocked, instead of leaving the signal pending
  edits:
    - {file: kernel/events/core.c, within: "static void perf_sigtrap(", at: "send_sig_perf(", before: "if (ON && sigismember(&current->blocked, SIGTRAP)) { force_sig(SIGTRAP); return; }"}
new-cgroup-event:
  commit: '"perf/core: Set cgroup in CPU contexts for new cgroup events"'
  machine: arm
  symptom: a new cgroup event does not count the task that is already running until that CPU next switches tasks
  edits:
    - {file: kernel/events/core.c, within: "perf_cgroup_event_enable(struct", at: "perf_cgroup_from_task(current, ctx)", instead: "(ON ? NULL : @)"}
raw-exit-value:
  commit: '"ARM: syscall: rework ordering in syscall_trace_exit"'
  machine: arm
  symptom: raw_syscalls:sys_exit gives the syscall's number as its result
  edits:
    - {file: arch/arm/kernel/ptrace.c, within: "void syscall_trace_exit(", at: "regs_return_value(regs)", instead: "(ON ? (long)syscall_get_nr(current, regs) : @)"}
ringless-poll-value:
  commit: '"perf: Fix perf_poll to return proper POLLHUP value"'
  machine: arm
  symptom: poll on an event without a ring reports POLLPRI and POLLOUT instead of POLLHUP
  edits:
    - {file: kernel/events/core.c, within: "static __poll_t perf_poll(", at: "mutex_lock(&event->mmap_mutex);", before: "if (ON) events = (__force __poll_t)POLL_HUP;"}
thread-fork-parent:
  commit: '"perf_counter: Report the cloning task as parent on perf_counter_fork()"'
  machine: arm
  symptom: a new thread's FORK record names the process's parent instead of the thread that made it
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_task_output(", at: "task_event->event_id.time =", before: "if (ON && task_event->event_id.header.type == PERF_RECORD_FORK) { task_event->event_id.ppid = perf_event_pid(event, task->real_parent); task_event->event_id.ptid = perf_event_tid(event, task->real_parent); }"}
