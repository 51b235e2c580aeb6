# A sixth choice of bugs that mainline or stable once had, made by a model that had not seen the checks.
# A version is that of the stable release, or of the RHEL kernel whose changelog lists the title.
group-loses-lost:
  commit: '"perf/core: Preserve parent lost counts in inherited group reads", 6.1.196'
  machine: arm
  symptom: while a child that inherited the group lives, a group read gives 0 lost samples for every event
  edits:
    - {file: kernel/events/core.c, at: "values[n++] += atomic64_read(&leader->lost_samples);", instead: "{ if (ON) values[n] = 0; @ }"}
    - {file: kernel/events/core.c, at: "values[n++] += atomic64_read(&sub->lost_samples);", instead: "{ if (ON) values[n] = 0; @ }"}
rate-from-next-period:
  commit: '"perf/core: Use the elapsed period for frequency-mode period adjustment", 6.1.196'
  machine: arm
  symptom: in frequency mode the rate is reckoned from the next period instead of the one that elapsed, so the period overshoots its target
  edits:
    - {file: kernel/events/core.c, at: "perf_adjust_period(event, delta, period, true);", instead: "{ if (ON) period = hwc->last_period; @ }"}
rotation-stale-time:
  commit: '"perf/core: Fix time tracking bug with multiplexing", 4.5.3'
  machine: arm
  symptom: a rotation does not update the time, so the running times of multiplexed events do not match their counts
  edits:
    - {file: kernel/events/core.c, within: "Always update time if it was set", at: "is_active & EVENT_TIME", instead: "(@) && !(ON && !(event_type & EVENT_TIME) && (is_active & EVENT_ALL & ~event_type))"}
failed-add-costs-time:
  commit: '"perf: Fix running time accounting", RHEL 7'
  machine: arm
  symptom: an event that finds no free counter has the time it waited taken off its running time, which can go below 0
  edits:
    - {file: kernel/events/core.c, within: "\nevent_sched_in(struct", at: "WRITE_ONCE(event->oncpu, smp_processor_id());", before: "u64 lab_waited = ON ? perf_event_time(event) - event->tstamp : 0;"}
    - {file: kernel/events/core.c, within: "\nevent_sched_in(struct", at: "ret = -EAGAIN;", before: "event->total_time_running -= lab_waited;"}
install-time-gap:
  commit: '"perf: Fix scaling vs. perf_install_in_context()", RHEL 7'
  machine: arm
  symptom: an event that is opened enabled beside a running one has a little more enabled than running time, so it looks multiplexed
  edits:
    - {file: kernel/events/core.c, within: "__perf_install_in_context(void *info)", at: "ctx_sched_out(ctx, cpuctx, EVENT_TIME);", instead: "if (!ON) { @ } else if (ctx->is_active) update_context_time(ctx);"}
group-mixes-inherit:
  commit: '"perf: Ensure consistent inherit state in groups", RHEL 7'
  machine: arm
  symptom: a task's group accepts a member whose inherit flag differs from its leader's, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, at: "group_leader->attr.inherit != attr.inherit", instead: "@ && !ON"}
exited-reads-nothing:
  commit: '"perf: Do not check PERF_EVENT_STATE_EXIT on syscall read path", RHEL 6'
  machine: arm
  symptom: once the measured task has exited, a read returns 0 bytes instead of the count
  edits:
    - {file: kernel/events/core.c, within: "\n__perf_read(struct", at: "if (count < event->read_size)", before: "if (ON && event->state == PERF_EVENT_STATE_EXIT) return 0;"}
offset-without-index:
  commit: '"perf: Fix mmap_page::offset computation", RHEL 6'
  machine: arm
  symptom: the mapped page of a running event with index 0 has the counter's raw value taken off its offset, which then is not the count
  edits:
    - {file: kernel/events/core.c, at: "userpg->offset = perf_event_count(event);", after: "if (ON && !userpg->index && event->state == PERF_EVENT_STATE_ACTIVE) userpg->offset += -local64_read(&event->hw.prev_count);"}
times-swapped:
  commit: '"perf_event: Fix broken calc_timer_values()", RHEL 6'
  machine: arm
  symptom: samples and the mapped page swap the enabled and running times, so an event that was off the PMU ran longer than it was enabled
  edits:
    - {file: kernel/events/core.c, within: "static void calc_timer_values(", at: "__perf_update_times(event, ctx_time, enabled, running);", after: "if (ON) swap(*enabled, *running);"}
period-leaves-throttled:
  commit: '"perf/core: Fix the unthrottle logic", RHEL 7'
  machine: arm
  symptom: PERF_EVENT_IOC_PERIOD restarts a throttled event, which samples again with no UNTHROTTLE record first
  edits:
    - {file: kernel/events/core.c, within: "void __perf_event_period(", at: "event->hw.interrupts == MAX_INTERRUPTS", instead: "@ && !ON"}
