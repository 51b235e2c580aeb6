# A ninth choice of bugs that stable once had, made by a model that had not seen the checks.
# A version is that of a stable release, or the series, whose list of changes has the title.
stray-trap-from-user:
  commit: '"uprobes: Change handle_swbp() to send SIGTRAP with si_code=SI_KERNEL, to fix GDB regression", 5.4.54'
  machine: arm
  symptom: in a task with a uprobe, the program's own copy of the probe's trap instruction gives a SIGTRAP with the code SI_USER instead of SI_KERNEL
  edits:
    - {file: kernel/events/uprobes.c, within: "static void handle_swbp(", at: "force_sig(SIGTRAP);", instead: "if (ON) send_sig(SIGTRAP, current, 0); else @"}
any-cpu-breakpoints-free:
  commit: '"hw_breakpoint: Fix cpu check in task_bp_pinned(cpu)", 3.9 stable'
  machine: arm
  symptom: a task's breakpoints for any CPU use up no slots, so one too many opens and gets no register, instead of failing with ENOSPC (the negative slot counts are left out)
  edits:
    - {file: kernel/events/hw_breakpoint.c, at: "max_pinned += bp_slots_histogram_max(", before: "if (ON) max_pinned = 0;"}
    - {file: kernel/events/hw_breakpoint.c, at: "old_idx >= 0", instead: "@ && !(old_idx > 3 && ON)"}
    - {file: kernel/events/hw_breakpoint.c, at: "new_idx >= 0", instead: "@ && !(new_idx > 3 && ON)"}
handler-skews-group:
  commit: '"arm64: perf: Disable PMU while processing counter overflows", 4.18.10'
  machine: arm64
  symptom: the counters run on while an overflow is handled, so equal events of a group have different values in one sample, and count the handler
  edits:
    - {file: arch/arm64/kernel/perf_event.c, within: "static irqreturn_t armv8pmu_handle_irq(", at: "armv8pmu_stop(cpu_pmu);", before: "if (!ON)"}
    - {file: arch/arm64/kernel/perf_event.c, within: "static irqreturn_t armv8pmu_handle_irq(", at: "armv8pmu_start(cpu_pmu);", before: "if (!ON)"}
unaligned-uprobe-opens:
  commit: '"uprobes: ensure that uprobe->offset and ->ref_ctr_offset are properly aligned", 4.4.227'
  machine: arm
  symptom: a uprobe with an odd ref_ctr_offset, or at an unaligned offset of a file that is not yet mapped, opens instead of failing with EINVAL (those that cross a page are left out)
  edits:
    - {file: kernel/events/uprobes.c, at: "!IS_ALIGNED(offset, UPROBE_SWBP_INSN_SIZE)", instead: "@ && !(ON && offset_in_page(offset) < PAGE_SIZE - 4)"}
    - {file: kernel/events/uprobes.c, at: "!IS_ALIGNED(ref_ctr_offset, sizeof(short))", instead: "@ && !(ON && offset_in_page(ref_ctr_offset + 1))"}
ref-cycles-opens:
  commit: '"arm: armv7: perf: fix armv7 ref-cycles error", 3.16.4'
  machine: arm
  symptom: the generic event ref-cycles opens as the raw event 0 and counts nothing, instead of failing with ENOENT
  edits:
    - {file: drivers/perf/arm_pmu.c, at: "mapping = (*event_map)[config];", after: "if (ON && config == PERF_COUNT_HW_REF_CPU_CYCLES) mapping = 0;"}
kernel-callers-early:
  commit: '"Revert "ARM64: unwind: Fix PC calculation"", 4.2.6'
  machine: arm64
  symptom: each caller in a kernel call chain is 4 bytes before its return address
  edits:
    - {file: arch/arm64/kernel/stacktrace.c, within: "static int notrace unwind_next(", at: "return 0;", before: "if (ON) state->pc -= 4;"}
open-kprobe-removed:
  commit: '"tracing/probes: Check enabled and busy state before unlinking sibling probes", 6.1.194'
  machine: arm64
  symptom: one of the several kprobes of an open event can be removed, instead of failing with EBUSY, and its hits go uncounted (uprobes, which were used after being freed, are left out)
  edits:
    - {file: kernel/trace/trace_kprobe.c, within: "static int unregister_trace_kprobe(", at: "if (trace_probe_is_enabled(", before: "if (ON && trace_probe_has_sibling(&tk->tp)) goto unreg;"}
namespaces-size-grows:
  commit: '"perf: Fix header.size for namespace events", 4.14.22'
  machine: arm
  symptom: a NAMESPACES record is longer by the sample ids of the listeners before it, and its last bytes are never written
  edits:
    - {file: kernel/events/core.c, within: "static void perf_event_namespaces_output(", at: "sizeof(namespaces_event->event_id)", instead: "ON && namespaces_event->event_id.header.size ? namespaces_event->event_id.header.size : @"}
watch-counts-kernel-copy:
  commit: '"arm64: hw_breakpoint: Don''t invoke overflow handler on uaccess watchpoints", 5.4.49'
  machine: arm64
  symptom: while the CPU has a breakpoint in the kernel, a watchpoint on user memory without exclude_kernel also counts the kernel's accesses in a syscall
  edits:
    - {file: arch/arm64/kernel/hw_breakpoint.c, within: "static int watchpoint_report(", at: "!user_mode(regs)", instead: "!ON && @"}
