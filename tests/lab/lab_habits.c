// For the lab's kernels: a MODEL of what healthy silicon does and QEMU's ideal PMU does not.
// Each habit is off unless its parameter is set, at boot or in /sys/module/lab_habits/parameters.
//   lab_habits.skid=N       an overflow interrupt comes up to N events late
//   lab_habits.drift=PPM    event counts run high, or low, by that many parts in a million
//   lab_habits.jitter=PPM   and by up to that many more, drawn anew when a counter is loaded
//   lab_habits.handler=N    the interrupt handler takes N rounds of a loop longer
//   lab_habits.counters=N   there are only N general counters (at boot only)
//   lab_habits.held=1       the host holds the last counter, so that it counts nothing
//   lab_habits.lead=N       a leader that samples its group is N events ahead of its members, as in
//                           a guest that lost its CPU while starting them (ARM and arm64)
//   lab_habits.seed=N       where the random choices start
#include <linux/lab_habits.h>
#include <linux/minmax.h>
#include <linux/moduleparam.h>

static unsigned int skid, jitter, handler, counters, lead, seed;
static int drift;
static bool held;
module_param(skid, uint, 0644);
module_param(drift, int, 0644);
module_param(jitter, uint, 0644);
module_param(handler, uint, 0644);
module_param(counters, uint, 0444);
module_param(held, bool, 0644);
module_param(lead, uint, 0644);
module_param(seed, uint, 0644);

// Two CPUs may draw the same number, which does no harm.
static u32 random_up_to(u32 most)
{
	seed = seed * 1664525 + 1013904223;
	return (u64)seed * (most + 1ULL) >> 32;
}

u32 lab_skid(void)
{
	return random_up_to(skid);
}

u32 lab_lead(void)
{
	return lead;
}

s32 lab_drift_ppm(void)
{
	return drift + random_up_to(jitter);
}

bool lab_one_in(u32 chances)
{
	return random_up_to(chances - 1) == 0;
}

void lab_handler_dawdles(void)
{
	unsigned int round;

	for (round = 0; round < handler; round++)
		barrier();
}

int lab_usable_counters(int real)
{
	return counters ? min_t(int, counters, real) : real;
}

bool lab_host_holds(int counter, int all)
{
	return held && counter == all - 1;
}
