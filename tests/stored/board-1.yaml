format: 1
name: stored-board
description: A profile of format 1, with every key
arch: armhf
compatible: ["linux,dummy-virt"]
cpus: {cortex-a15: any}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
emulator: true
skip:
  counters.branches: not emulated
  counters.loads: not emulated
  counters.stores: not emulated
  counters.mis*: not emulated
  counters.*-misses: not emulated
  breakpoints.[cmotw]*: not emulated
  breakpoints.signal: not emulated
qemu: {machine: virt, cpu: cortex-a15, console: ttyAMA0, cpus: 1, megabytes: 512, icount: true}
