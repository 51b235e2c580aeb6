/* See kernels/workloads.h. x0: rounds, x1: memory. */
#include "kernels/function.inc"

	.macro again
	subs	x0, x0, #1
	b.ne	1b
	ret
	.endm

	/* Each step needs the one before, so a round's time does not depend on where the code lies. */
	.macro spinner name
	begin	\name
1:	.rept 8
	add	x2, x2, x0
	.endr
	again
	end	\name
	.endm

	spinner	pmucheck_spin
	spinner	pmucheck_hot_60
	spinner	pmucheck_hot_30
	spinner	pmucheck_hot_10

	begin	pmucheck_taken
1:	.rept 4
	b	2f
	udf	#0
2:	add	x2, x2, x0
	.endr
	again
	end	pmucheck_taken

	begin	pmucheck_untaken
1:	cmp	x0, #0
	.rept 4
	b.eq	2f
	mov	x2, x0
	.endr
	again
2:	udf	#0
	end	pmucheck_untaken

	begin	pmucheck_loads
1:	.rept 8
	ldr	w2, [x1]
	.endr
	again
	end	pmucheck_loads

	begin	pmucheck_stores
1:	.rept 8
	str	w2, [x1]
	.endr
	again
	end	pmucheck_stores

	begin	pmucheck_decide
1:	ldrb	w2, [x1], #1
	cbz	w2, 2f
	add	x3, x3, x0
2:	again
	end	pmucheck_decide

	begin	pmucheck_chase
1:	ldr	x1, [x1]
	again
	end	pmucheck_chase

	/* x1: depth, x2: leaf */
	begin	pmucheck_nest
1:	stp	x29, x30, [sp, #-16]!
	mov	x29, sp
	cbz	x1, 2f
	sub	x1, x1, #1
	bl	1b
	b	3f
2:	blr	x2
3:	ldp	x29, x30, [sp], #16
	ret
	end	pmucheck_nest

	begin	pmucheck_targets
	.rept 32
	.balign 16
	nop
	ret
	.endr
	end	pmucheck_targets

	begin	pmucheck_read_word
	ldr	w1, [x0]
	ret
	end	pmucheck_read_word

	begin	pmucheck_write_word
	str	w0, [x0]
	ret
	end	pmucheck_write_word

	breakpoint_length 4
