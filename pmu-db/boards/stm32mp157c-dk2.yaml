format: 1
description: STM32MP157C Discovery Kit 2
arch: armhf
compatible: st,stm32mp157c-dk2
cpus: {cortex-a7: 2}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
