format: 1
description: NXP i.MX6 UltraLite 14x14 EVK
arch: armhf
compatible: fsl,imx6ul-14x14-evk
cpus: {cortex-a7: 1}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
qemu: {machine: mcimx6ul-evk, console: ttymxc0, dtb: imx6ul-14x14-evk.dtb, megabytes: 512, icount: true, pmu-spis: [94]}
