# An eighth choice of bugs that mainline or stable once had, made by a model that had not seen the checks.
# A version is that of the stable release, or of the RHEL kernel whose changelog lists the title.
kernel-chain-one-frame:
  commit: '"ARM: 9406/1: Fix callchain_trace() return value", 6.10.4'
  machine: arm
  symptom: a kernel call chain ends after its first address
  edits:
    - {file: arch/arm/kernel/perf_callchain.c, within: "callchain_trace(struct", at: "return 0;", before: "if (ON) return 1;"}
low-frequency-refused:
  commit: '"perf/core: Fix low freq setting via IOC_PERIOD", 5.10.235'
  machine: arm
  symptom: PERF_EVENT_IOC_PERIOD refuses a hardware event a frequency below 128 with EINVAL (imitated, since ARM's PMU has no least period to mistake it for)
  edits:
    - {file: kernel/events/core.c, within: "static int _perf_event_period(", at: "if (!value)", before: "if (ON && event->attr.freq && !is_software_event(event) && value < 128) return -EINVAL;"}
failed-fetch-stale:
  commit: '"tracing/probes: Zero out faulted dereferenced fields", 6.1.196'
  machine: arm64
  symptom: a kprobe's numeric argument that could not be fetched keeps the value of an earlier hit in the raw sample, instead of 0
  edits:
    - {file: kernel/trace/trace_probe_tmpl.h, at: "case FETCH_OP_ST_MEM:", after: "if (ON) { probe_mem_read(dest, (void *)addr, code->size); break; }"}
    - {file: kernel/trace/trace_probe_tmpl.h, at: "case FETCH_OP_ST_UMEM:", after: "if (ON) { probe_mem_read_user(dest, (void *)addr, code->size); break; }"}
filter-leading-digit:
  commit: '"tracing: Properly match strings that start with numbers", 6.1.196'
  machine: arm
  symptom: a filter's pattern that begins with a digit, such as comm ~ "7z*", has its wildcards taken literally
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "enum regex_type filter_parse_regex(", at: "*search = buff;", after: "if (ON && isdigit(buff[0])) return MATCH_FULL;"}
nested-cgroup-read-stale:
  commit: '"perf/cgroup: Fix perf cgroup hierarchy support", 4.13.12'
  machine: arm
  symptom: while a task of a nested cgroup runs, a read of the outer cgroup's event gives the enabled and running times of the last switch
  edits:
    - {file: kernel/events/core.c, within: "void update_cgrp_time_from_event(", at: "info = this_cpu_ptr(", before: "if (ON && perf_cgroup_from_task(current, event->ctx) != event->cgrp) return;"}
fork-copies-ring:
  commit: '"perf: Fix perf mmap bugs", 3.9.8'
  machine: arm
  symptom: a forked child gets the mapping of its parent's ring, and the parent stays charged for the locked pages if the child unmaps them last (the fix's other half, a leak, is left out)
  edits:
    - {file: kernel/events/core.c, at: "vma->vm_ops = &perf_mmap_vmops;", before: "if (ON) vma->vm_flags &= ~VM_DONTCOPY;"}
exit-never-hangs-up:
  commit: '"perf: Add PERF_EVENT_STATE_EXIT state for events with exited task", RHEL 6'
  machine: arm
  symptom: poll on an event with a ring never reports POLLHUP once the measured task has exited
  edits:
    - {file: kernel/events/core.c, within: "static bool is_event_hup(", at: "if (event->state > PERF_EVENT_STATE_EXIT)", before: "if (ON) return false;"}
errno-shortens-strings:
  commit: '"tracing/probes: Fix not to count error code to total length", 5.10.188'
  machine: arm64
  symptom: an unreadable kernel address in a kprobe's array of strings takes its errno off the room for the others, which are cut short (only the sizing, which leaves out the overrun)
  edits:
    - {file: kernel/trace/trace_probe_tmpl.h, within: "if (code->op == FETCH_OP_LP_ARRAY)", at: "if (ret < 0)", before: "if (dest || !ON)"}
ksymbol-size-grows:
  commit: '"perf: Replace perf_event_header__init_id with full header init", 6.1.193'
  machine: arm
  symptom: a KSYMBOL record is longer by the sample ids of the listeners before it, so it does not end in its own
  edits:
    - {file: kernel/events/core.c, at: "perf_event_header__init(&ksymbol_event->", before: "if (ON && ksymbol_event->event_id.header.size) size = ksymbol_event->event_id.header.size;"}
sysctl-stops-limiter:
  commit: '"perf: Fix interrupt handler timing harness", RHEL 7'
  machine: arm
  symptom: after a write to perf_cpu_time_max_percent or perf_event_max_sample_rate, slow interrupts no longer lower the sample rate
  edits:
    - {file: kernel/events/core.c, within: "static void update_perf_cpu_limits(", at: "WRITE_ONCE(perf_sample_allowed_ns,", before: "if (ON) tmp = (u32)perf_sample_period_ns * sysctl_perf_cpu_time_max_percent % 100;"}
