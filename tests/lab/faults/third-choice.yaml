# A third choice of bugs that mainline or stable once had, made by a model that had not seen the checks.
grandchild-disabled:
  commit: '"perf: Fix child event initial state setup" (from recall)'
  machine: arm
  symptom: after a child's exec has enabled an inherited event, the tasks that this child forks get it disabled, so counts are lost
  edits:
    - {file: kernel/events/core.c, within: "\ninherit_event(struct", at: "child_event = perf_event_alloc(", before: "if (ON) parent_state = parent_event->state;"}
wakeup-events-as-bytes:
  commit: '"perf_events: Fix perf buffer watermark setting" (from recall)'
  machine: arm
  symptom: wakeup_events is also taken as a watermark in bytes, so poll wakes long before that many samples
  edits:
    - {file: kernel/events/core.c, within: "rb = rb_alloc(nr_pages,", at: "event->attr.watermark", instead: "(ON || @)"}
cpu-switches-uncounted:
  commit: '"perf: Fix the software context switch counter" (from recall)'
  machine: arm
  symptom: a CPU-wide count of context switches stays 0 unless some task has an event of its own
  edits:
    - {file: include/linux/perf_event.h, within: "void perf_event_task_sched_out(struct task_struct *prev,\n\t\t\t\t\t     struct", at: "__perf_sw_event_sched(PERF_COUNT_SW_CONTEXT_SWITCHES", before: "if (!ON || static_key_enabled(&perf_sched_events))"}
migration-charged-to-mover:
  commit: '"perf: Fix software migrate events" (from recall)'
  machine: arm
  symptom: a migration is counted for the task that happens to run, and not for the task that moves
  edits:
    - {file: include/linux/perf_event.h, within: "void perf_event_task_migrate(", at: "task->sched_migrated = 1;", instead: "{ if (ON) __perf_sw_event_sched(PERF_COUNT_SW_CPU_MIGRATIONS, 1, 0); else @ }"}
special-mapping-unnamed:
  commit: '"perf: Add vm_ops->name call for mmap event name retrieval" (from recall)'
  machine: arm
  symptom: MMAP records name the kernel's special mappings, such as [sigpage] and [vdso], as //anon
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_mmap_event(", at: "vma->vm_ops && vma->vm_ops->name", instead: "!ON && @"}
enable-backdated:
  commit: '"perf: Fix scaling vs. perf_event_enable()" (from recall)'
  machine: arm
  symptom: an event that a running task enables is charged enabled time from before the ioctl, so it looks multiplexed
  edits:
    - {file: kernel/events/core.c, within: "static void __perf_event_enable(", at: "ctx_sched_out(ctx, cpuctx, EVENT_TIME);", before: "if (!ON)"}
counting-event-samples:
  commit: '"perf: Ignore non-sampling overflows" (from recall)'
  machine: arm
  symptom: a counting event with a ring writes a SAMPLE record whenever its hardware counter wraps
  edits:
    - {file: kernel/events/core.c, within: "int __perf_event_overflow(", at: "!is_sampling_event(event)", instead: "@ && !(ON && !is_software_event(event))"}
software-member-invalid:
  commit: '"ARM: 6352/1: perf: fix event validation" (from recall)'
  machine: arm
  symptom: a hardware event cannot join a group that holds a software event, and fails with EINVAL
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "\nvalidate_event(", at: "if (is_software_event(event))", before: "if (ON && is_software_event(event)) return 0;"}
overflow-loses-one:
  commit: '"ARM: 6865/1: perf: ensure pass through zero is counted on overflow" (from recall)'
  machine: arm
  symptom: a hardware event loses one count at each overflow
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "u64 armpmu_event_update(", at: "local64_add(delta,", before: "if (ON && delta && (new_raw_count & max_period) < (prev_raw_count & max_period)) delta--;"}
child-period-restarts:
  commit: '"perf_events: Fix sample_period transfer on inherit" (from recall)'
  machine: arm
  symptom: in frequency mode a child starts again from a period of 1, instead of its parent's period
  edits:
    - {file: kernel/events/core.c, within: "\ninherit_event(struct", at: "parent_event->attr.freq", instead: "!ON && @"}
