format: 1
description: Wandboard Solo (i.MX6 Solo)
arch: armhf
compatible: wand,imx6dl-wandboard
cpus: {cortex-a9: 1}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
qemu: {machine: sabrelite, console: ttymxc0, dtb: imx6dl-wandboard.dtb, megabytes: 512}
