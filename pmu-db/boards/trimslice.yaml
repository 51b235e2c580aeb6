format: 1
description: CompuLab TrimSlice (Tegra 2)
arch: armhf
compatible: compulab,trimslice
cpus: {cortex-a9: 2}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
