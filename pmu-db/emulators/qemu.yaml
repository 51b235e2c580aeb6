# What QEMU's machines can and cannot do, as measured with QEMU 7.2 and 10.0.
format: 1

# Where a CPU and the GIC are in QEMU's object tree, so that the PMU's IRQ can be wired to an SPI.
# {cpu} is the CPU's number, and {cpus} their count. Of several paths, the one that exists is taken.
machines:
  virt: {cpu: "/machine/unattached/device[{cpu}]", gic: "/machine/unattached/device[{cpus}]", has-ppi: true}
  vexpress-a15: {cpu: "/machine/unattached/device[{cpu}]", gic: "/machine/unattached/device[{cpus}]/gic"}
  mcimx6ul-evk: {cpu: ["/machine/soc/cpu{cpu}", /machine/soc/cpu], gic: /machine/soc/a7mpcore/gic}
  orangepi-pc: {cpu: "/machine/soc/cpu[{cpu}]", gic: /machine/soc/gic}

# What is typed at QEMU 7.2's i.MX UART does not reach Linux 6.12, though it reaches 6.1.
consoles-without-input: [ttymxc*]

# Each holds where all of its `when` does. What needs a skipped check is skipped too. An
# `unprovable` finding is the emulator's doing, so its check is undecided; a `noisy` one too, and it
# comes and goes with the host's load. Of a core's `events`, only those named may be missed in sysfs
# or found dead.
limits:
  - skip:
      counters.branches: QEMU counts only cycles and instructions
      counters.generic-branches: QEMU counts only cycles and instructions
      counters.loads: QEMU counts only cycles and instructions
      counters.stores: QEMU counts only cycles and instructions
      counters.mispredicts: QEMU has no branch predictor
      counters.cache-misses: QEMU has no caches
      counters.tlb-misses: QEMU's TLB is not a real core's
  - when: {family: [arm, x86]}
    events:
      only: [cycles, cpu-cycles, cpu_cycles, cycle_counter, instructions, inst_retired]
      reason: QEMU counts only cycles and instructions
  # It has no mismatch breakpoints, which Linux needs to step over a hit.
  - when: {arch: armhf}
    skip:
      breakpoints.overflow: QEMU's ARMv7 breakpoints fire only once
      breakpoints.count: QEMU's ARMv7 breakpoints fire only once
      breakpoints.signal: QEMU's ARMv7 breakpoints fire only once
      breakpoints.thumb: QEMU's ARMv7 breakpoints fire only once
      breakpoints.watch-rw: QEMU's ARMv7 breakpoints fire only once
      breakpoints.watch-write: QEMU's ARMv7 breakpoints fire only once
      breakpoints.modify: QEMU's ARMv7 breakpoints fire only once
  - when: {arch: arm64, cpu: [cortex-*, neoverse-*]}
    skip:
      counters.long-carry: QEMU does not chain two counters of 32 bits
  - when: {arch: x86-64}
    skip:
      counters.user-read: QEMU's x86 has no RDPMC instruction
      samples.branches: QEMU's x86 keeps no branch records
      conformance.watchpoints: QEMU's x86 reports an earlier hit of one watchpoint again with another's
      conformance.breakpoint-cases: of two watchpoints on one word, QEMU's x86 reports only the first
      conformance.cpu-time-limit: QEMU's x86 has no counters, and so no NMIs of theirs for the kernel to time
    unprovable:
      env.pmu-absent: QEMU's x86 has no counters
  - when: {family: riscv}
    skip:
      counters.slots: of two events of one kind, QEMU's RISC-V counts only the first
      counters.multiplex: of two events of one kind, QEMU's RISC-V counts only the first
      irq.every-counter: of two events of one kind, QEMU's RISC-V counts only the first
  - when: {family: riscv, version: ["[0-8].*", "9.0.*"]}
    skip:
      counters.filter: this QEMU accepts RISC-V's mode filters, and ignores them
  # A program of ten lines gets no sample either. It does with 7.2, 10.0.2 and 11.1; those between were not tried.
  - when: {family: riscv, version: ["10.0.[3-9]", "10.0.1?"]}
    unprovable:
      irq.not-delivered: QEMU 10.0.13 raises no overflow interrupt on RISC-V, and this is a version near it; 10.0.2 and 11.1 do
  - when: {icount: false}
    skip:
      counters.instructions: QEMU counts instructions only with -icount
      counters.cycles: without -icount, QEMU's cycles are the host's clock
      counters.clock: without -icount, QEMU's cycles are the host's clock
    events:
      only: [cycles, cpu-cycles, cpu_cycles, cycle_counter]
      reason: without -icount, QEMU counts only cycles
    noisy:
      irq.miscounted: without -icount, QEMU's interrupts come as late as the host is busy
      samples.period-wrong: without -icount, QEMU's interrupts come as late as the host is busy
      records.period-wrong: without -icount, QEMU's interrupts come as late as the host is busy
      samples.misattributed: without -icount, QEMU's interrupts come as late as the host is busy
  - when: {arch: arm64, icount: false}
    skip:
      events.counters: without -icount, QEMU's ARMv8 cores have no event for instructions
  - when: {family: arm, wired: false}
    unprovable:
      irq.not-delivered: QEMU does not wire this machine's PMU interrupt, and the board file has no pmu-spis
  - when: {machine: sabrelite}
    unprovable:
      counters.dead: QEMU's Cortex-A9 has no counters
      breakpoints.unsupported: QEMU's Cortex-A9 has no debug unit
    skip:
      uncore.events: QEMU's i.MX6 has no counters in its MMDC
      uncore.sweep: QEMU's i.MX6 has no counters in its MMDC
  - when: {machine: mcimx6ul-evk}
    skip:
      uncore.events: QEMU's i.MX6 has no counters in its MMDC
      uncore.sweep: QEMU's i.MX6 has no counters in its MMDC
