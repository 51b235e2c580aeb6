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

	/* An instruction of pmucheck_mixed that is reached so many times, with its MixedInstruction.
	   `passed` of those times, it passes its condition. */
	.macro conditional reached, passed, instruction:vararg
	.pushsection .rodata
	.long .Lmixed\@ - pmucheck_mixed
	.short \reached, \passed
	.asciz "\instruction"
	.balign 64, 0
	.popsection
.Lmixed\@:
	\instruction
	.endm

	.macro times reached, instruction:vararg
	conditional \reached, \reached, \instruction
	.endm

	.macro begin_mixed
	.pushsection .rodata
	.balign 64
	.globl pmucheck_mixed_instructions
pmucheck_mixed_instructions:
	.popsection
	begin	pmucheck_mixed
	.endm

	.macro end_mixed
	end	pmucheck_mixed
	.pushsection .rodata
	.zero 64
	.popsection
	.endm

	.section .note.GNU-stack, "", %progbits
	.text
