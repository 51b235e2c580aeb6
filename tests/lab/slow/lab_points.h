// What tools/number_points.py puts around conditions and statements. The symbols tell which
// points the configuration has compiled.
#include <linux/types.h>

bool lab_point(int point, bool way);

#define lab_branch(point, ...) \
	({ asm(".set lab_compiled_" #point ", 0"); lab_point(point, __VA_ARGS__); })
#define lab_statement(point, ...) \
	do { if (lab_branch(point, true)) { __VA_ARGS__; } } while (0)
