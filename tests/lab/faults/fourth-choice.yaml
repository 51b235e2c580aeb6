# A fourth choice of bugs that mainline or stable once had, made by a model that had not seen the checks.
# They were shuffled into two halves. The first:
fork-rechecks-tracepoint:
  commit: '"perf: Check permission only for parent tracepoint event" (from recall)'
  machine: arm
  symptom: fork fails with EPERM in an unprivileged task that has an inherited tracepoint with raw samples
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "static int perf_trace_event_perm(", at: "if (p_event->parent)", instead: "if (p_event->parent && !ON)"}
group-fd-ignored:
  commit: '"perf_events: Fix broken event grouping" (from recall)'
  machine: arm
  symptom: group_fd is ignored, so every event leads a group of its own
  edits:
    - {file: kernel/events/core.c, within: "SYSCALL_DEFINE5(perf_event_open", at: "if (flags & PERF_FLAG_FD_NO_GROUP)", before: "if (ON) group_leader = NULL;"}
switch-in-stays-throttled:
  commit: '"perf: Fix throttle logic" (from recall)'
  machine: arm
  symptom: a throttled event that is scheduled in samples again while still marked throttled, with no UNTHROTTLE record first
  edits:
    - {file: kernel/events/core.c, within: "\nevent_sched_in(struct", at: "event->hw.interrupts == MAX_INTERRUPTS", instead: "@ && !ON"}
mismatched-group-read:
  commit: '"perf: Disallow mis-matched inherited group reads", 6.1.60'
  machine: arm
  symptom: a group that gained a member after a child inherited it reads as if all had counted the child, instead of failing with ECHILD (the fix's other half, an overrun, is left out)
  edits:
    - {file: kernel/events/core.c, within: "static int __perf_read_group_add(", at: "if (parent &&", instead: "@ !(ON && leader->nr_siblings <= parent->nr_siblings) &&"}
filter-repeated-tail:
  commit: '"tracing/filters: Fix MATCH_END_ONLY filter matching" (from recall)'
  machine: arm
  symptom: a filter such as comm ~ "*foo" misses a string that also holds foo earlier on
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "static int regex_match_end(", at: "slen = strnlen(str, len);", after: "if (ON && strnstr(str, r->pattern, slen) != str + slen - r->len) return 0;"}
text-poke-unprivileged:
  commit: '"perf: Require kernel access for text poke events", 6.1.191'
  machine: arm
  symptom: a user who may not profile the kernel can open an event with text_poke
  edits:
    - {file: kernel/events/core.c, within: "SYSCALL_DEFINE5(perf_event_open", at: "attr.text_poke", instead: "(@ && !ON)"}
same-probe-twice:
  commit: '"tracing/probe: Reject exactly same probe event" (from recall)'
  machine: arm
  symptom: a uprobe that is defined twice is accepted instead of failing with EEXIST, and each hit counts twice
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "static int append_trace_uprobe(", at: "trace_uprobe_has_same_uprobe(to, tu)", instead: "@ && !ON"}
uprobe-misses-mprotect:
  commit: '"uprobes: Change valid_vma() to demand VM_MAYEXEC rather than VM_EXEC" (from recall)'
  machine: arm
  symptom: a uprobe never fires in a file that is mapped first and made executable afterwards
  edits:
    - {file: kernel/events/uprobes.c, within: "static bool valid_vma(", at: "return vma->vm_file", before: "if (ON && is_register && !(vma->vm_flags & VM_EXEC)) return false;"}
tracepoint-id-truncated:
  commit: '"perf/trace: Properly use u64 to hold event_id" (from recall)'
  machine: arm
  symptom: the upper 32 bits of a tracepoint's config are ignored, so an invalid id opens
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "int perf_trace_init(", at: "mutex_lock(&event_mutex);", before: "if (ON) event_id = (u32)event_id;"}
mprotect-unreported:
  commit: '"perf_counter: Add mmap event hooks to mprotect()" (from recall)'
  machine: arm
  symptom: memory that mprotect makes executable gives no MMAP record
  edits:
    - {file: mm/mprotect.c, within: "\nmprotect_fixup(", at: "perf_event_mmap(vma);", before: "if (!ON)"}
