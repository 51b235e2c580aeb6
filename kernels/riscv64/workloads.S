/* See kernels/workloads.h. a0: rounds, a1: memory. */
#include "kernels/function.inc"

	/* Every instruction has four bytes, and the linker leaves them as they are. */
	.option norvc
	.option norelax

	.macro again
	addi	a0, a0, -1
	bnez	a0, 1b
	ret
	.endm

	/* Each step needs the one before, so a round's time does not depend on where the code lies. */
	.macro spinner name
	begin	\name
	.cfi_startproc
1:	.rept 8
	add	a2, a2, a0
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
	bnez	a0, 2f
	unimp
2:	add	a2, a2, a0
	.endr
	again
	end	pmucheck_taken

	begin	pmucheck_untaken
1:	mv	a3, a0
	.rept 4
	beqz	a3, 2f
	mv	a2, a0
	.endr
	again
2:	unimp
	end	pmucheck_untaken

	begin	pmucheck_loads
1:	.rept 8
	lw	a2, 0(a1)
	.endr
	again
	end	pmucheck_loads

	begin	pmucheck_stores
1:	.rept 8
	sw	a2, 0(a1)
	.endr
	again
	end	pmucheck_stores

	begin	pmucheck_calls
	mv	a3, ra
1:	.rept 4
	jal	2f
	.endr
	addi	a0, a0, -1
	bnez	a0, 1b
	mv	ra, a3
2:	ret
	end	pmucheck_calls

	begin	pmucheck_indirect
1:	.rept 4
	auipc	a2, 0
	jalr	zero, 12(a2)
	unimp
	.endr
	again
	end	pmucheck_indirect

	begin	pmucheck_unaligned
	addi	a1, a1, 62
1:	.rept 4
	lw	a2, 0(a1)
	sw	a3, 0(a1)
	.endr
	again
	end	pmucheck_unaligned

	begin	pmucheck_barriers
1:	fence	rw, rw
	fence	iorw, iorw
	fence.i
	again
	end	pmucheck_barriers

	begin	pmucheck_float
	fmv.d.x	ft0, zero
1:	.rept 8
	fadd.d	ft0, ft0, ft0
	.endr
	again
	end	pmucheck_float

	begin	pmucheck_exceptions
	mv	a1, a0
1:	li	a7, 173
	ecall
	addi	a1, a1, -1
	bnez	a1, 1b
	ret
	end	pmucheck_exceptions

	begin	pmucheck_follow
	ld	a2, 0(a1)
1:	ld	a2, 0(a2)
	addi	a0, a0, -1
	bnez	a0, 1b
	sd	a2, 0(a1)
	ret
	end	pmucheck_follow

	begin	pmucheck_hop
	addi	a0, a0, -1
	beqz	a0, 1f
	ld	a2, 0(a1)
	addi	a1, a1, 8
	jr	a2
1:	ret
	end	pmucheck_hop

	/* Counter N is the register 0xc00 + N. */
	begin	pmucheck_read_counter
	slli	a0, a0, 3
	auipc	a1, 0
	add	a1, a1, a0
	jalr	zero, 12(a1)
	.irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
	csrr	a0, 0xc00 + \number
	ret
	.endr
	end	pmucheck_read_counter

	begin	pmucheck_decide
1:	lbu	a2, 0(a1)
	addi	a1, a1, 1
	beqz	a2, 2f
	add	a3, a3, a0
2:	again
	end	pmucheck_decide

	begin	pmucheck_chase
1:	ld	a1, 0(a1)
	again
	end	pmucheck_chase

	/* a1: depth, a2: leaf. The frame pointer points just above its record. */
	begin	pmucheck_nest
1:	addi	sp, sp, -16
	sd	ra, 8(sp)
	sd	s0, 0(sp)
	addi	s0, sp, 16
	beqz	a1, 2f
	addi	a1, a1, -1
	jal	1b
	j	3f
2:	jalr	a2
3:	ld	ra, 8(sp)
	ld	s0, 0(sp)
	addi	sp, sp, 16
	ret
	end	pmucheck_nest

	begin	pmucheck_nest_calls
	mv	a2, a1
	addi	a1, a0, -1
	li	a0, 1
	j	pmucheck_nest
	end	pmucheck_nest_calls

	/* Those that the caller expects back. Register N has the place 64 + 8 * N on the stack. */
	.macro each_saved operation
	.irp number, 1, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27
	\operation	x\number, (64 + 8 * \number)(sp)
	.endr
	.endm

	/* a1: syscall, a2: where to note the stack pointer */
	begin	pmucheck_marked
	addi	sp, sp, -288
	each_saved sd
	sd	sp, 0(a2)
	mv	a7, a1
	mv	a1, a0
	li	x31, 0x1e2da5c35a00
	.irp word, 0, 1, 2, 3, 4, 5, 6, 7
	addi	a2, x31, 64 + \word
	sd	a2, (8 * \word)(sp)
	.endr
	.irp number, 1, 5, 6, 7, 8, 9, 12, 13, 14, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
	addi	x\number, x31, \number
	.endr
1:	beqz	a7, 2f
	ecall
2:	addi	a1, a1, -1
	bnez	a1, 1b
3:	each_saved ld
	addi	sp, sp, 288
	ret
	end	pmucheck_marked
	marked_loop 1b, 3b, 0xfffdf3e2, 0x1e2da5c35a00, 2, 0

	begin	pmucheck_targets
	.rept 32
	.balign 16
	nop
	ret
	.endr
	end	pmucheck_targets

	begin	pmucheck_read_word
	lw	a1, 0(a0)
	ret
	end	pmucheck_read_word

	begin	pmucheck_read_word_in_frame
	mv	a2, s0
	mv	s0, a1
	lw	a1, 0(a0)
	mv	s0, a2
	ret
	end	pmucheck_read_word_in_frame

	begin	pmucheck_write_word
	sw	a0, 0(a0)
	ret
	end	pmucheck_write_word

	begin	pmucheck_uprobe_trap
	ebreak
	end	pmucheck_uprobe_trap

	breakpoint_length 4
