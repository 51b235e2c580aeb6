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
	.cfi_startproc
1:	.rept 8
	add	x2, x2, x0
	.endr
	again
	.cfi_endproc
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

	begin	pmucheck_calls
	mov	x3, x30
1:	.rept 4
	bl	2f
	.endr
	subs	x0, x0, #1
	b.ne	1b
	mov	x30, x3
2:	ret
	end	pmucheck_calls

	begin	pmucheck_indirect
1:	.rept 4
	adr	x2, 2f
	br	x2
	udf	#0
2:
	.endr
	again
	end	pmucheck_indirect

	begin	pmucheck_unaligned
	add	x1, x1, #62
1:	.rept 4
	ldr	w2, [x1]
	str	w3, [x1]
	.endr
	again
	end	pmucheck_unaligned

	begin	pmucheck_barriers
1:	dmb	ish
	dsb	ish
	isb
	again
	end	pmucheck_barriers

	begin	pmucheck_float
	fmov	d0, xzr
1:	.rept 8
	fadd	d0, d0, d0
	.endr
	again
	end	pmucheck_float

	begin	pmucheck_exceptions
	mov	x1, x0
1:	mov	x8, #173
	svc	#0
	subs	x1, x1, #1
	b.ne	1b
	ret
	end	pmucheck_exceptions

	begin	pmucheck_follow
	ldr	x2, [x1]
1:	ldr	x2, [x2]
	subs	x0, x0, #1
	b.ne	1b
	str	x2, [x1]
	ret
	end	pmucheck_follow

	begin	pmucheck_hop
	subs	x0, x0, #1
	b.eq	1f
	ldr	x2, [x1], #8
	br	x2
1:	ret
	end	pmucheck_hop

	/* 31 is the cycle counter, and 32 the instruction counter, PMICNTR_EL0. */
	begin	pmucheck_read_counter
	adr	x1, 1f
	add	x1, x1, w0, uxtw #3
	isb
	br	x1
1:	.irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
	mrs	x0, pmevcntr\number\()_el0
	ret
	.endr
	mrs	x0, pmccntr_el0
	ret
	mrs	x0, s3_3_c9_c4_0
	ret
	end	pmucheck_read_counter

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

	begin	pmucheck_nest_calls
	mov	x2, x1
	sub	x1, x0, #1
	mov	x0, #1
	b	pmucheck_nest
	end	pmucheck_nest_calls

	/* x1: syscall, x2: where to note the stack pointer */
	begin	pmucheck_marked
	sub	sp, sp, #160
	.irp number, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
	str	x\number, [sp, #64 + 8 * (\number - 19)]
	.endr
	mov	x3, sp
	str	x3, [x2]
	mov	x8, x1
	mov	x1, x0
	movz	x3, #0x5a00
	movk	x3, #0xa5c3, lsl #16
	movk	x3, #0x1e2d, lsl #32
	.irp word, 0, 1, 2, 3, 4, 5, 6, 7
	add	x2, x3, #64 + \word
	str	x2, [sp, #8 * \word]
	.endr
	.irp number, 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 3
	add	x\number, x3, #\number
	.endr
1:	cbz	x8, 2f
	svc	#0
2:	subs	x1, x1, #1
	b.ne	1b
3:
	.irp number, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
	ldr	x\number, [sp, #64 + 8 * (\number - 19)]
	.endr
	add	sp, sp, #160
	ret
	end	pmucheck_marked
	marked_loop 1b, 3b, 0x7ffbfefc, 0x1e2da5c35a00, 31, 32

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

	begin	pmucheck_read_word_in_frame
	mov	x2, x29
	mov	x29, x1
	ldr	w1, [x0]
	mov	x29, x2
	ret
	end	pmucheck_read_word_in_frame

	begin	pmucheck_write_word
	str	w0, [x0]
	ret
	end	pmucheck_write_word

	begin	pmucheck_uprobe_trap
	brk	#5
	end	pmucheck_uprobe_trap

	breakpoint_length 4