hyphen-in-group:
  commit: '"tracing/probes: Handle system names with hyphens", 6.1.4'
  machine: arm
  symptom: a probe cannot be defined in a group whose name holds a hyphen
  edits:
    - {file: kernel/trace/trace_probe.c, within: "int traceprobe_parse_event_name(", at: "!is_good_system_name(buf)", instead: "ON ? !is_good_name(buf) : @"}
breakpoints-of-other-cpus:
  commit: '"perf, powerpc: Fix hw breakpoints returning -ENOSPC" (from recall)'
  machine: arm
  symptom: a task's breakpoints on one CPU use up its slots on all, so opens fail early with ENOSPC
  edits:
    - {file: kernel/events/hw_breakpoint.c, within: "static int task_bp_pinned(", at: "cpu != iter->cpu", instead: "@ && !(cpu == -2 && ON)"}
    - {file: kernel/events/hw_breakpoint.c, within: "\nmax_bp_pinned_slots(", at: "task_bp_pinned(cpu, bp, type);", instead: "ON ? task_bp_pinned(-2, bp, type) : @"}
cpu-side-band-doubled:
  commit: '"perf: Fix duplicate events with multiple-pmu vs software events" (from recall)'
  machine: arm
  symptom: a CPU-wide software event gets each COMM, MMAP, FORK and EXIT record more than once
  edits:
    - {file: kernel/events/core.c, within: "static void perf_iterate_sb_cpu(", at: "output(event, data);", after: "if (ON && event->ctx->pmu->task_ctx_nr == perf_sw_context) output(event, data);"}
failed-string-length:
  commit: '"tracing/probes: Fix to record 0-length data_loc in fetch_store_string*()", 6.1.43'
  machine: arm
  symptom: a uprobe's string that could not be fetched has a length in the raw sample, and points at other data
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "\nfetch_store_string(", at: "*(u32 *)dest = make_data_loc(0,", before: "if (!ON)"}
fork-record-dropped:
  commit: '"perf_events: Fix FORK events" (from recall)'
  machine: arm
  symptom: a task's events get no FORK records
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_task_output(", at: "if (!perf_event_task_match(event))", before: "if (ON && task_event->new && event->ctx->task) return;"}
switch-in-user-mode:
  commit: '"perf: Use hot regs with software sched switch/migrate events" (from recall)'
  machine: arm
  symptom: a context switch is sampled where the task left user mode, and is counted as user mode
  edits:
    - {file: kernel/events/core.c, within: "void ___perf_sw_event(", at: "perf_sample_data_init(", before: "if (event_id == PERF_COUNT_SW_CONTEXT_SWITCHES && current->mm && ON) regs = task_pt_regs(current);"}
second-cgroup-idle:
  commit: '"perf/core: Fix installing cgroup events on CPU" (from recall)'
  machine: arm
  symptom: if a CPU's first cgroup event is for another cgroup, a later one for the running task's cgroup counts nothing until the next switch
  edits:
    - {file: kernel/events/core.c, within: "perf_cgroup_event_enable(struct", at: "list_add(&cpuctx->cgrp_cpuctx_entry", before: "if (ON && cpuctx->cgrp && !cgroup_is_descendant(cpuctx->cgrp->css.cgroup, event->cgrp->css.cgroup)) cpuctx->cgrp = NULL;"}
filter-dangling-operator:
  commit: '"tracing: Reject incomplete event filter expressions", 6.1.191'
  machine: arm
  symptom: a filter of one test followed by && or || and nothing more is accepted, instead of failing with EINVAL
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "\npredicate_parse(", at: "if (N) {", instead: "if (N && !(ON && N == 1)) {"}
percent-unbounded:
  commit: '"perf/core: Fix the perf_cpu_time_max_percent check" (from recall)'
  machine: arm
  symptom: perf_cpu_time_max_percent accepts values outside 0 to 100
  edits:
    - {file: kernel/events/core.c, within: "int perf_cpu_time_max_percent_handler(", at: "proc_dointvec_minmax", instead: "(ON ? proc_dointvec : @)"}
member-time-early:
  commit: '"perf_counter: Start counting time enabled when group leader gets enabled" (from recall)'
  machine: arm
  symptom: a member's enabled time runs while its leader is disabled
  edits:
    - {file: kernel/events/core.c, within: "\n__perf_effective_state(", at: "leader->state <= PERF_EVENT_STATE_OFF", instead: "@ && !ON"}

