format: 1
extends: qemu-pc
description: Alder Lake as metal, with the modelled counters of lab_counters.c
qemu: {cpu: "Skylake-Client,model=151,level=32,-hypervisor", append: lab_counters=hybrid, cpus: 2}
