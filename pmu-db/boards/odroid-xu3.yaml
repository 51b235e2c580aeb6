format: 1
description: Hardkernel Odroid XU3 (Exynos 5422)
arch: armhf
compatible: hardkernel,odroid-xu3
cpus: {cortex-a7: 4, cortex-a15: 4}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