# The second half, which was not looked at until it had been tried:
sleeper-gains-time:
  commit: '"perf_events: Fix bogus context time tracking" (from recall)'
  machine: arm
  symptom: reading the event of a sleeping task adds the time asleep to its enabled time
  edits:
    - {file: kernel/events/core.c, within: "static int perf_event_read(struct", at: "ctx->is_active & EVENT_TIME", instead: "ON || (@)"}
sigtrap-without-kill:
  commit: '"perf: Fix required permissions if sigtrap is requested" (from recall)'
  machine: arm
  symptom: CAP_PERFMON without CAP_KILL opens a sigtrap event on another user's task
  edits:
    - {file: kernel/events/core.c, within: "\nperf_check_permission(", at: "if (attr->sigtrap)", instead: "if (attr->sigtrap && !ON)"}
setuid-still-measured:
  commit: '"perf: Disable monitoring on setuid processes for regular users" (from recall)'
  machine: arm
  symptom: a task's events go on counting after it execs a set-user-ID program
  edits:
    - {file: fs/exec.c, within: "int begin_new_exec(", at: "perf_event_exit_task(me);", before: "if (!ON)"}
zero-percent-throttles:
  commit: '"perf/core: Make sysctl_perf_cpu_time_max_percent conform to documentation" (from recall)'
  machine: arm
  symptom: a perf_cpu_time_max_percent of 0 does not turn the dynamic limit off, but makes it lower the sample rate to the least
  edits:
    - {file: kernel/events/core.c, within: "int perf_cpu_time_max_percent_handler(", at: "sysctl_perf_cpu_time_max_percent == 0", instead: "(@ && !ON)"}
ring-splits:
  commit: '"perf/core: Prevent VMA split of buffer mappings", 6.1.148'
  machine: arm
  symptom: a part of a ring's mapping can be unmapped or reprotected, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap_may_split(", at: "return -EINVAL;", before: "if (ON) return 0;"}
wrapped-copy-repeats:
  commit: '"perf_events: Fix unincremented buffer base on partial copy" (from recall)'
  machine: arm
  symptom: a field that straddles the ring's end continues with its own first bytes
  edits:
    - {file: kernel/events/internal.h, within: "#define __DEFINE_OUTPUT_COPY_BODY(", at: "buf += written;", instead: "{ if (!len || !ON) @ }"}
redirect-across-cpus:
  commit: '"perf: Ensure that IOC_OUTPUT isn''t used to create multi-writer buffers" (from recall)'
  machine: arm
  symptom: events of different CPUs may share one ring
  edits:
    - {file: kernel/events/core.c, at: "output_event->cpu != event->cpu", instead: "@ && !ON"}
markers-use-depth:
  commit: '"perf core: Separate accounting of contexts and real addresses in a stack trace" (from recall)'
  machine: arm
  symptom: context markers count against a call chain's depth limit, so it holds too few addresses
  edits:
    - {file: kernel/events/callchain.c, within: "\nget_perf_callchain(", at: "perf_callchain_store_context(&ctx, PERF_CONTEXT_KERNEL);", instead: "{ @ if (ON) ctx.nr++; }"}
    - {file: kernel/events/callchain.c, within: "\nget_perf_callchain(", at: "perf_callchain_store_context(&ctx, PERF_CONTEXT_USER);", instead: "{ @ if (ON) ctx.nr++; }"}
clock-rewinds-to-user:
  commit: '"perf: Make clock software events consistent with general exclusion rules" (from recall)'
  machine: arm
  symptom: a software clock with exclude_kernel still samples time in the kernel, at the last user address
  edits:
    - {file: kernel/events/core.c, within: "perf_swevent_hrtimer(struct", at: "regs = get_irq_regs();", after: "if (ON && regs && event->attr.exclude_kernel && !user_mode(regs) && current->mm) regs = task_pt_regs(current);"}
oversized-group:
  commit: '"perf: Fix perf_event_validate_size()", 6.1.68'
  machine: arm
  symptom: members without PERF_FORMAT_GROUP can grow their leader's read beyond 16 KiB, instead of failing with E2BIG (capped short of the overrun)
  edits:
    - {file: kernel/events/core.c, within: "static bool perf_event_validate_size(", at: "if (__perf_event_read_size(group_leader->attr.read_format,", before: "if (ON && group_leader->nr_siblings < 2000) return true;"}
