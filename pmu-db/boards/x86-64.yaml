format: 1
description: Any x86-64 machine with a hardware PMU
arch: x86-64
promises: [counting, sampling, breakpoints, tracepoints, symbols]
