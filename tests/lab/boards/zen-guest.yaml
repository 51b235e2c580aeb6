format: 1
extends: qemu-pc
description: Zen 2 as a guest, with the modelled counters of lab_counters.c
qemu: {cpu: "EPYC-Rome", append: lab_counters=amd}
