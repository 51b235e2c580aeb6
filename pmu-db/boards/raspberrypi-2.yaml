format: 1
description: Raspberry Pi 2 Model B (BCM2836)
arch: armhf
compatible: raspberrypi,2-model-b
cpus: {cortex-a7: 4}
promises: [counting, sampling, breakpoints, tracepoints, symbols]
qemu: {machine: raspi2b, console: ttyAMA0, dtb: bcm2836-rpi-2-b.dtb, cpus: 4}
