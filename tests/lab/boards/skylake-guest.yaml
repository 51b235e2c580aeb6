format: 1
extends: qemu-pc
description: Skylake as a guest, with the modelled counters of lab_counters.c
qemu: {cpu: "Skylake-Client", append: lab_counters=intel}
