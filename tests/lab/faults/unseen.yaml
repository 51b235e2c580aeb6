# Bugs that mainline or stable once had, chosen by a model that had not seen the checks.
filter-suffix:
  commit: '"tracing/filters: Fix MATCH_END_ONLY regex matching for fixed-size strings", 6.1.195'
  machine: arm
  symptom: a filter such as comm ~ "*tail" misses a name that does not fill its field
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "int regex_match_end_str(", at: "if (len <", before: "if (ON) return regex_match_end(str, r, len);"}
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
rotation-blocked:
  commit: '"perf/core: Fix corner case in perf_rotate_context()", 5.3.9'
  machine: arm
  symptom: if the first flexible group cannot fit beside a pinned event, the events behind it never run
  edits:
    - {file: kernel/events/core.c, within: "\nctx_event_to_rotate(", at: "if (!event)", instead: "if (!event && !ON)"}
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