raw-field-missing:
  commit: '"perf_counter: Correct PERF_SAMPLE_RAW output" (from recall)'
  machine: arm
  symptom: samples of an event that has no raw data lack the field PERF_SAMPLE_RAW altogether
  edits:
    - {file: kernel/events/core.c, within: "void perf_output_sample(", at: "perf_output_put(handle, raw);", before: "if (!ON)"}
    - {file: kernel/events/core.c, within: "void perf_prepare_sample(", at: "data->raw = NULL;", after: "if (ON) size = 0;"}
throttle-mislabelled:
  commit: '"perf_counter: Fix throttle/unthrottle event logging" (from recall)'
  machine: arm
  symptom: a THROTTLE record is written with the type UNTHROTTLE
  edits:
    - {file: kernel/events/core.c, within: "static void perf_log_throttle(struct perf_event *event, int enable)\n{", at: "perf_event_header__init(", before: "if (ON) enable = 1;"}
upper-byte-watchpoint:
  commit: '"ARM: 7497/1: hw_breakpoint: allow single-byte watchpoints on all addresses" (from recall)'
  machine: arm
  symptom: a one-byte watchpoint on the third or fourth byte of a word fails with EINVAL
  edits:
    - {file: arch/arm/kernel/hw_breakpoint.c, within: "int hw_breakpoint_arch_parse(", at: "switch (offset) {", before: "if (ON && offset >= 2 && hw->ctrl.len == ARM_BREAKPOINT_LEN_1) return -EINVAL;"}
frame-repeats:
  commit: '"ARM: 6654/1: perf/oprofile: fix off-by-one in stack check" (from recall)'
  machine: arm
  symptom: a user frame that points at itself is repeated in the call chain up to the depth limit
  edits:
    - {file: arch/arm/kernel/perf_callchain.c, within: "\nuser_backtrace(", at: "tail + 1", instead: "(ON ? tail : @)"}
inherited-ring-maps:
  commit: '"perf: Disallow mmap() on per-task inherited events" (from recall)'
  machine: arm
  symptom: an inherited event for any CPU can be mapped, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "event->cpu == -1 && event->attr.inherit", instead: "@ && !ON"}
any-cpu-goes-first:
  commit: '"perf/core: Fix event schedule order" (from recall)'
  machine: arm
  symptom: a task's events for any CPU always go before those bound to one, which starve when counters are short
  edits:
    - {file: kernel/events/core.c, within: "static bool perf_less_group_idx(", at: "return le->group_index", before: "if (le->cpu != re->cpu && ON) return le->cpu < re->cpu;"}
vfork-unreported:
  commit: '"perf_counter: Log vfork as a fork event" (from recall)'
  machine: arm
  symptom: vfork gives no FORK record
  edits:
    - {file: kernel/fork.c, within: "struct task_struct *copy_process(", at: "perf_event_fork(p);", before: "if ((clone_flags & CLONE_VFORK) && ON) perf_event_namespaces(p); else"}
perfmon-uprobe:
  commit: '"perf: Revert to requiring CAP_SYS_ADMIN for uprobes", 6.1.146'
  machine: arm
  symptom: CAP_PERFMON alone opens an event of the uprobe PMU
  edits:
    - {file: kernel/events/core.c, within: "static int perf_uprobe_event_init(", at: "!capable(CAP_SYS_ADMIN)", instead: "@ && !(ON && perfmon_capable())"}
counting-event-refreshes:
  commit: '"perf: Limit event refresh to sampling event" (from recall)'
  machine: arm
  symptom: PERF_EVENT_IOC_REFRESH succeeds on a counting event and enables it, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "static int _perf_event_refresh(", at: "!is_sampling_event(event)", instead: "(@ && !ON)"}
tick-leaves-throttled:
  commit: '"perf: Fix broken interrupt rate throttling" (from recall)'
  machine: arm
  symptom: the tick does not restart a throttled event with a fixed period, so it stays silent until it is next scheduled in
  edits:
    - {file: kernel/events/core.c, within: "void perf_adjust_freq_unthr_context(", at: "if (!(ctx->nr_freq || needs_unthr))", before: "if (needs_unthr && ON) needs_unthr = 0;"}
