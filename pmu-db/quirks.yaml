# What healthy machines are known to do: errata, and what firmware and hypervisors keep or filter.
# docs/data.md explains the keys. Nothing here has been measured by this project.
format: 1
quirks:
  - name: Cortex-A9 erratum 751469
    source: NXP's i.MX 6 chip errata, ERR003719
    when: {cores: cortex-a9}
    checks: [irq.event-counter, irq.every-counter, samples.group-pmu]
    breaks: [irq-arrives, samples, each-gives-samples, as-many-as-the-others, some-samples]
    effect: An event counter can lose an overflow, and then gives no samples until its task is next switched in. The cycle counter is not affected.
    fix: Sample with cycles, or with cpu-clock. Counts from perf stat are not affected in short runs.
  - name: Cortex-A9 erratum 740663
    source: NXP's i.MX 6 chip errata, ERR003729
    when: {cores: cortex-a9}
    checks: [counters.instructions, hotplug.counting]
    breaks: slope
    # Five of the eleven instructions of the workload `untaken` are branches.
    ratio: [0.54, 1]
    effect: Event 0x68, which stands in for instructions, can miss branches. Instruction counts and IPC read low.
    fix: Nothing can be done. Compare instruction counts only between runs on this kind of core.
  - name: Cortex-A53 erratum 855827
    source: Intel's Stratix 10 SX and Agilex device errata, which repeat Arm's notice
    when: {cores: [cortex-a53, brahma-b53]}
    checks: [counters.instructions, counters.stores, hotplug.counting]
    breaks: slope
    # At worst, each of the five branches of the workload `untaken` counts twice.
    ratio: [1, 1.46]
    effect: Counts of instructions, stores, unaligned accesses and exceptions can read a little high.
    fix: Nothing can be done. Do not rely on exact counts of these events.
  - name: the unsteady branch event of the Cortex-A7 and A9
    source: perf_event_tests, tests/generalized_events/branches.c
    when: {cores: [cortex-a7, cortex-a9]}
    checks: counters.branches
    breaks: slope
    ratio: [0.75, 1.25]
    effect: Event 0x0C gives slightly different counts for the same work.
    fix: Nothing can be done. Do not rely on exact counts of branches.
  - name: the inexact branch event of the Cortex-A55 and A75
    source: rr, src/PerfCounters.cc
    when: {cores: [cortex-a55, cortex-a75]}
    checks: counters.branches
    breaks: slope
    ratio: [0.75, 1.25]
    effect: Counts of branches are close, but not exact.
    fix: Nothing can be done. Do not rely on exact counts of branches.
  - name: x86's extra count for each interrupt and page fault
    source: Weaver, Terpstra and Moore, "Non-determinism and overcount on modern hardware performance counter implementations", 2013
    when: {cores: [intel, intel-atom, amd, zen]}
    checks: [counters.instructions, counters.branches, hotplug.counting]
    breaks: slope
    ratio: [1, 1.01]
    effect: Counts of instructions and branches read high by the number of interrupts and page faults.
    fix: Nothing is needed, unless you rely on exact counts.

  - name: a hypervisor's event filter
    source: Linux 7.2, arch/arm64/kvm/pmu-emul.c; AWS's and Google's manuals on the PMUs of their guests
    when: {guest: true}
    checks: [counters.*, events.sweep]
    breaks: [event-counts, required-event-counts]
    effect: A filtered event opens and reads 0, whatever the program does.
    fix: Ask the host for the event. In a cloud, choose a larger or a bare-metal instance, or a higher PMU level.
  - name: KVM's masking of PEBS while the host holds one of the guest's counters
    source: Linux 6.1, arch/x86/kvm/vmx/pmu_intel.c, intel_pmu_cross_mapped_check
    when: {guest: true, cores: [intel, intel-atom]}
    checks: samples.precise
    breaks: arrives
    effect: The samples are really lost. perf record asks for precise cycles by default, and so may capture nothing.
    fix: On the host, run 'sysctl kernel.nmi_watchdog=0'. In the guest, name the event without :p, as in perf record -e cycles.
  - name: KVM's emptying of the branch records while the host uses them
    source: Linux 6.1, arch/x86/kvm/vmx/pmu_intel.c, intel_pmu_handle_lbr_msrs_access
    when: {guest: true, cores: [intel, intel-atom]}
    checks: samples.branches
    breaks: arrives
    effect: perf record -b gets empty branch stacks.
    fix: Stop the host's own use of LBR on these CPUs.
  - name: a hypervisor that sends the PMU's interrupts by a way of its own
    source: Linux 6.1, arch/x86/xen/pmu.c, xen_pmu_irq_handler
    when: {guest: true, family: x86}
    checks: conformance.cpu-time-limit
    breaks: rate-lowered
    effect: The kernel does not time those interrupts, so perf_cpu_time_max_percent does not limit them.
    fix: Set perf_event_max_sample_rate yourself, if sampling takes too much of the CPU.
  - name: a hypervisor or firmware that keeps counters for itself
    source: Arm's architecture manual, on HDCR.HPMN and MDCR_EL2.HPMN; the Nexus 5X boots with five
    when: {family: arm}
    checks: events.counters
    breaks: counters
    ratio: [0, 1]
    effect: Fewer events can be counted at once, so perf has to share the counters sooner.
    fix: Nothing is needed. For all counters, change the hypervisor's or the firmware's setting.
  - name: a hypervisor that offers fewer counters than the CPU has
    source: Linux 6.1, arch/x86/kvm/cpuid.c, leaf 0xa
    when: {guest: true}
    checks: events.counters
    breaks: enough-counters
    effect: Fewer events can be counted at once, so perf has to share the counters sooner.
    fix: Nothing is needed. For all counters, change the hypervisor's setting.

  # A board file that the user names, and that requires breakpoints, knows its SoC better.
  - name: a debug unit that Linux cannot reach through the coprocessor
    source: Linux 6.1, arch/arm/kernel/hw_breakpoint.c, debug_arch_supported; boot logs of the AM335x
    when: {logged: "hw-breakpoint: debug architecture", board-named: false}
    checks: breakpoints.fires
    breaks: opens
    blocks: true
    effect: This SoC has no hardware breakpoints under Linux. gdb falls back to software ones.
    fix: Nothing can be done.
  - name: firmware that keeps the debug unit out of monitor mode
    source: Linux 6.1, arch/arm/kernel/hw_breakpoint.c, enable_monitor_mode; boot logs of the OMAP4 and R-Car Gen2
    when: {logged: Failed to enable monitor mode, board-named: false}
    checks: breakpoints.fires
    breaks: opens
    blocks: true
    effect: This board has no hardware breakpoints under Linux. gdb falls back to software ones.
    fix: Nothing is needed, unless you want them. Then the boot loader or the fuses must allow invasive debug (DBGEN).

  - name: RISC-V's refusal of a kprobe at ftrace's call site
    source: Linux, kernel/kprobes.c, check_ftrace_location; seen with Debian's 6.12, and not with its 7.2. The version is from a model's recall
    when: {family: riscv, before: "6.16"}
    checks: tracepoints.k*probe*
    breaks: event-accepted
    blocks: true
    effect: With CONFIG_DYNAMIC_FTRACE, no kprobe can be set at the start of a function.
    fix: Probe a few instructions into the function, as in 'perf probe NAME+8', or take a newer kernel.
  - name: OpenSBI's use of a fixed counter, which has no mode filter
    source: OpenSBI 1.6 under QEMU, where the last member of a full group also counts the kernel; 1.9 gives no such counter
    when: {family: riscv}
    checks: counters.slots
    breaks: members-agree
    ratio: [1, 1.25]
    effect: When all programmable counters are in use, one more event for cycles or instructions ignores :u and :k.
    fix: Count fewer events at once, or take a newer OpenSBI.
  - name: the legacy driver's offer of reads from user space
    source: Linux 7.2, drivers/perf/riscv_pmu_legacy.c
    when: {family: riscv, logged: Legacy PMU}
    checks: counters.user-read
    breaks: no-trap
    effect: A program that reads a counter through its mapped page gets SIGILL.
    fix: Set CONFIG_RISCV_PMU_SBI=y, and use a firmware with SBI's PMU extension.
