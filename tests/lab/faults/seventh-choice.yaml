# A seventh choice of bugs that mainline or stable once had, made by a model that had not seen the checks.
# A version is that of the stable release, or of the RHEL kernel whose changelog lists the title.
# The spare bit 0x10 marks the calls of a rotation.
cgroup-rotation-stale:
  commit: '"perf: Update cgroup time when rotating multiplexed events", 6.12.115'
  machine: arm
  symptom: a rotation does not update the cgroup's time, so the running times of its multiplexed events do not match their counts
  edits:
    - {file: kernel/events/core.c, within: "perf_rotate_context(struct perf_cpu_context *cpuctx)\n{", at: "ctx_sched_out(task_ctx, cpuctx, EVENT_FLEXIBLE", instead: "@ | (ON ? 0x10 : 0)"}
    - {file: kernel/events/core.c, within: "perf_rotate_context(struct perf_cpu_context *cpuctx)\n{", at: "cpu_ctx_sched_out(cpuctx, EVENT_FLEXIBLE", instead: "@ | (ON ? 0x10 : 0)"}
    - {file: kernel/events/core.c, at: "update_cgrp_time_from_cpuctx(cpuctx, ctx == &cpuctx->ctx);", before: "if (!(event_type & 0x10))"}
sigtrap-survives-exec:
  commit: '"perf/core: Don''t send SIGTRAP after exec removed the event", 6.1.193'
  machine: arm
  symptom: a sigtrap event that overflows during an exec still sends its SIGTRAP once it is removed, which kills the new program
  edits:
    - {file: kernel/events/core.c, within: "static void perf_sigtrap(", at: "READ_ONCE(event->state) <= PERF_EVENT_STATE_EXIT", instead: "@ && !ON"}
switch-drops-sigtrap:
  commit: '"perf: Fix missing SIGTRAPs", 5.15.77'
  machine: arm
  symptom: a sigtrap event that overflows just before its task is switched out sends no SIGTRAP, and is disabled
  edits:
    - {file: kernel/events/core.c, within: "\nevent_sched_out(struct", at: "if (event->pending_sigtrap) {", before: "if (event->pending_sigtrap && ON) state = PERF_EVENT_STATE_OFF;"}
cgroup-after-task:
  commit: '"perf: Fix cgroup event scheduling", RHEL 7'
  machine: arm
  symptom: at a switch a task's flexible events get their counters before its cgroup's pinned event, which goes into error
  edits:
    - {file: kernel/events/core.c, within: "void __perf_event_task_sched_out(", at: "if (atomic_read(this_cpu_ptr(&perf_cgroup_events)))", before: "#ifdef CONFIG_CGROUP_PERF\n\tif (ON && perf_cgroup_from_task(task, NULL) != perf_cgroup_from_task(next, NULL)) next = &init_task;\n\t#endif"}
    - {file: kernel/events/core.c, within: "void __perf_event_task_sched_in(", at: "if (atomic_read(&nr_switch_events))", before: "if (ON && atomic_read(this_cpu_ptr(&perf_cgroup_events))) perf_cgroup_switch(task);"}
enabled-pinned-yields:
  commit: '"perf: Simplify/fix perf_event_enable() event scheduling", RHEL 7'
  machine: arm
  symptom: a pinned event that an ioctl enables does not displace flexible ones, and goes into error
  edits:
    - {file: kernel/events/core.c, at: "static void task_ctx_sched_out(", before: "static int (merge_sched_in)(struct perf_event *, void *);"}
    - {file: kernel/events/core.c, within: "static void __perf_event_enable(", at: "ctx_resched(cpuctx, task_ctx, get_event_type(event));", before: "if (ON && leader == event) { int lab_hw = 1; ctx_sched_in(ctx, cpuctx, EVENT_TIME); merge_sched_in(event, &lab_hw); } else"}
