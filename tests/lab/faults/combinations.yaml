# Bugs that show only where two features meet. The scenarios were designed with these in view, but
# none was written for any of them.
exit-splits-group:
  commit: 050735b08ca8
  machine: arm
  symptom: once the measured task has exited, a group reads as its leader alone
  edits:
    - {file: kernel/events/core.c, at: "perf_event_exit_event(child_event, child_ctx, 0);", instead: "perf_event_exit_event(child_event, child_ctx, ON ? DETACH_GROUP : 0);"}
exec-skips-members:
  commit: 1d9b482e78d3
  machine: arm
  symptom: enable_on_exec enables leaders, but not members
  edits:
    - {file: kernel/events/core.c, at: "enabled |= event_enable_on_exec(", before: "if (ON && event->group_leader != event) continue;"}
mmap-type-kept:
  commit: d9c1bb2f6a21
  machine: arm
  symptom: behind a listener for MMAP2, one for MMAP gets its record under the type MMAP2
  edits:
    - {file: kernel/events/core.c, within: "void perf_event_mmap_output(", at: "if (event->attr.mmap2) {", before: "if (ON && mmap_event->event_id.header.type == PERF_RECORD_MMAP2) type = PERF_RECORD_MMAP2;"}
rotation-stuck:
  commit: 7fa343b7fdc4
  machine: arm
  symptom: a group that can never be placed starves those behind it
  edits:
    - {file: kernel/events/core.c, within: "\nctx_event_to_rotate(", at: "!event", instead: "!ON && @"}
output-compares-contexts:
  commit: 6.1.24
  machine: arm
  symptom: one task's hardware and software events cannot share a ring
  edits:
    - {file: kernel/events/core.c, at: "output_event->hw.target != event->hw.target", instead: "(ON ? output_event->ctx != event->ctx : @)"}
owner-not-woken:
  commit: 10c6db110d0e
  machine: arm
  symptom: samples that are redirected into a ring do not wake those who wait for its owner
  edits:
    - {file: kernel/events/core.c, within: "void ring_buffer_wakeup(", at: "rcu_read_lock();", before: "if (ON) { wake_up_all(&event->waitq); return; }"}
software-page-stale:
  commit: 6a694a607a97
  machine: arm
  symptom: a software event's mapped page is not refreshed at a switch
  edits:
    - {file: kernel/events/core.c, within: "int perf_swevent_add(", at: "perf_event_update_userpage(event);", instead: "if (!ON) @"}
first-uprobe-only:
  commit: 5.15.6
  machine: arm
  symptom: of an event with several uprobes, only the first is put into a running task
  edits:
    - {file: kernel/trace/trace_uprobe.c, within: "int uprobe_perf_open(", at: "err = uprobe_apply(", after: "if (ON && !err) break;"}
exclusive-shares:
  machine: arm
  symptom: an exclusive event lets later events run beside it (invented)
  edits:
    - {file: kernel/events/core.c, at: "cpuctx->exclusive = 1;", instead: "cpuctx->exclusive = !ON;"}
local-text-as-data:
  machine: arm
  symptom: kallsyms gives static functions the type of data (invented)
  edits:
    - {file: kernel/kallsyms.c, at: "iter->type, iter->name);", instead: "ON && iter->type == 't' ? 'd' : @"}
