format: 1
extends: qemu-pc
description: Zen 2 as metal, with the modelled counters of lab_counters.c
qemu: {cpu: "EPYC-Rome,-hypervisor", append: lab_counters=amd}
