/* Every function starts on a multiple of kFunctionSize, which none that is sampled outgrows. */
	.macro begin name
	.balign 128
	.globl \name
	.type \name, %function
\name:
	.endm

	.macro end name
	.size \name, . - \name
	.endm

	.macro breakpoint_length bytes
	.section .rodata
	.globl pmucheck_breakpoint_length
pmucheck_breakpoint_length:
	.byte \bytes
	.endm

	/* A MarkedLoop. */
	.macro marked_loop start, end, mask, mark, sp, pc
	.pushsection .rodata
	.balign 8
	.globl pmucheck_marked_loop
pmucheck_marked_loop:
	.quad \start - pmucheck_marked, \end - pmucheck_marked
	.quad \mask, \mark, \sp, \pc
	.popsection
	.endm

	.section .note.GNU-stack, "", %progbits
	.text