software-shares-sample:
  commit: '"perf/core: Fix perf_sample_data reuse across software events", 6.12.123'
  machine: arm
  symptom: when two events sample one software event, the samples of both carry the id and time of one of them
  edits:
    - {file: kernel/events/core.c, within: "void perf_prepare_sample(", at: "if (sample_type & (PERF_SAMPLE_IP | PERF_SAMPLE_CODE_PAGE_SIZE))", before: "if (ON && event->attr.type == PERF_TYPE_SOFTWARE) data->sample_flags |= sample_type & (PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID | PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_STREAM_ID);"}
unasked-raw-space:
  commit: '"perf/core: Save raw sample data conditionally based on sample type", 6.12.13'
  machine: arm
  symptom: a tracepoint's sample without PERF_SAMPLE_RAW is still longer by the size of the raw data, and those bytes are never written
  edits:
    - {file: kernel/events/core.c, within: "void perf_prepare_sample(", at: "if (sample_type & PERF_SAMPLE_BRANCH_STACK) {", before: "if (ON && (data->sample_flags & ~sample_type & PERF_SAMPLE_RAW)) header->size += round_up(data->raw->frag.size + sizeof(u32), sizeof(u64));"}
long-trace-dropped:
  commit: '"tracing: Increase PERF_MAX_TRACE_SIZE to handle Sentinel1 and docker together", 5.10.216'
  machine: arm
  symptom: a hit of a tracepoint or probe with over 2048 bytes of data is neither counted nor sampled, and the first one logs a WARNING
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "void *perf_trace_buf_alloc(", at: "*rctxp = rctx =", before: "if (WARN_ON_ONCE(size > 2048 && ON)) return NULL;"}
rings-charged-again:
  commit: '"perf/core: Rework memory accounting in perf_mmap()", 5.3.9'
  machine: arm
  symptom: beyond perf_event_mlock_kb each new ring is charged to RLIMIT_MEMLOCK for the earlier ones too, so mmap fails early with EPERM
  edits:
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "user_locked += user_extra;", after: "if (ON) user_locked = atomic_long_read(&user->perf_mlock) + user_extra;"}
    - {file: kernel/events/core.c, within: "static int perf_mmap(", at: "user_extra -= extra;", instead: "if (!ON) @"}
    - {file: kernel/events/core.c, within: "static void perf_mmap_close(", at: "(size >> PAGE_SHIFT) + 1 - mmap_locked", instead: "@ + (ON ? mmap_locked : 0)"}
moved-group-across-cpus:
  commit: '"perf: Tighten (and fix) the grouping condition", 3.16.7-ckt6'
  machine: arm
  symptom: a task's software group accepts a hardware member that is bound to another CPU, instead of failing with EINVAL (groups across tasks are left out)
  edits:
    - {file: kernel/events/core.c, within: "if (group_leader->clock != event->clock)", at: "goto err_context;", after: "if (!(ON && move_group && task))"}
generic-event-unbounded:
  commit: '"perf/arm: Fix armpmu_map_hw_event()", 3.10.8'
  machine: arm
  symptom: a generic hardware event beyond the last one opens, instead of failing with EINVAL (the read beyond the table is left out, and gives 0)
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "\narmpmu_map_hw_event(", at: "if (config >= PERF_COUNT_HW_MAX)", before: "if (ON && config >= PERF_COUNT_HW_MAX) return 0;"}
cpu-exit-repeated:
  commit: '"perf: Do not send exit event twice", RHEL 7'
  machine: arm
  symptom: a CPU-wide event gets a further EXIT record for a task that has events of its own
  edits:
    - {file: kernel/events/core.c, within: "\nperf_iterate_sb(perf_iterate_f", at: "perf_iterate_ctx(task_ctx, output, data, false);", before: "if (ON) perf_iterate_sb_cpu(output, data);"}
uretprobe-kills-vfork:
  commit: '"uprobes: Teach uprobe_copy_process() to handle CLONE_VFORK", RHEL 7'
  machine: arm
  symptom: a child of vfork is killed with SIGILL when it returns from a function with a return probe
  edits:
    - {file: kernel/events/uprobes.c, within: "void uprobe_copy_process(", at: "!(flags & CLONE_VFORK)", instead: "(@ || ON)"}
filter-common-cpu:
  commit: '"tracing: Have filter accept "common_cpu" to be consistent", 5.10.138'
  machine: arm
  symptom: a filter on common_cpu is refused with EINVAL
  edits:
    - {file: kernel/trace/trace_events_filter.c, within: "static int parse_pred(", at: "kfree(field_name);", before: "if (ON && !strcmp(field_name, \"common_cpu\")) field = NULL;"}
cut-string-unterminated:
  commit: '"tracing/uprobe_event: Fix strncpy corner case", 4.16.9'
  machine: arm
  symptom: a uprobe's string that is cut to fit the raw sample lacks its final NUL
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "\nfetch_store_string(", at: "dst[ret - 1] = '\\0';", instead: "{ if (!ON) @ }"}
