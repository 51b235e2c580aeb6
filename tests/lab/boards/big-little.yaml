format: 1
extends: qemu-virt-a15
description: Two of QEMU's A15, of which lab_cores.c makes the first an A7
cpus: {cortex-a7: 1, cortex-a15: 1}
qemu: {cpus: 2, pmu-spis: [100, 101], append: "lab_cores.parts=0xc07,0xc0f"}
