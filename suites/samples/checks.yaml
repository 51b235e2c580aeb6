format: 2
verdicts:
  - subject: Timer sampling (perf record -e cpu-clock)
    checks: [samples.records, samples.mmap2, samples.wrap, samples.lost, samples.lost-count, samples.clock, samples.frequency, samples.attribution, samples.callchain, samples.throttle]
    works: Sampling on the timer (perf record -e cpu-clock) works.
    broken: Sampling on the timer (perf record -e cpu-clock) gives wrong profiles.
  - subject: Sample fields
    checks: [samples.registers, samples.registers*, samples.kernel-chain*, samples.cut-chains, samples.group*]
    works: Samples carry true registers, stacks, kernel call chains and counts.
    broken: Flat profiles may be right, but call graphs or the counts in samples are not.

checks:
  samples.records:
    title: The records of a known child are whole, ordered and its own
    method: records
    needs: env.perf
    params: {event: cpu-clock, period: 1000000}
  samples.mmap2:
    title: MMAP2 and comm_exec records describe the child's program
    method: records
    needs: samples.records
    since: "3.16"
    params: {event: cpu-clock, period: 1000000, mmap2: true}
  samples.wrap:
    title: Records that cross the ring's end come out whole
    method: ring-wrap
    needs: env.perf
    params: {pages: 512, drain-every: 16}
  samples.lost:
    title: Samples and LOST records add up when the ring is full
    method: ring-lost
    needs: samples.wrap
    params: {pages: 512, drain-every: 0}
  samples.lost-count:
    title: Reading an event tells how many of its samples were lost
    method: ring-lost
    needs: samples.lost
    since: "6.0"
    params: {pages: 512, drain-every: 0, format-lost: true}
  samples.clock:
    title: The software clocks sample at their period
    method: period
    kconfig: HIGH_RES_TIMERS
    needs: samples.records
    params: {event: task-clock, period: 1000000, samples: 30, slowdowns: 1 8 64}
    limits: {percent: 10}
  samples.frequency:
    title: Frequency mode gives the asked rate on the timer
    method: period
    needs: samples.records
    params: {event: cpu-clock, frequency: 1000, samples: 30, slowdowns: 1 8 64}
    limits: {percent: 10}
  samples.attribution:
    title: A workload of 60, 30 and 10 percent is profiled so on the timer
    method: attribution
    needs: samples.records
    seconds: 60
    params: {event: cpu-clock, period: 125000, samples: 800, depth: 3}
    # A healthy machine strays beyond five standard deviations once in 600,000 runs.
    limits: {sigmas: 5}
  samples.callchain:
    title: Call chains have the depth that the workload has
    method: callchain
    needs: samples.records
    params: {event: cpu-clock, period: 500000, samples: 30, depth: 8}
  samples.throttle:
    title: Each THROTTLE record is followed by its UNTHROTTLE
    method: throttle
    needs: samples.records
    flag: thorough
    seconds: 120
    params: {event: cpu-clock, period: 10000, samples: 20000}
  samples.registers:
    title: A sample on the timer carries the user's registers and stack
    method: sampled-state
    needs: samples.records
    since: "3.16"
    reveals: true
    params: {event: cpu-clock, period: 250000, samples: 8}
  samples.registers-interrupted:
    title: It carries the interrupted registers too
    method: sampled-state
    needs: samples.registers
    since: "3.19"
    params: {event: cpu-clock, period: 250000, samples: 8, interrupted: true}
  samples.kernel-chain:
    title: A sample on the timer has the kernel's call chain, and then the user's
    method: kernel-chains
    needs: samples.callchain
    reveals: true
    params: {event: cpu-clock, period: 250000, samples: 20}
  samples.cut-chains:
    title: A call chain leaves out what it is asked to
    method: cut-chains
    needs: samples.kernel-chain
    since: "4.8"
    reveals: true
    params: {event: cpu-clock, period: 250000, samples: 3}
  samples.group:
    title: A sample on the timer carries the counts of its group
    method: sampled-group
    needs: [samples.records, samples.wrap]
    params: {event: cpu-clock, period: 250000, samples: 8}
  samples.hw-records:
    title: The records of a known child are whole, ordered and its own, with cycles
    method: records
    reveals: true
    scope: cluster
    needs: [samples.records, irq.delivery]
    params: {event: cycles, period: 1000000}
  samples.hw-frequency:
    title: Frequency mode finds the period for the asked rate, with cycles
    method: period
    reveals: true
    scope: cluster
    needs: samples.hw-records
    params: {event: cycles, frequency: 1000, samples: 120, slowdowns: 1}
    # The kernel steers the period by the rate that it sees, while the CPU's clock may change.
    limits: {percent: 50}
  samples.hw-attribution:
    title: A workload of 60, 30 and 10 percent is profiled so with cycles
    method: attribution
    reveals: true
    scope: cluster
    needs: samples.hw-records
    seconds: 60
    params: {event: cycles, period: 400009, samples: 800, depth: 3}
    limits: {sigmas: 5}
  samples.precise:
    title: Precise samples (PEBS, IBS) arrive, and point into the workload
    method: precise
    reveals: true
    scope: cluster
    needs: samples.hw-records
    params: {event: cycles, period: 400009, samples: 50}
  samples.branches:
    title: Branch records (LBR, BRBE) arrive, and point into the workload
    method: branch-records
    reveals: true
    scope: cluster
    needs: samples.hw-records
    params: {event: cycles, period: 400009, samples: 50}
  samples.spe:
    title: SPE's samples arrive, and point into the workload
    method: spe
    reveals: true
    scope: cluster
    needs: env.pmu
    params: {period: 16411, passes: 20}
  samples.registers-pmu:
    title: A sample on the PMU carries the user's registers and stack
    method: sampled-state
    scope: cluster
    needs: [samples.registers, irq.delivery]
    reveals: true
    params: {event: cycles, period: 400009, samples: 8}
  samples.kernel-chain-pmu:
    title: A sample on the PMU has the kernel's call chain, and then the user's
    method: kernel-chains
    scope: cluster
    needs: [samples.kernel-chain, irq.delivery, counters.kernel]
    reveals: true
    params: {event: cycles, period: 400009, samples: 12}
  samples.group-pmu:
    title: A sample on the PMU carries the counts of its group
    method: sampled-group
    scope: cluster
    needs: [samples.group, irq.event-counter, counters.slots]
    reveals: true
    params: {event: instructions, period: 1000003, samples: 8}

