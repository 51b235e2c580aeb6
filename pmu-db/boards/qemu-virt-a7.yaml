format: 1
extends: qemu-virt-a15
description: QEMU's virt board with Cortex-A7 cores
cpus: {cortex-a7: any}
qemu: {cpu: cortex-a7}
