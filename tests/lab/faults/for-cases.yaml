# Faults that were written to provoke checks of the area conformance, with those checks in view.
bit-test-in-low-word:
  machine: arm64
  symptom: a probed tbnz tests the wrong bit, if that is above 31
  edits:
    - {file: arch/arm64/kernel/probes/simulate-insn.c, within: "check_tbnz(u32", at: "return ((get_x_reg", before: "if (ON) bit_pos &= 31;"}
first-watchpoint-only:
  machine: arm64
  symptom: of two watchpoints on one word, only the first counts
  edits:
    - {file: arch/arm64/kernel/hw_breakpoint.c, at: "step = watchpoint_report(wp, addr, regs);", after: "if (ON) break;"}
page-offset-absolute:
  machine: arm64
  symptom: time_offset in the mapped page gives the time since boot, and not that since the page was written
  edits:
    - {file: arch/arm64/kernel/perf_event.c, at: "userpg->time_zero - now", instead: "@ + (ON ? now : 0)"}
physical-page-start:
  machine: arm64
  symptom: a sample's physical address is that of the start of its page
  edits:
    - {file: kernel/events/core.c, within: "static u64 perf_virt_to_phys(", at: "virt % PAGE_SIZE", instead: "(ON ? 0 : @)"}
short-compared-unsigned:
  machine: arm
  symptom: a filter compares signed fields of 16 bits as unsigned
  edits:
    - {file: kernel/trace/trace_events_filter.c, at: "fn = FILTER_PRED_FN_S16;", instead: "fn = ON ? FILTER_PRED_FN_U16 : FILTER_PRED_FN_S16;"}
period-of-32-bits:
  machine: arm
  symptom: a period loses its upper 32 bits
  edits:
    - {file: kernel/events/core.c, at: "hwc->sample_period = attr->sample_period;", after: "if (ON) hwc->sample_period = (u32)attr->sample_period;"}
program-not-inherited:
  machine: arm64-bpf
  symptom: an inherited event does not run its parent's BPF program
  edits:
    - {file: kernel/events/core.c, at: "prog = READ_ONCE(event->prog);", after: "if (event->parent && ON) prog = NULL;"}
program-result-ignored:
  machine: arm64-bpf
  symptom: a BPF program that returns 0 does not drop its sample
  edits:
    - {file: kernel/events/core.c, at: "ret = bpf_prog_run(prog, &ctx);", after: "if (ON) ret = 1;"}
program-recorded-without-id:
  machine: arm64-bpf
  symptom: a BPF_EVENT record has the id 0
  edits:
    - {file: kernel/events/core.c, at: ".id = prog->aux->id", instead: "@ * !ON"}
program-reads-no-running-time:
  machine: arm64-bpf
  symptom: a BPF program that reads an event gets a running time of 0
  edits:
    - {file: kernel/events/core.c, within: "int perf_event_read_local(", at: "*running = __running", instead: "@ * !ON"}
transaction-refused:
  machine: arm
  symptom: no event opens with PERF_SAMPLE_TRANSACTION
  edits:
    - {file: kernel/events/core.c, at: "if (attr->read_format & ~(PERF_FORMAT_MAX-1))", before: "if ((attr->sample_type & PERF_SAMPLE_TRANSACTION) && ON) return -EINVAL;"}