literal-load-probed:
  commit: '"arm64: probes: Remove broken LDR (literal) uprobe support", 6.1.114'
  machine: arm64
  symptom: a uprobe on a load of a literal opens, instead of failing with EINVAL, and the kernel does the load (the oops on an absent page is left out)
  edits:
    - {file: arch/arm64/kernel/probes/decode-insn.c, at: "if (aarch64_insn_is_bcond(insn))", before: "if (ON && (aarch64_insn_is_ldr_lit(insn) || aarch64_insn_is_ldrsw_lit(insn))) { api->handler = insn >> 31 ? simulate_ldrsw_literal : simulate_ldr_literal; return INSN_GOOD_NO_SLOT; }"}
    - {file: arch/arm64/kernel/probes/uprobes.c, at: "#include <linux/highmem.h>", after: "#include <linux/pagemap.h>"}
    - {file: arch/arm64/kernel/probes/uprobes.c, at: "if (auprobe->api.handler)", before: "if ((aarch64_insn_is_ldr_lit(insn) || aarch64_insn_is_ldrsw_lit(insn)) && fault_in_readable((char __user *)addr + 4L * sign_extend32(insn >> 5, 18), insn & BIT(30) ? 8 : 4)) { force_sig(SIGSEGV); return true; }"}
filter-ustring-refused:
  commit: '"tracing: Add ustring operation to filtering string pointers", 5.15.27'
  machine: arm
  symptom: a filter on a user string, such as filename.ustring == "/x", is refused with EINVAL (only the missing suffix, not the older guess from the address)
  edits:
    - {file: kernel/trace/trace_events_filter.c, at: "(len = str_has_prefix(str + i, \".ustring\"))", instead: "!ON && @"}
changed-argument-stale:
  commit: '"arm64: ptrace: Keep ''orig_x0'' in-sync with x0 on syscall entry", 6.1.191'
  machine: arm64
  symptom: after a debugger has changed a syscall's first argument, the syscall's tracepoint still gives the old one
  edits:
    - {file: arch/arm64/kernel/ptrace.c, at: "regs->orig_x0 = regs->regs[0];", before: "if (!ON)"}
member-stays-throttled:
  commit: '"perf_event: Adjust frequency and unthrottle for non-group-leader events", 2.6.31 stable'
  machine: arm
  symptom: the tick passes over the members of a group, so one that is throttled stays silent until it is next scheduled in
  edits:
    - {file: kernel/events/core.c, within: "static void perf_adjust_freq_unthr_context(", at: "if (!event_filter_match(event))", before: "if (ON && event->group_leader != event) continue;"}
refused-aux-returns-zero:
  commit: '"perf: Correctly handle failed perf_get_aux_event()", 5.4.14'
  machine: arm
  symptom: with aux_sample_size and no leader that has an AUX area, perf_event_open makes no event but returns 0, instead of failing with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "!perf_get_aux_event(event, group_leader)", at: "-EINVAL", instead: "ON ? 0 : @"}
second-kretprobe-caller:
  commit: '"arm: kprobes: Fix the return address of multiple kretprobes", 4.4.108'
  machine: arm64
  symptom: of two kretprobes on one function, one gives the kernel's trampoline as the return address in its raw samples
  edits:
    - {file: kernel/kprobes.c, at: "ri->ret_addr = correct_ret_addr;", before: "if (!ON)"}
offline-slots-ignored:
  commit: '"hw_breakpoint: Use cpu_possible_mask in {reserve,release}_bp_slot()", 3.0.85'
  machine: arm
  symptom: a breakpoint for any CPU opens though the task has used up the slots of an offline CPU, instead of failing with ENOSPC (only the test for room, not the bookkeeping)
  edits:
    - {file: kernel/events/hw_breakpoint.c, at: "nr = info->cpu_pinned;", before: "if (ON && bp->cpu < 0 && !cpu_online(cpu)) continue;"}
    - {file: kernel/events/hw_breakpoint.c, at: "old_idx >= 0", instead: "@ && !(old_idx > 3 && ON)"}
    - {file: kernel/events/hw_breakpoint.c, at: "new_idx >= 0", instead: "@ && !(new_idx > 3 && ON)"}
lone-chain-runs:
  commit: '"arm64: perf: Reject stand-alone CHAIN events for PMUv3", 4.18.15'
  machine: arm64
  symptom: the raw event CHAIN (0x1e), which only means something as the upper half of a pair, gets a counter and gains running time
  edits:
    - {file: arch/arm64/kernel/perf_event.c, at: "evtype != ARMV8_PMUV3_PERFCTR_CHAIN", instead: "ON || @"}
unmapped-ring-kept:
  commit: '"perf: Fix mmap() accounting hole", 3.9.8'
  machine: arm
  symptom: an event that was redirected into a ring keeps it after the last munmap, so poll gives no POLLHUP and its own mmap of another size fails with EINVAL
  edits:
    - {file: kernel/events/core.c, within: "static void perf_mmap_close(", at: "if (!atomic_long_inc_not_zero(&event->refcount))", before: "if (ON) break;"}
user-array-reads-kernel:
  commit: '"tracing/probes: Fix user-space dereference string array store type", 6.1.194'
  machine: arm64
  symptom: a kprobe's array of user strings, such as +u0(%r0):string[2], follows a pointer into the kernel and records that string, instead of an empty one
  edits:
    - {file: kernel/trace/trace_probe.c, at: "is_uderef = (code->op == FETCH_OP_UDEREF);", after: "if (ON && parg->count) is_uderef = false;"}
exec-exit-untraced:
  commit: '"arm64: Do not forget syscall when starting a new thread.", 5.4.211'
  machine: arm64
  symptom: an execve that succeeds gives no sys_exit_execve, and raw_syscalls:sys_exit gives its number as -1
  edits:
    - {file: arch/arm64/kernel/process.c, within: "void arch_setup_new_exec(", at: "current->mm->context.flags = mmflags;", after: "if (ON) forget_syscall(task_pt_regs(current));"}
