format: 1
extends: x86-64
description: QEMU's x86-64 PC, which has no counters
emulator: true
qemu: {machine: pc, cpu: Skylake-Client, console: ttyS0, megabytes: 512, icount: true}
