// For the lab's kernels: lab_faults.name=NAME turns on that fault of tests/lab/faults. So does
// writing NAME to /sys/module/lab_faults/parameters/name, which lets one boot try many.
#include <linux/moduleparam.h>
#include <linux/string.h>

static char name[40];
module_param_string(name, name, sizeof(name), 0644);

notrace int lab_fault(const char *fault)
{
	return name[0] && !strcmp(name, fault);
}

// A name that is still over 127 bytes once kallsyms has compressed it.
#define JOINED(a, b, c) a##b##c
void JOINED(lab_uCRNAomB1pOve0VqOkytY9KC4ZxSULCRuUNk1HSJwSoAqccNYC2Nw3kzrKTwySoQjNCVX1,
	    OXDhDjw42kQ7ntUtmg2wfvdE9JEHZ4UNNxiymdto9f5mpGS6rezb0AV2Na1rDvMgIRLfVCxzGY,
	    DREufPz4Aqh7jxjbZ4zn6uEjJtleoU43wJy3RSdCzgHsZHd6bYjzNlSgd0YcFtIyJsVA5A4R)(void)
{
}
