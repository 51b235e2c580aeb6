format: 1
description: QEMU's virt board with Cortex-A15 cores
arch: armhf
compatible: linux,dummy-virt
cpus: {cortex-a15: any}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
emulator: true
skip:
  counters.branches: QEMU counts only cycles and instructions
  counters.loads: QEMU counts only cycles and instructions
  counters.stores: QEMU counts only cycles and instructions
  counters.mispredicts: QEMU has no branch predictor
  counters.cache-misses: QEMU has no caches
  counters.tlb-misses: QEMU does not count TLB misses
  breakpoints.overflow: QEMU's ARMv7 has no mismatch breakpoints, which Linux needs to step over a hit, so each fires once
  breakpoints.count: QEMU's ARMv7 breakpoints fire only once
  breakpoints.signal: QEMU's ARMv7 breakpoints fire only once
  breakpoints.thumb: QEMU's ARMv7 breakpoints fire only once
  breakpoints.watch-rw: QEMU's ARMv7 breakpoints fire only once
  breakpoints.watch-write: QEMU's ARMv7 breakpoints fire only once
  breakpoints.modify: QEMU's ARMv7 breakpoints fire only once
qemu: {machine: virt, cpu: cortex-a15, console: ttyAMA0, megabytes: 512, icount: true}
