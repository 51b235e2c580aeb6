format: 1
description: QEMU's newest arm64 core, with 64-bit counters and the kernel at EL2
arch: arm64
promises: [counting, sampling, breakpoints, tracepoints, symbols]
emulator: true
qemu: {machine: virt, cpu: "max,pauth=off", console: ttyAMA0, megabytes: 512, icount: true, arguments: [-machine, virtualization=on]}
