format: 1
extends: qemu-pc
description: Silvermont as metal, with the modelled counters of lab_counters.c
qemu: {cpu: "Westmere,model=55,-hypervisor", append: lab_counters=intel}
