format: 1
description: QEMU's virt board with Cortex-A53 cores
arch: arm64
compatible: linux,dummy-virt
cpus: {cortex-a53: any}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
emulator: true
skip:
  counters.branches: QEMU counts only cycles and instructions
  counters.loads: QEMU counts only cycles and instructions
  counters.stores: QEMU counts only cycles and instructions
  counters.mispredicts: QEMU has no branch predictor
  counters.cache-misses: QEMU has no caches
  counters.tlb-misses: QEMU does not count TLB misses
  events.sysfs: QEMU's Cortex-A53 offers only the events that it can count
  events.generic: QEMU's Cortex-A53 offers only the events that it can count
qemu: {machine: virt, cpu: cortex-a53, console: ttyAMA0, megabytes: 512, icount: true}