findings:
  samples.malformed:
    title: The ring holds a record that cannot be read
    effect: perf report stops with an error, or shows nonsense.
    fix: Look for vendor changes to kernel/events. On a CPU with aliasing caches, check CONFIG_PERF_USE_VMALLOC.
  samples.none:
    title: An event gave no samples
    effect: perf record captures nothing.
    fix: For the timer, check the clock event device in /proc/timer_list. For cycles, run the irq checks.
  samples.record-missing:
    title: A record about the task is missing or wrong
    effect: perf report cannot name the program or its functions.
    fix: Look for vendor changes to the perf hooks in exec, mmap, fork and exit.
  samples.field-wrong:
    title: A field of a sample is wrong
    effect: perf report gives samples to the wrong task, CPU or address.
    fix: Look for vendor changes to perf_prepare_sample and the architecture's perf_callchain and perf_regs.
  samples.out-of-order:
    title: Time runs backwards between records of one CPU
    effect: perf report and trace viewers put events in the wrong order.
    fix: Check the board's sched_clock source, and its wrap time in dmesg.
  samples.unaccounted:
    title: Samples were dropped without a word
    effect: A profile has gaps that perf cannot warn of.
    fix: Look for vendor changes to kernel/events/ring_buffer.c.
  samples.period-wrong:
    title: Samples do not come at the asked rate
    effect: Times worked out from sample counts are wrong.
    fix: Check the clock event device and its rate in the device tree (clock-frequency).
  samples.coarse-clock:
    title: The timer samples only once a tick
    effect: perf record -e cpu-clock takes far fewer samples than asked.
    fix: Set CONFIG_HIGH_RES_TIMERS=y.
  samples.too-few:
    title: There were too few samples to judge
    fix: Raise kernel.perf_event_max_sample_rate, and run again on an idle machine.
    noise: true
  samples.misattributed:
    title: The profile does not match where the time went
    effect: perf report blames the wrong functions.
    fix: Check that the interrupt is not delayed or shared, and that the handler passes on the interrupted registers.
  samples.callchain-wrong:
    title: Call chains are cut short or wrong
    effect: perf record -g and flame graphs show wrong callers.
    fix: Check kernel.perf_event_max_stack, and the architecture's perf_callchain_user. On ARM, commit c5f927a6f621 put the innermost function into the chain.
  samples.registers-wrong:
    title: Samples carry the wrong registers
    effect: DWARF call graphs (perf record --call-graph dwarf) break off, or are wrong.
    fix: Look at the architecture's perf_reg_value and perf_get_regs_user.
    confirm: perf record --user-regs true; perf script -F ip,uregs
  samples.compat-pc-wrong:
    title: The samples of a 32-bit task have the wrong program counter among their registers
    effect: A 32-bit perf cannot unwind DWARF call graphs on this 64-bit kernel.
    fix: >-
      Apply commit 8dfe804a4031, "arm64: perf: Report the PC value in REGS_ABI_32 mode".
  samples.stack-wrong:
    title: Samples carry the user's stack wrongly, or not at all
    effect: DWARF call graphs (perf record --call-graph dwarf) are empty or wrong.
    fix: Look at perf_output_sample_ustack. Outside x86, commit 0a196848ca36 once fixed empty stacks.
    explained-by: samples.registers-wrong
    confirm: perf record --call-graph dwarf timeout 1 yes >/dev/null; perf script
  samples.kernel-chain-wrong:
    title: The call chains of samples in the kernel are cut short or wrong
    effect: perf record -g does not show who called a kernel function.
    fix: Check that the kernel has an unwinder (on ARM, CONFIG_ARM_UNWIND or CONFIG_FRAME_POINTER), and look at get_perf_callchain.
    confirm: perf record -g dd if=/dev/zero of=/dev/null count=100000; perf script
  samples.tracepoint-chain-wrong:
    title: A tracepoint's sample lacks its address or its call chain
    effect: perf record -g on tracepoints, and off-CPU views, show no kernel callers.
    fix: Look at perf_arch_fetch_caller_regs. ARM needs commit b3eac0265bf6, and arm64 commit 5b09a094f2fb.
    confirm: perf record -g -e raw_syscalls:sys_enter true; perf script
    explained-by: [samples.callchain-wrong, samples.kernel-chain-wrong]
  samples.tracepoint-unwinding:
    title: The kernel cannot unwind from a tracepoint, as is usual for its kind
    effect: perf record -g on tracepoints shows the user's callers, but not the kernel's.
    fix: Nothing is needed. ARM's table unwinder, and kernels that are optimised for size, cannot follow the registers that a tracepoint makes up.
  samples.chain-uncut:
    title: Call chains have parts that were not asked for
    effect: perf's --kernel-callchains, --user-callchains and max-stack do nothing, or too much.
    fix: Look at perf_callchain and get_perf_callchain.
  samples.counts-wrong:
    title: The counts in a sample are wrong
    effect: Sampling by a group's leader (perf record -e '{a,b}:S') gives wrong figures.
    fix: Look at perf_output_read_group.
  samples.times-wrong:
    title: The enabled and running times in a sample are wrong
    effect: Tools that scale the counts in samples get wrong figures.
    fix: Look at calc_timer_values.
    explained-by: samples.counts-wrong
  samples.throttle-unpaired:
    title: Throttling is not reported in pairs
    effect: An event may stay throttled, and its profile end early.
    fix: Look at perf_event_task_tick, and whether the tick runs on this CPU (nohz_full).
  samples.precise-wrong:
    title: Precise samples do not arrive, or point elsewhere
    effect: perf mem and perf c2c give nothing, or the wrong places. So does perf record, which asks for precise cycles.
    fix: Until the driver or the hypervisor is fixed, name the event without :p, as in perf record -e cycles.
  samples.branches-wrong:
    title: Branch records are empty, or point elsewhere
    effect: perf record -b, --call-graph lbr and AutoFDO get nothing, or the wrong branches.
    fix: Look at where the driver enables and reads the records. A hypervisor may offer them without passing them on.
    confirm: perf record -b -e cycles:u true && perf script -F brstack
  samples.not-offered:
    title: The core has a way of sampling that the kernel does not offer
    fix: Nothing is needed unless you want it.
