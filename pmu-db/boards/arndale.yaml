format: 1
description: Insignal Arndale (Exynos 5250)
arch: armhf
compatible: insignal,arndale
cpus: {cortex-a15: 2}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
