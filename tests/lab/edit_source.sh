#!/usr/bin/env bash
# Hooks the lab_*.c files and the faults into the Linux source in the current directory.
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

cp "$lab/lab_habits.h" include/linux/
cp "$lab/lab_habits.c" kernel/
edit kernel/Makefile "\$a obj-y += lab_habits.o"
cp "$lab/lab_arm_counters.c" drivers/perf/
edit drivers/perf/Makefile "\$a obj-\$(CONFIG_ARM_PMU) += lab_arm_counters.o"
driver=drivers/perf/arm_pmu.c
edit $driver '/^#include <linux\/kernel.h>/a #include <linux/lab_habits.h>'
edit $driver 's/armpmu->write_counter\((.*)\);/lab_write_counter(\1, max_period);/'
edit $driver 's/armpmu->read_counter\(event\)/lab_read_counter(event, max_period)/'
edit $driver '/ret = armpmu->handle_irq/i lab_handler_dawdles();'
edit $driver '/ret = cpu_pmu_init\(pmu\);/i pmu->num_events = 1 + lab_usable_counters(pmu->num_events - 1);'

cp "$lab/lab_cores.c" arch/arm/kernel/
edit arch/arm/kernel/Makefile "\$a obj-y += lab_cores.o"
edit arch/arm/kernel/setup.c '1i unsigned int lab_midr(int cpu, unsigned int midr);'
edit arch/arm/kernel/setup.c '/cpuid = is_smp\(\)/a cpuid = lab_midr(i, cpuid);'
driver=arch/arm/kernel/perf_event_v7.c
edit $driver '1i int lab_counters(int), lab_overflow_is_lost(int); unsigned int lab_event_type(unsigned int), lab_control(unsigned int);'
edit $driver '/Add the CPU cycles counter/i *nb_cnt = lab_counters(*nb_cnt);'
edit $driver 's/if \(!armv7_pmnc_counter_has_overflowed\(pmnc, idx\)/& || lab_overflow_is_lost(idx == ARMV7_IDX_CYCLE_COUNTER)/'
edit $driver '/val &= ARMV7_EVTYPE_MASK;/a val = lab_event_type(val);'
edit $driver '/val &= ARMV7_PMNC_MASK;/a val = lab_control(val);'

cp "$lab/lab_counters.c" arch/x86/events/
edit arch/x86/events/Makefile "\$a obj-y += lab_counters.o"
edit arch/x86/Kconfig '/^config PARAVIRT_XXL/a \\tdefault y'
# QEMU's APIC bus runs at 1 GHz. Measuring that would take half of each boot.
edit arch/x86/kernel/apic/apic.c 's/^(unsigned int lapic_timer_period =) 0;/\1 1000000000 \/ HZ;/'
entry=arch/x86/include/asm/entry-common.h
edit $entry '/^#include <asm\/fpu/a void lab_counters_switch_mode(bool to_user);'
edit $entry '/void arch_enter_from_user_mode/{n;s/$/ lab_counters_switch_mode(false);/}'
edit $entry '/void arch_exit_to_user_mode\(/{n;s/$/ lab_counters_switch_mode(true);/}'
