/* See kernels/workloads.h. r0: rounds, r1: memory. ARM state, and no NEON. */
#include "kernels/function.inc"

	.syntax unified
	.arm
	/* Compilers put this architecture's DWARF there, and some unwinders cannot read it. A
	   distribution would strip it from a file that is not static. */
#ifdef PMUCHECK_KEEPS_DEBUG_FRAME
	.cfi_sections .debug_frame
#endif

	.macro again
	subs	r0, r0, #1
	bne	1b
	bx	lr
	.endm

	/* Each step needs the one before, so a round's time does not depend on where the code lies. */
	.macro spinner name
	begin	\name
	.cfi_startproc
1:	.rept 8
	add	r2, r2, r0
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
2:	add	r2, r2, r0
	.endr
	again
	end	pmucheck_taken

	begin	pmucheck_untaken
1:	cmp	r0, #0
	.rept 4
	beq	2f
	mov	r2, r0
	.endr
	again
2:	udf	#0
	end	pmucheck_untaken

	begin	pmucheck_loads
1:	.rept 8
	ldr	r2, [r1]
	.endr
	again
	end	pmucheck_loads

	begin	pmucheck_stores
1:	.rept 8
	str	r2, [r1]
	.endr
	again
	end	pmucheck_stores

	begin	pmucheck_calls
	mov	r3, lr
1:	.rept 4
	bl	2f
	.endr
	subs	r0, r0, #1
	bne	1b
	mov	lr, r3
2:	bx	lr
	end	pmucheck_calls

	begin	pmucheck_indirect
1:	.rept 4
	adr	r2, 2f
	bx	r2
	udf	#0
2:
	.endr
	again
	end	pmucheck_indirect

	begin	pmucheck_unaligned
1:	.rept 4
	ldr	r2, [r1, #62]
	str	r3, [r1, #62]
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
	mov	r2, #0
	vmov	d0, r2, r2
1:	.rept 8
	vadd.f64	d0, d0, d0
	.endr
	again
	end	pmucheck_float

	begin	pmucheck_exceptions
	mov	r3, r7
	mov	r1, r0
1:	mov	r7, #64
	svc	#0
	subs	r1, r1, #1
	bne	1b
	mov	r7, r3
	bx	lr
	end	pmucheck_exceptions

	begin	pmucheck_follow
	ldr	r2, [r1]
1:	ldr	r2, [r2]
	subs	r0, r0, #1
	bne	1b
	str	r2, [r1]
	bx	lr
	end	pmucheck_follow

	begin	pmucheck_hop
	subs	r0, r0, #1
	bxeq	lr
	ldr	r2, [r1], #4
	bx	r2
	end	pmucheck_hop

	/* Linux lets no 32-bit ARM program read a counter. */
	begin	pmucheck_read_counter
	udf	#0
	end	pmucheck_read_counter

	begin	pmucheck_decide
1:	ldrb	r2, [r1], #1
	cmp	r2, #0
	beq	2f
	add	r3, r3, r0
2:	again
	end	pmucheck_decide

	begin	pmucheck_chase
1:	ldr	r1, [r1]
	again
	end	pmucheck_chase

	/* r1: depth, r2: leaf. The kernel unwinds user stacks by APCS frames alone. */
	begin	pmucheck_nest
1:	mov	ip, sp
	push	{fp, ip, lr, pc}
	sub	fp, ip, #4
	cmp	r1, #0
	beq	2f
	sub	r1, r1, #1
	bl	1b
	b	3f
2:	blx	r2
3:	pop	{fp, ip, lr}
	mov	sp, ip
	bx	lr
	end	pmucheck_nest

	begin	pmucheck_nest_calls
	push	{r4, lr}
	mov	r2, r1
	sub	r1, r0, #1
	mov	r0, #1
	bl	pmucheck_nest
	pop	{r4, pc}
	end	pmucheck_nest_calls

	/* r1: syscall, r2: where to note the stack pointer */
	begin	pmucheck_marked
	push	{r4-r11, lr}
	sub	sp, sp, #32
	mov	r3, sp
	str	r3, [r2]
	mov	r7, r1
	mov	r1, r0
	movw	r3, #0x5a00
	movt	r3, #0xa5c3
	.irp word, 0, 1, 2, 3, 4, 5, 6, 7
	add	r2, r3, #64 + \word
	str	r2, [sp, #4 * \word]
	.endr
	.irp number, 2, 4, 5, 6, 8, 9, 10, 11, 12, 14, 3
	add	r\number, r3, #\number
	.endr
1:	cmp	r7, #0
	beq	2f
	svc	#0
2:	subs	r1, r1, #1
	bne	1b
3:	add	sp, sp, #32
	pop	{r4-r11, pc}
	end	pmucheck_marked
	marked_loop 1b, 3b, 0x5f7c, 0xa5c35a00, 13, 15

	begin	pmucheck_targets
	.rept 32
	.balign 16
	nop
	bx	lr
	.endr
	end	pmucheck_targets

	begin	pmucheck_read_word
	ldr	r1, [r0]
	bx	lr
	end	pmucheck_read_word

	begin	pmucheck_read_word_in_frame
	mov	r2, fp
	mov	fp, r1
	ldr	r1, [r0]
	mov	fp, r2
	bx	lr
	end	pmucheck_read_word_in_frame

	begin	pmucheck_write_word
	str	r0, [r0]
	bx	lr
	end	pmucheck_write_word

	begin	pmucheck_uprobe_trap
	.inst	0xe7f001f9
	end	pmucheck_uprobe_trap

	.thumb
	.thumb_func
	begin	pmucheck_thumb_target
	nop
	nop
	bx	lr
	end	pmucheck_thumb_target

	breakpoint_length 4
