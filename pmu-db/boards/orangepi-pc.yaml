format: 1
description: Orange Pi PC (Allwinner H3)
arch: armhf
compatible: xunlong,orangepi-pc
cpus: {cortex-a7: 4}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
qemu: {machine: orangepi-pc, console: ttyS0, dtb: sun8i-h3-orangepi-pc.dtb, cpus: 4, pmu-spis: [120, 121, 122, 123]}
