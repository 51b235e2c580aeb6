format: 1
description: Wandboard Quad (i.MX6 Quad)
arch: armhf
compatible: wand,imx6q-wandboard
cpus: {cortex-a9: 4}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
qemu: {machine: sabrelite, console: ttymxc0, dtb: imx6q-wandboard.dtb, cpus: 4, megabytes: 1024}
