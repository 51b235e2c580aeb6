// The habits of real counters, for the lab's kernels. See lab_habits.c.
#include <linux/types.h>

#define LAB_MILLION 1000000

u32 lab_skid(void);
u32 lab_lead(void);
s32 lab_drift_ppm(void);
bool lab_one_in(u32 chances);
void lab_handler_dawdles(void);
int lab_usable_counters(int counters);
bool lab_host_holds(int counter, int counters);

// For drivers/perf/arm_pmu.c, in place of the driver's own two accessors.
struct perf_event;
void lab_write_counter(struct perf_event *event, u64 value, u64 mask);
u64 lab_read_counter(struct perf_event *event, u64 mask);
