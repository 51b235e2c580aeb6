format: 1
extends: qemu-virt-a15
description: QEMU's A15 under the A9's driver, with lab_cores.c standing in for its MIDR and event 0x68
cpus: {cortex-a9: any}
qemu: {append: lab_cores.parts=0xc09}
