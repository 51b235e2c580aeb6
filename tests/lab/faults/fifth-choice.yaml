# A fifth choice of bugs that mainline or stable once had, made by a model that had not seen the checks.
exec-strands-members:
  commit: '"perf/core: Detach event groups during remove_on_exec", 6.1.191'
  machine: arm
  symptom: when an exec removes a leader with remove_on_exec, its members without that flag stop counting (the group is stopped first, which leaves out the stale state)
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_remove_on_exec(int ctxn)", at: "perf_event_exit_event(event, ctx, DETACH_GROUP);", before: "if (ON && !event->parent && event->group_leader == event) { _perf_event_disable(event); perf_event_exit_event(event, ctx, 0); continue; }"}
constant-string-array:
  commit: '"tracing/probes: Reject array count on non-dereference string sources", 6.1.194'
  machine: arm
  symptom: a probe's argument that is an array of strings at an immediate value is accepted, instead of failing with EINVAL
  edits:
    - {file: kernel/trace/trace_probe.c, within: "static int traceprobe_parse_probe_arg_body(", at: "if (parg->count && (code->op != FETCH_OP_DEREF &&", instead: "if (parg->count && !ON && (code->op != FETCH_OP_DEREF &&"}
unclosed-empty-string:
  commit: '"tracing/probe: reject non-closed empty immediate strings", 6.1.175'
  machine: arm
  symptom: a probe's immediate string that is only an opening quote is accepted, instead of failing with EINVAL
  edits:
    - {file: kernel/trace/trace_probe.c, within: "static int __parse_imm_string(", at: "if (!len || str[len - 1]", before: "if (ON && !len) { *pbuf = kstrdup(str, GFP_KERNEL); return *pbuf ? 0 : -ENOMEM; }"}
probe-takes-tracepoint-name:
  commit: '"tracing/probes: Reject events which have the same name of existing one", 5.14.7'
  machine: arm64
  symptom: a probe can be defined with the group and name of an existing tracepoint, instead of failing with EEXIST
  edits:
    - {file: kernel/trace/trace_probe.c, within: "int trace_probe_register_event_call(", at: "if (find_trace_event_call(", instead: "if (!ON && find_trace_event_call("}
sigtrap-from-waker:
  commit: '"perf: Ignore sigtrap for tracepoints destined for other tasks", 5.15.6'
  machine: arm
  symptom: a sigtrap event on a wake-up tracepoint counts when another task wakes its task
  edits:
    - {file: kernel/events/core.c, within: "void perf_tp_event(u16 event_type", at: "if (event->attr.sigtrap)", instead: "if (event->attr.sigtrap && !ON)"}
string-array-counted-twice:
  commit: '"tracing/probes: Fix to avoid double count of the string length on the array", 6.1.43'
  machine: arm
  symptom: a uprobe's array of strings takes twice its strings' length in the raw sample
  edits:
    - {file: kernel/trace/trace_probe_tmpl.h, within: "/* the last stage: Loop on array */", at: "total += ret;", after: "if (ON && !dest) total += ret;"}
failed-fetch-rewinds:
  commit: '"tracing/probes: Fix to update dynamic data counter if fetcharg uses it", 6.1.40'
  machine: arm
  symptom: after a uprobe's numeric argument could not be fetched, the next string is written over earlier arguments (capped at the start of the arguments)
  edits:
    - {file: kernel/trace/trace_probe_tmpl.h, within: "process_fetch_insn_bottom(struct", at: "case FETCH_OP_ST_MEM:", after: "if (ON && !val) return -EFAULT;"}
    - {file: kernel/trace/trace_probe_tmpl.h, within: "store_trace_args(void *data", at: "if (arg->dynamic && likely(ret > 0)) {", before: "if (ON && !arg->dynamic && ret < 0) dyndata = max(dyndata + ret, data);"}
long-argument-unmatched:
  commit: '"tracing/probes: Avoid temporary buffer truncation in trace_probe_match_command_args()", 6.1.183'
  machine: arm
  symptom: removing a probe by its full definition fails with ENOENT if an argument with its name is over 63 characters long
  edits:
    - {file: kernel/trace/trace_probe.c, within: "bool trace_probe_match_command_args(", at: "int len = strlen(tp->args[i].name);", after: "if (ON && len + 1 + strlen(tp->args[i].comm) > MAX_ARGSTR_LEN) return false;"}
child-samples-own-id:
  commit: '"perf_counter: PERF_SAMPLE_ID and inherited counters" (from recall)'
  machine: arm
  symptom: samples of an inherited event carry the id of the child's copy, which matches no event that the reader opened
  edits:
    - {file: kernel/events/core.c, at: "data->id = primary_event_id(event);", instead: "data->id = ON ? event->id : primary_event_id(event);"}
live-children-untimed:
  commit: '"perf: Fix event scaling for inherited counters" (from recall)'
  machine: arm
  symptom: a read of an inherited event holds the counts of children that still live, but not their enabled and running times
  edits:
    - {file: kernel/events/core.c, within: "static u64 __perf_event_read_value(", at: "*enabled += child->total_time_enabled;", before: "if (ON) continue;"}
