// Coverage and mutants. Way 2 * N is point N going false, and 2 * N + 1 its going true or being
// executed. /proc/lab_points has a 0 or a 1 for each way. With lab_points.mutant=WAY, that point
// goes the other way instead. Neither holds until the kernel has booted.
#include <linux/kernel.h>
#include <linux/lab_points.h>
#include <linux/moduleparam.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

static bool taken[8192];
static int mutant = -1;
module_param(mutant, int, 0444);

notrace bool lab_point(int point, bool way)
{
	if (system_state != SYSTEM_RUNNING)
		return way;
	taken[2 * point + way] = true;
	return mutant == 2 * point + way ? !way : way;
}

static int show(struct seq_file *file, void *unused)
{
	for (int way = 0; way < ARRAY_SIZE(taken); way++)
		seq_putc(file, '0' + taken[way]);
	return 0;
}

static int __init lab_points_init(void)
{
	return !proc_create_single("lab_points", 0444, NULL, show);
}
late_initcall(lab_points_init);
