format: 1
description: Versatile Express with a CoreTile A15x2
arch: armhf
compatible: arm,vexpress,v2p-ca15
cpus: {cortex-a15: 2}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
qemu: {machine: vexpress-a15, console: ttyAMA0, dtb: vexpress-v2p-ca15-tc1.dtb, cpus: 2, megabytes: 1024, pmu-spis: [68, 69]}