group-times-lag:
  commit: '"perf: Fix PERF_FORMAT_GROUP scale info" (from recall)'
  machine: arm
  symptom: a group read gives the enabled and running times from before the read updated them, so they lag the counts and can be 0
  edits:
    - {file: kernel/events/core.c, within: "static int __perf_read_group_add(", at: "ret = perf_event_read(leader, true);", before: "u64 lab_enabled = leader->total_time_enabled, lab_running = leader->total_time_running;"}
    - {file: kernel/events/core.c, within: "static int __perf_read_group_add(", at: "+= leader->total_time_enabled", instead: "+= (ON ? lab_enabled : leader->total_time_enabled)"}
    - {file: kernel/events/core.c, within: "static int __perf_read_group_add(", at: "+= leader->total_time_running", instead: "+= (ON ? lab_running : leader->total_time_running)"}
group-read-misplaced:
  commit: '"perf_events: Fix bogus copy_to_user() in perf_event_read_group()" (from recall)'
  machine: arm
  symptom: a group read writes every member's entry at one wrong offset near the start of the buffer, and leaves the members' own places untouched
  edits:
    - file: kernel/events/core.c
      within: "static int perf_read_group("
      at: "ret = event->read_size;"
      after: >-
        if (ON) { int size = 8 * (1 + hweight64(read_format & (PERF_FORMAT_ID | PERF_FORMAT_LOST))), from = ret - size * leader->nr_siblings;
        if (from >= size) { int bad = copy_to_user(buf, values, from);
        for (; from < ret; from += size) bad |= copy_to_user(buf + size, (void *)values + from, size);
        if (bad) ret = -EFAULT; goto out; } }
negative-period-opens:
  commit: '"perf: Limit perf_event_attr::sample_period to 63 bits" (from recall)'
  machine: arm
  symptom: perf_event_open accepts a sample period with bit 63 set, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "SYSCALL_DEFINE5(perf_event_open", at: "if (attr.sample_period & (1ULL << 63))", instead: "if (!ON && (attr.sample_period & (1ULL << 63)))"}
second-chain-unchecked:
  commit: '"perf/core: Fix sample_max_stack maximum check" (from recall)'
  machine: arm
  symptom: while another event has call chains, a sample_max_stack above the sysctl is accepted, instead of failing with EOVERFLOW (capped short of the overrun)
  edits:
    - {file: kernel/events/callchain.c, within: "int get_callchain_buffers(", at: "if (event_max_stack > sysctl_perf_event_max_stack) {", before: "if (ON && count > 1) goto exit;"}
    - {file: kernel/events/core.c, at: "err = get_callchain_buffers(attr->sample_max_stack);", after: "if (!err && event->attr.sample_max_stack > sysctl_perf_event_max_stack) event->attr.sample_max_stack = sysctl_perf_event_max_stack;"}
cpu-wide-breakpoint:
  commit: '"ARM: hw_breakpoint: disallow per-cpu breakpoints without overflow handler" (from recall)'
  machine: arm
  symptom: a CPU-wide breakpoint, which the kernel cannot step over, opens instead of failing with EINVAL
  edits:
    - {file: arch/arm/kernel/hw_breakpoint.c, within: "int hw_breakpoint_arch_parse(", at: "if (!bp->hw.target)", instead: "if (!bp->hw.target && !ON)"}
other-arguments-same-probe:
  commit: '"tracing/probe: Fix same probe event argument matching" (from recall)'
  machine: arm
  symptom: a second uprobe of an event at the same place, but which fetches other values, is refused with EEXIST
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "static bool trace_uprobe_has_same_uprobe(", at: "if (i == orig->tp.nr_args)", instead: "if (ON || i == orig->tp.nr_args)"}
child-sample-size:
  commit: '"perf events: Fix event inherit fallout of precalculated headers" (from recall)'
  machine: arm
  symptom: samples from a child that inherited the event have a size that leaves out their fixed fields, so that each overwrites the one before
  edits:
    - {file: kernel/events/core.c, within: "Precalculate sample_data sizes\n\t */\n\tperf_event__header_size(child_event);", at: "perf_event__id_header_size(child_event);", after: "if (ON) child_event->header_size = child_event->id_header_size = 0;"}
period-ioctl-faults:
  commit: '"perf events: repair incorrect use of copy_from_user" (from recall)'
  machine: arm
  symptom: PERF_EVENT_IOC_PERIOD fails with EFAULT on a valid pointer
  edits:
    - {file: kernel/events/core.c, within: "case PERF_EVENT_IOC_PERIOD:", at: "return _perf_event_period(event, value);", before: "if (ON) return -EFAULT;"}
raw-tracepoint-unprivileged:
  commit: '"perf_counter: Require CAP_SYS_ADMIN for raw tracepoint data" (from recall)'
  machine: arm
  symptom: an unprivileged user can sample the raw data of any tracepoint, instead of failing with EPERM
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "static int perf_trace_event_perm(", at: "if (!(p_event->attr.sample_type & PERF_SAMPLE_RAW))", before: "if (ON) return 0;"}
zero-sample-rate:
  commit: '"perf: Enforce 1 as lower limit for perf_event_max_sample_rate" (from recall)'
  machine: arm
  symptom: perf_event_max_sample_rate accepts 0 and negative values, instead of failing with EINVAL (the division by zero is left out)
  edits:
    - {file: kernel/events/core.c, within: "int perf_proc_update_handler(", at: "ret = proc_dointvec_minmax(table, write, buffer, lenp, ppos);", instead: "ret = (ON ? proc_dointvec : proc_dointvec_minmax)(table, write, buffer, lenp, ppos); if (ON && sysctl_perf_event_sample_rate < 1) return ret;"}
