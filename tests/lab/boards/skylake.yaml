format: 1
extends: qemu-pc
description: Skylake as metal, with the modelled counters of lab_counters.c
qemu: {cpu: "Skylake-Client,-hypervisor", append: lab_counters=intel}
