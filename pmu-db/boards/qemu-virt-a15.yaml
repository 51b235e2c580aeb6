format: 1
description: QEMU's virt board with Cortex-A15 cores
arch: armhf
compatible: linux,dummy-virt
cpus: {cortex-a15: any}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
emulator: true
qemu: {machine: virt, cpu: cortex-a15, console: ttyAMA0, megabytes: 512, icount: true}
