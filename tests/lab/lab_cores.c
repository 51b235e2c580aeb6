// For the lab's ARM kernel: stands in for the cores that QEMU lacks, and has two faults to choose.
//   lab_cores.parts=0xc07,0xc0f   each CPU's part number, in /proc/cpuinfo
//   lab_cores.fault=divide        the cycle counter counts every 64th cycle
//   lab_cores.fault=swap          the filters for user mode and the kernel change places
#include <linux/lab_habits.h>
#include <linux/moduleparam.h>
#include <linux/smp.h>
#include <linux/string.h>

#define CORTEX_A7 0xc07
#define CORTEX_A9 0xc09
#define A7_COUNTERS 4
#define A9_OVERFLOWS_PER_LOSS 200
#define A9_INST_CORE_RENAME 0x68
#define INST_RETIRED 0x08
#define EXCLUDE_PL1 BIT(31)
#define EXCLUDE_USER BIT(30)
#define PMCR_D BIT(3)

static unsigned int parts[NR_CPUS];
module_param_array(parts, uint, NULL, 0);
static char fault[16];
module_param_string(fault, fault, sizeof(fault), 0);

u32 lab_midr(int cpu, u32 midr)
{
	return parts[cpu] ? (midr & ~0xfff0) | parts[cpu] << 4 : midr;
}

int lab_counters(int counters)
{
	return parts[raw_smp_processor_id()] == CORTEX_A7 ? A7_COUNTERS : counters;
}

// Erratum 751469, which spares the cycle counter.
int lab_overflow_is_lost(int is_cycle_counter)
{
	return parts[raw_smp_processor_id()] == CORTEX_A9 && !is_cycle_counter &&
	       lab_one_in(A9_OVERFLOWS_PER_LOSS);
}

u32 lab_event_type(u32 type)
{
	if (parts[raw_smp_processor_id()] == CORTEX_A9 && type == A9_INST_CORE_RENAME)
		return INST_RETIRED;
	if (!strcmp(fault, "swap") && !(type & EXCLUDE_PL1) != !(type & EXCLUDE_USER))
		return type ^ (EXCLUDE_PL1 | EXCLUDE_USER);
	return type;
}

u32 lab_control(u32 pmcr)
{
	return strcmp(fault, "divide") ? pmcr : pmcr | PMCR_D;
}
