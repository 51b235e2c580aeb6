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

	.section .note.GNU-stack, "", %progbits
	.text
