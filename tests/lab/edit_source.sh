#!/usr/bin/env bash
# Hooks lab_cores.c, lab_counters.c and the faults into the Linux source in the current directory.
# Without their boot parameters they change nothing.
# Files are replaced, so the tree may be made of hard links.
set -euo pipefail
lab=$(dirname "$0")

# edit FILE SED-SCRIPT: fails if the anchor has gone.
edit() {
  sed -E "$2" "$1" >"$1.edited"
  ! cmp -s "$1" "$1.edited" || { echo "$1 has nothing for: $2" >&2 && exit 1; }
  mv "$1.edited" "$1"
}

cp "$lab/lab_faults.c" kernel/
edit kernel/Makefile "\$a obj-y += lab_faults.o"
edit include/linux/types.h '/^struct list_head \{/i int lab_fault(const char *fault);'
/usr/bin/python3 "$lab/../../tools/insert_faults.py" "$lab"/faults/*.yaml

cp "$lab/lab_cores.c" arch/arm/kernel/
edit arch/arm/kernel/Makefile "\$a obj-y += lab_cores.o"
edit arch/arm/kernel/setup.c '1i unsigned int lab_midr(int cpu, unsigned int midr);'
edit arch/arm/kernel/setup.c '/cpuid = is_smp\(\)/a cpuid = lab_midr(i, cpuid);'
driver=arch/arm/kernel/perf_event_v7.c
edit $driver '1i int lab_counters(int); unsigned int lab_event_type(unsigned int), lab_control(unsigned int);'
edit $driver '/Add the CPU cycles counter/i *nb_cnt = lab_counters(*nb_cnt);'
edit $driver '/val &= ARMV7_EVTYPE_MASK;/a val = lab_event_type(val);'
edit $driver '/val &= ARMV7_PMNC_MASK;/a val = lab_control(val);'

cp "$lab/lab_counters.c" arch/x86/events/
edit arch/x86/events/Makefile "\$a obj-y += lab_counters.o"
edit arch/x86/Kconfig '/^config PARAVIRT_XXL/a \\tdefault y'
entry=arch/x86/include/asm/entry-common.h
edit $entry '/^#include <asm\/fpu/a void lab_counters_switch_mode(bool to_user);'
edit $entry '/void arch_enter_from_user_mode/{n;s/$/ lab_counters_switch_mode(false);/}'
edit $entry '/void arch_exit_to_user_mode\(/{n;s/$/ lab_counters_switch_mode(true);/}'