opened-pinned-yields:
  commit: '"events: Simplify and fix __perf_install_in_context()", RHEL 6'
  machine: arm
  symptom: a new event only gets a counter that is free, so a pinned one of a running task goes into error beside flexible ones
  edits:
    - {file: kernel/events/core.c, at: "static void task_ctx_sched_out(", before: "static int (merge_sched_in)(struct perf_event *, void *);"}
    - {file: kernel/events/core.c, within: "__perf_install_in_context(void *info)", at: "ctx_resched(cpuctx, task_ctx, get_event_type(event));", before: "if (ON && event->group_leader == event) { int lab_hw = 1; ctx_sched_in(ctx, cpuctx, EVENT_ALL); if (event->state == PERF_EVENT_STATE_INACTIVE) merge_sched_in(event, &lab_hw); } else"}
weighted-hit-divided:
  commit: '"events: Don''t divide events if it has field period", RHEL 6'
  machine: arm
  symptom: with PERF_SAMPLE_PERIOD a tracepoint's hit that has a weight gives many samples instead of one, and throttling loses the rest
  edits:
    - {file: kernel/events/core.c, within: "static void perf_swevent_event(", at: "(event->attr.sample_type & PERF_SAMPLE_PERIOD)", instead: "@ && !ON"}
page-times-stand-still:
  commit: '"events: Ensure that timers are updated without requiring read() call", RHEL 6'
  machine: arm
  symptom: an overflow updates the count in the mapped page, but its enabled and running times stay those of the last read or switch
  edits:
    - {file: kernel/events/core.c, within: "void perf_event_update_userpage(struct perf_event *event)\n{", at: "userpg = rb->user_page;", before: "if (ON) { enabled = event->total_time_enabled; running = event->total_time_running; }"}
mmap2-too-short:
  commit: '"perf: Fix up MMAP2 buffer space reservation", RHEL 7'
  machine: arm
  symptom: an MMAP2 record's size is 8 bytes short, so the next record overwrites the end of its name or sample id
  edits:
    - {file: kernel/events/core.c, at: "size += sizeof(mmap_event->ino_generation);", before: "if (!ON)"}
software-id-truncated:
  commit: '"perf: fix perf_swevent_enabled array out-of-bound access", RHEL 6'
  machine: arm
  symptom: a software event with upper bits set in its config opens and counts nothing, instead of failing with ENOENT (negative ids, which overran an array, are left out)
  edits:
    - {file: kernel/events/core.c, within: "static int perf_swevent_init(", at: "switch (event_id) {", before: "if (ON) event_id = (u32)event_id;"}
    - {file: kernel/events/core.c, within: "static void sw_perf_event_destroy(", at: "[event_id]", instead: "[(u32)event_id]"}
page-counts-sleep:
  commit: '"perf: Fix perf_event_read_local() time", 5.10.96'
  machine: arm
  symptom: a page that is mapped or refreshed while the measured task sleeps has the time asleep in its enabled time
  edits:
    - {file: kernel/events/core.c, within: "static u64 perf_event_time_now(", at: "!(__load_acquire(&ctx->is_active) & EVENT_TIME)", instead: "@ && !ON"}
index-without-access:
  commit: '"perf: Fix and clean up initialization of pmu::event_idx", RHEL 7'
  machine: arm
  symptom: the mapped page of a hardware event names a counter that user space cannot read, and its offset is not the count
  edits:
    - {file: kernel/events/core.c, within: "static int perf_event_idx_default(", at: "return 0;", before: "if (ON && !is_software_event(event)) return event->hw.idx + 1;"}
clock-period-unset:
  commit: '"perf_event: Initialize data.period in perf_swevent_hrtimer()", RHEL 6'
  machine: arm
  symptom: every sample of a software clock has garbage as its period (a fixed value stands for what the stack held)
  edits:
    - {file: kernel/events/core.c, within: "perf_swevent_hrtimer(struct", at: "perf_sample_data_init(", after: "if (ON) data.period = 0x5a5a5a5a5a5aULL;"}
