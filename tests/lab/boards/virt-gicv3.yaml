format: 1
extends: qemu-virt-a15
description: QEMU's virt with a Cortex-A15 and a GICv3
qemu: {machine: "virt,gic-version=3"}