branch-stack-opens:
  commit: '"Disable PERF_SAMPLE_BRANCH_* when not supported", RHEL 6'
  machine: arm
  symptom: an event that cannot record branches opens with PERF_SAMPLE_BRANCH_STACK and gives empty stacks, instead of failing with EOPNOTSUPP
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "static int armpmu_event_init(", at: "has_branch_stack(event)", instead: "@ && !ON"}
    - {file: kernel/events/core.c, within: "static int perf_swevent_init(", at: "has_branch_stack(event)", instead: "@ && !ON"}
    - {file: kernel/events/core.c, within: "static int perf_tp_event_init(", at: "has_branch_stack(event)", instead: "@ && !ON"}
    - {file: kernel/events/core.c, within: "static int cpu_clock_event_init(", at: "has_branch_stack(event)", instead: "@ && !ON"}
    - {file: kernel/events/core.c, within: "static int task_clock_event_init(", at: "has_branch_stack(event)", instead: "@ && !ON"}
closed-leader-stops-members:
  commit: '"events: Change close() semantics for group events", RHEL 6'
  machine: arm
  symptom: once their leader is closed, the members of a group count nothing until they are next scheduled in
  edits:
    - {file: kernel/events/core.c, within: "int perf_event_release_kernel(", at: "ctx = perf_event_ctx_lock(event);", after: "if (ON) _perf_event_disable(event);"}
dynamic-type-refused:
  commit: '"events: Remove perf_event_attr::type check", RHEL 6'
  machine: arm
  symptom: an event whose type is the number that its PMU was given in sysfs fails with EINVAL
  edits:
    - {file: kernel/events/core.c, at: "if (attr->__reserved_1", before: "if (ON && attr->type >= PERF_TYPE_MAX) return -EINVAL;"}
disabled-change-ignored:
  commit: '"perf/hw_breakpoint: Modify breakpoint even if the new attr has disabled set", RHEL 8'
  machine: arm
  symptom: a PERF_EVENT_IOC_MODIFY_ATTRIBUTES with disabled set succeeds, but leaves the breakpoint at its old address (imitated, since the bug was in ptrace's path)
  edits:
    - {file: kernel/events/core.c, within: "static int perf_event_modify_breakpoint(", at: "_perf_event_disable(bp);", after: "if (ON && attr->disabled) return 0;"}
enable-revives-exited:
  commit: '"perf: Fix STATE_EXIT usage", RHEL 7'
  machine: arm
  symptom: after PERF_EVENT_IOC_ENABLE on the event of a task that has exited, poll no longer reports POLLHUP
  edits:
    - {file: kernel/events/core.c, within: "static void _perf_event_enable(", at: "raw_spin_lock_irq(&ctx->lock);", after: "if (ON && event->state == PERF_EVENT_STATE_EXIT) event->state = PERF_EVENT_STATE_INACTIVE;"}
second-semaphore-ignored:
  commit: '"uprobes/sdt: Prevent multiple reference counter for same uprobe", RHEL 8'
  machine: arm
  symptom: a second uprobe at one place with another ref_ctr_offset opens and never raises its semaphore, instead of failing with EINVAL
  edits:
    - {file: kernel/events/uprobes.c, at: "cur_uprobe->ref_ctr_offset != uprobe->ref_ctr_offset", instead: "@ && !ON"}
traced-kprobe-uncounted:
  commit: '"kprobes: Add probe handler dispatcher to support perf and ftrace concurrent use", RHEL 6'
  machine: arm64
  symptom: a kprobe's event counts nothing while the probe is also enabled in tracefs (imitated, since the probe really went to whichever enabled it last)
  edits:
    - {file: kernel/trace/trace_kprobe.c, at: "ret = kprobe_perf_func(tk, regs);", before: "if (!(ON && (flags & TP_FLAG_TRACE)))"}
    - {file: kernel/trace/trace_kprobe.c, at: "kretprobe_perf_func(tk, ri, regs);", before: "if (!(ON && (flags & TP_FLAG_TRACE)))"}
own-wakeups-missed:
  commit: '"events: Add ability to set a target task for events", RHEL 6'
  machine: arm
  symptom: a task's sched_wakeup event misses the task's own wake-ups, which happen while another task runs
  edits:
    - {file: kernel/events/core.c, at: "perf_trace_buf_update(record, event_type);", after: "if (ON) task = NULL;"}
exec-comm-unmarked:
  commit: '"perf: Differentiate exec() and non-exec() comm events", RHEL 7'
  machine: arm
  symptom: the COMM record of an exec lacks PERF_RECORD_MISC_COMM_EXEC, so it looks like a rename
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_comm_output(", at: "comm_event->exec", instead: "@ && !ON"}
exec-stops-cgroup:
  commit: '"perf: Fix cgroup scheduling in perf_enable_on_exec()", RHEL 7'
  machine: arm
  symptom: when a task with events of its own execs, the events of its cgroup stop counting until the next switch
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_enable_on_exec(", at: "perf_ctx_unlock(cpuctx, ctx);", after: "if (ON && atomic_read(this_cpu_ptr(&perf_cgroup_events))) perf_cgroup_switch(&init_task);"}