software-period-runs-away:
  commit: '"perf: Fix signed comparison in perf_adjust_period()", 2.6.33.6'
  machine: arm
  symptom: in frequency mode each adjustment ends a software event's period at once, so it samples every hit until the period has grown without bound, and then falls silent
  edits:
    - {file: kernel/events/core.c, within: "void perf_adjust_period(", at: "local64_read(&hwc->period_left) > 8*sample_period", instead: "ON ? (u64)local64_read(&hwc->period_left) > 8 * (u64)sample_period : @"}
task-on-absent-cpu:
  commit: '"perf: Validate cpu early in perf_event_alloc()", 2.6.37.1'
  machine: arm
  symptom: a task's event on a CPU that does not exist opens and counts nothing, instead of failing with EINVAL (only software events and tracepoints, which leaves out the overrun)
  edits:
    - {file: kernel/events/core.c, within: "(unsigned)cpu >= nr_cpu_ids", at: "cpu != -1", instead: "(@ && !(ON && (attr->type == PERF_TYPE_SOFTWARE || attr->type == PERF_TYPE_TRACEPOINT)))"}
allowance-lacks-page:
  commit: '"perf: Better fit max unprivileged mlock pages for tools needs", 2.6.38.3'
  machine: arm
  symptom: the default allowance leaves out the control page, so a user without RLIMIT_MEMLOCK cannot map 512 KiB on each CPU, and gets EPERM (the sysctl still reads 516)
  edits:
    - {file: kernel/events/core.c, at: "user_lock_limit = sysctl_perf_event_mlock", after: "if (ON && sysctl_perf_event_mlock == 512 + PAGE_SIZE / 1024) user_lock_limit--;"}
uretprobe-runs-out:
  commit: '"uprobes: Fix utask->depth accounting in handle_trampoline()", 3.10.13'
  machine: arm
  symptom: a return probe counts only a task's first 64 returns
  edits:
    - {file: kernel/events/uprobes.c, within: "static void handle_trampoline(", at: "ri = free_ret_instance(ri);", before: "if (ON && !ri->chained) utask->depth++;"}
large-ring-refused:
  commit: '"perf/core: Fix impossible ring-buffer sizes warning", 4.19.24'
  machine: arm
  symptom: the mmap of a ring with 256 data pages or more fails with ENOMEM (the wrong test is moved to the allocator that ARM uses)
  edits:
    - {file: kernel/events/ring_buffer.c, within: "static void rb_free_work(", at: "rb = kzalloc_node(", before: "if (ON && order_base_2(sizeof(*rb) + nr_pages * sizeof(void *)) >= MAX_ORDER) return NULL;"}
refused-change-applies:
  commit: '"perf/hw_breakpoint: Split attribute parse and commit", RHEL 8'
  machine: arm
  symptom: a PERF_EVENT_IOC_MODIFY_ATTRIBUTES that fails with EINVAL still moves the breakpoint, which then misses its old address
  edits:
    - {file: kernel/events/hw_breakpoint.c, within: "modify_user_hw_breakpoint_check(struct", at: "err = hw_breakpoint_parse(bp, attr, &hw);", after: "if (err && ON) hw_breakpoint_parse(bp, attr, &bp->hw.info);"}
attr-tail-skipped:
  commit: '"perf_counter: Fix perf_copy_attr() pointer arithmetic", 2.6.31.2'
  machine: arm
  symptom: only every fourth word beyond the kernel's attribute is tested for 0, so unknown fields are ignored instead of failing with E2BIG
  edits:
    - file: kernel/events/core.c
      at: "ret = copy_struct_from_user(attr, sizeof(*attr), uattr, size);"
      after: >-
        if (ret == -E2BIG && ON) { unsigned long word = 0, from = sizeof(*attr);
        for (; from < size && !word; from += sizeof(long) * sizeof(long))
        if (copy_from_user(&word, (char __user *)uattr + from, sizeof(word))) return -EFAULT;
        if (!word) ret = copy_from_user(attr, uattr, sizeof(*attr)) ? -EFAULT : 0; }
