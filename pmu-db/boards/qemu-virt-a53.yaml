format: 1
extends: qemu-virt-a15
description: QEMU's virt board with Cortex-A53 cores
arch: arm64
cpus: {cortex-a53: any}
qemu: {cpu: cortex-a53}