pinned-task-yields:
  commit: '"perf: Better order flexible and pinned scheduling" (from recall)'
  machine: arm
  symptom: at a switch a task's pinned event does not displace flexible CPU-wide ones, and goes into error
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_context_sched_in(", at: "!RB_EMPTY_ROOT(&ctx->pinned_groups.tree)", instead: "!ON && @"}
uretprobe-kills-child:
  commit: '"uprobes: Change uprobe_copy_process() to dup return_instances" (from recall)'
  machine: arm
  symptom: a child that is forked inside a function with a return probe is killed when it returns from it
  edits:
    - {file: kernel/events/uprobes.c, within: "void uprobe_copy_process(", at: "!utask->return_instances", instead: "@ || ON"}
filter-prefix:
  commit: '"tracing/filters: Fix MATCH_FRONT_ONLY filter matching" (from recall)'
  machine: arm
  symptom: a filter such as comm ~ "head*" matches only the name "head" itself
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "static int regex_match_front(", at: "if (len &&", before: "if (ON) return regex_match_full(str, r, len);"}
filter-pointer-equality:
  commit: '"tracing/filters: Fix MATCH_FULL filter matching for PTR_STRING" (from recall)'
  machine: arm
  symptom: a filter with == on a string pointer also matches longer strings that begin with the pattern
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "int filter_pchar(", at: "cmp = pred->regex->match(", before: "if (ON && pred->op != OP_GLOB) len = pred->regex->len;"}
filter-failed-string:
  commit: '"tracing/filters: Treat zero-length dynamic strings as empty", 6.1.195'
  machine: arm
  symptom: a filter on a probe's string that could not be fetched tests the next string instead
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "int filter_dyn_string(", at: "if (!len)", instead: "if (!len && !ON)"}
lowered-mlock-overcharges:
  commit: '"perf/core: Fix mlock accounting in perf_mmap()", 5.4.19'
  machine: arm
  symptom: once perf_event_mlock_kb is lowered, a new ring is also charged for older ones, and its mmap fails with EPERM
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "user_locked = user_lock_limit;", before: "if (!ON)"}
refused-rate-applies:
  commit: '"perf/core: Fix perf_proc_update_handler() bug" (from recall)'
  machine: arm
  symptom: with throttling off, a refused write to perf_event_max_sample_rate still changes which frequencies open
  edits:
    - {file: kernel/events/core.c, within: "int perf_proc_update_handler(", at: "if (write && (perf_cpu", before: "if (ON && write && perf_cpu % 100 == 0) proc_dointvec_minmax(table, write, buffer, lenp, ppos);"}
uprobe-colon-path:
  commit: '"uprobe: Find last occurrence of '':'' when parsing uprobe PATH:OFFSET" (from recall)'
  machine: arm
  symptom: a uprobe cannot be defined on a file whose path holds a colon
  edits:
    - {file: kernel/trace/trace_uprobe.c, at: "strrchr(filename, ':')", instead: "ON ? strchr(filename, ':') : @"}
wakeup-on-every-cpu:
  commit: '"perf/ring_buffer: Prevent concurent ring buffer access" (from recall)'
  machine: arm
  symptom: a task with a sched_wakeup event on each CPU has each of its wake-ups counted by all of them
  edits:
    - {file: kernel/events/core.c, within: "void perf_tp_event(", at: "event->cpu != smp_processor_id()", instead: "!ON && @"}
tracepoint-shares-id:
  commit: '"perf/core: Fix perf_sample_data not properly initialized for different swevents in perf_tp_event()" (from recall)'
  machine: arm
  symptom: when two events sample one tracepoint, the samples of both carry the id of one of them
  edits:
    - {file: kernel/events/core.c, within: "void perf_prepare_sample(", at: "__perf_event_header__init_id(", after: "if (ON && event->attr.type == PERF_TYPE_TRACEPOINT) data->sample_flags |= sample_type & (PERF_SAMPLE_ID | PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_STREAM_ID);"}
