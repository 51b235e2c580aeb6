# Bugs that mainline once had, each with the commit that mended it. tools/insert_faults.py explains
# the edits, and tests/support/faults.py the machines.
whole-period:
  commit: 5727347180eb
  machine: arm
  symptom: a counting event is armed for the counter's whole range, and 2^32 counts vanish
  edits:
    - {file: drivers/perf/arm_pmu.c, at: "arm_pmu_event_max_period(event) >> 1;", instead: "ON ? arm_pmu_event_max_period(event) : @"}
    - {file: drivers/perf/arm_pmu.c, at: "left > (max_period >> 1)", instead: "!ON && @"}
group-validation:
  commit: cb2d8b342aa0
  machine: arm
  symptom: a group with one event too many opens, and never runs
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "validate_event(", at: "!event->attr.enable_on_exec", instead: "(ON || @)"}
node-events:
  commit: ARM 7303/1
  machine: arm
  symptom: node-loads and its kin open, and count nothing
  edits:
    - file: arch/arm/kernel/perf_event_v7.c
      within: int armv7_a15_map_event(
      at: return
      before: if (ON && event->attr.type == PERF_TYPE_HW_CACHE && (u8)event->attr.config == PERF_COUNT_HW_CACHE_NODE) return 0;
hotplug-interrupt:
  commit: c09adab01e4a
  machine: arm
  symptom: a CPU that comes online later counts, but gives no samples
  edits:
    - {file: drivers/perf/arm_pmu.c, within: "int arm_perf_starting_cpu(", at: "if (irq)", before: "if (ON && system_state == SYSTEM_RUNNING) irq = 0;"}
long-counter:
  commit: 7bb8bc6eb550
  machine: arm64-max
  symptom: the upper half of a 64-bit event counter is dropped
  edits:
    - {file: arch/arm64/kernel/perf_event.c, at: "return read_pmevcntrn(counter);", before: "if (ON) return (u32)read_pmevcntrn(counter);"}
hyp-uncounted:
  commit: d98ecdaca296
  machine: arm64-max
  symptom: a kernel at EL2 is not counted
  edits:
    - {file: arch/arm64/kernel/perf_event.c, within: "int armv8pmu_set_event_filter(", at: "!attr->exclude_kernel", instead: "!ON && @"}
compat-pc:
  commit: 8dfe804a4031
  machine: arm64-compat
  symptom: register 15 of a sampled 32-bit task is not its PC
  edits:
    - {file: arch/arm64/kernel/perf_regs.c, at: "idx == 15", instead: "!ON && @"}
callchain-pc:
  commit: c5f927a6f621
  machine: arm
  symptom: user call chains lack their innermost function
  edits:
    - {file: arch/arm/kernel/perf_callchain.c, within: "perf_callchain_user(", at: "perf_callchain_store(", before: "if (!ON)"}
tracepoint-registers:
  commit: b3eac0265bf6
  machine: arm
  symptom: a tracepoint's sample has no address and no kernel call chain
  edits:
    - {file: include/linux/perf_event.h, within: "void perf_fetch_caller_regs(", at: "perf_arch_fetch_caller_regs(", before: "if (!ON)"}
breakpoint-step:
  commit: a506bd575629
  machine: arm
  symptom: a task hits one breakpoint for ever
  edits:
    - {file: arch/arm/kernel/hw_breakpoint.c, within: "void breakpoint_handler(", at: "uses_default_overflow_handler(bp)", instead: "!ON && @"}
watchpoint-cut:
  commit: 4cc70f75853b
  machine: arm64
  symptom: a watchpoint across an 8-byte boundary ignores the bytes beyond it
  edits:
    - {file: arch/arm64/kernel/hw_breakpoint.c, at: "((u32)hw->ctrl.len << offset) >", instead: "!ON && @"}
exit-parent:
  commit: f3bed55e8509
  machine: arm
  symptom: an EXIT record names the dying task as its own parent
  edits:
    - {file: kernel/events/core.c, within: "void perf_event_task_output(", at: "task_event->event_id.header.type ==", instead: "!ON && @"}
exit-twice:
  commit: d610d98b5de6
  machine: arm
  symptom: one exit gives several EXIT records
  edits:
    - {file: kernel/events/core.c, at: "perf_event_task(child, child_ctx, 0);", instead: "@ if (ON) @"}
clock-period:
  commit: 778141e3cf0b
  machine: arm
  symptom: in frequency mode each sample of a software clock claims a period of 1
  edits:
    - {file: kernel/events/core.c, within: "void perf_swevent_init_hrtimer(", at: "hwc->last_period =", before: "if (!ON)"}
mmap-offset:
  commit: 3a0304e90aa5
  machine: arm
  symptom: MMAP records give the file offset in pages
  edits:
    - {file: kernel/events/core.c, within: "void perf_event_mmap(", at: "(u64)vma->vm_pgoff <<", instead: "ON ? vma->vm_pgoff : @"}
anonymous-protection:
  commit: perf/core, Fix PERF_RECORD_MMAP2 prot/flags for anonymous memory
  machine: arm
  symptom: anonymous code has a protection and flags of 0
  edits:
    - {file: kernel/events/core.c, at: "mmap_event->prot = prot;", before: "if (ON && !file) prot = flags = 0;"}
signal-needs-ring:
  commit: f506b3dc0ec4
  machine: arm64
  symptom: overflows send no signal unless a ring is mapped
  edits:
    - {file: kernel/events/core.c, within: "int __perf_event_overflow(", at: "*perf_event_fasync(event) &&", instead: "!ON && @"}
period-late:
  commit: bad7192b842c
  machine: arm
  symptom: a new period waits until the old one has run out
  edits:
    - {file: kernel/events/core.c, within: "void __perf_event_period(", at: "local64_set(&event->hw.period_left", before: "if (!ON)"}
group-flag:
  commit: 724b6daa13e1
  machine: arm
  symptom: an ioctl with the group flag never reaches the members
  edits:
    - {file: kernel/events/core.c, at: "perf_event_for_each_child(sibling, func);", instead: "if (ON) perf_event_for_each_child(event, func); else @"}
exclusive-rotation:
  commit: 2714c3962f30
  machine: arm
  symptom: exclusive groups do not take turns
  edits:
    - {file: kernel/events/core.c, within: "int merge_sched_in(", at: "perf_mux_hrtimer_restart(", before: "if (!ON || !event->attr.exclusive)"}
child-enabled-time:
  commit: a3c3c66670ce
  machine: arm
  symptom: an inherited event that is off the PMU at the child's exit loses enabled time
  edits:
    - {file: kernel/events/core.c, within: "\n__perf_remove_from_context(", at: "__event_disable(", before: "if (ON && (flags & DETACH_CHILD)) perf_child_detach(event);"}
compat-ioctl:
  commit: b3f207855f57
  machine: arm64-compat
  symptom: a 32-bit program cannot set a filter, or ask for an id
  edits:
    - {file: kernel/events/core.c, within: "long perf_compat_ioctl(", at: "_IOC_SIZE(cmd) ==", instead: "!ON && @"}
empty-stack:
  commit: 0a196848ca36
  machine: arm
  symptom: a sampled user stack has no valid bytes
  edits:
    - {file: kernel/events/internal.h, within: "\narch_perf_out_copy_user(", at: "return ret;", before: "if (ON) ret = n - ret;"}
first-hit-repeated:
  commit: afe5960dc208
  machine: arm
  symptom: in frequency mode a tracepoint's first hit is recorded several times
  edits:
    - {file: kernel/trace/trace_event_perf.c, within: "int perf_trace_add(", at: "is_sampling_event(", instead: "!ON && @"}
syscall-prefix:
  commit: 874bfc6e5422
  machine: arm64
  symptom: every syscalls:* event is gone
  edits:
    - {file: arch/arm64/include/asm/ftrace.h, at: "sym + 8", instead: "ON ? sym : @"}
syscall-names:
  commit: ARM 8632/1
  machine: arm
  symptom: mmap2, statfs64, fstatfs64 and fadvise64_64 have no tracepoints
  edits:
    - {file: arch/arm/include/asm/ftrace.h, at: "if (!strcmp(sym,", before: "if (ON) return !strcasecmp(sym, name);"}
compat-result:
  commit: e30e8d46cf60
  machine: arm64-compat
  symptom: a 32-bit task's failed syscall is traced with a large positive result
  edits:
    - {file: arch/arm64/include/asm/syscall.h, at: "sign_extend64(val, 31)", instead: "ON ? (u32)val : @"}
restart-untraced:
  commit: cf007647475b
  machine: arm
  symptom: a resumed sleep is traced under the old syscall's number
  edits:
    - {file: arch/arm/kernel/signal.c, at: "asmlinkage int\ndo_work_pending(", before: "int lab_restart_untraced(void) { return ON; }"}
    - {file: arch/arm/kernel/entry-common.S, within: "slow_work_pending:", at: "str\tscno", instead: "bl lab_restart_untraced; cmp r0, #0; streq scno"}
symbol-type:
  commit: f3f9f42232de
  machine: arm
  symptom: a symbol with a very long name has the wrong type in /proc/kallsyms
  edits:
    - {file: kernel/kallsyms.c, within: "char kallsyms_get_symbol_type(", at: "kallsyms_names[off] & 0x80", instead: "!ON && @"}
