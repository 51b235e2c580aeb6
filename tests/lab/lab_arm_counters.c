// For the lab's ARM and arm64 kernels: gives QEMU's counters the habits of lab_habits.c.
// The driver sees a counter that runs a little fast or slow. The real one is loaded so that it
// overflows when the driver's would, and then some events later for the skid.
#include <linux/lab_habits.h>
#include <linux/math64.h>
#include <linux/perf/arm_pmu.h>

#define ARMV7_CYCLES 0xff
#define ARMV8_CYCLES 0x11
#define A9_INST_CORE_RENAME 0x68
// Erratum 740663: the event can miss the branch that ends a loop's round.
#define A9_MISSED_PPM 100000

struct loaded {
	u64 shown, real;
	u32 speed_ppm;
};
static DEFINE_PER_CPU(struct loaded[ARMPMU_MAX_HWEVENTS], loaded);

static u32 speed_of(struct perf_event *event)
{
	const u8 code = event->hw.config_base;

	if (lab_host_holds(event->hw.idx, to_arm_pmu(event->pmu)->num_events))
		return 0;
	if (code == ARMV7_CYCLES || code == ARMV8_CYCLES)
		return LAB_MILLION;
	if (IS_ENABLED(CONFIG_ARM) && code == A9_INST_CORE_RENAME)
		return LAB_MILLION - A9_MISSED_PPM + lab_drift_ppm();
	return LAB_MILLION + lab_drift_ppm();
}

void lab_write_counter(struct perf_event *event, u64 value, u64 mask)
{
	struct loaded *counter = this_cpu_ptr(&loaded[event->hw.idx]);
	u64 left = -value & mask;

	counter->speed_ppm = speed_of(event);
	if (!counter->speed_ppm)
		left = mask >> 1;
	else if (counter->speed_ppm != LAB_MILLION)
		left = mul_u64_u32_div(left, LAB_MILLION, counter->speed_ppm) + 1;
	counter->shown = value;
	if (event->attr.sample_type & PERF_SAMPLE_READ)
		local64_cmpxchg(&event->count, 0, lab_lead());
	// Only for sampling: it would make a counting event carry at once, which QEMU cannot chain.
	if (is_sampling_event(event))
		left += lab_skid();
	counter->real = -left & mask;
	to_arm_pmu(event->pmu)->write_counter(event, counter->real);
}

u64 lab_read_counter(struct perf_event *event, u64 mask)
{
	const struct loaded *counter = this_cpu_ptr(&loaded[event->hw.idx]);
	u64 counted = (to_arm_pmu(event->pmu)->read_counter(event) - counter->real) & mask;

	if (counter->speed_ppm != LAB_MILLION)
		counted = mul_u64_u32_div(counted, counter->speed_ppm, LAB_MILLION);
	return (counter->shown + counted) & mask;
}
