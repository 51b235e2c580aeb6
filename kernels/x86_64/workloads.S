/* See kernels/workloads.h. rdi: rounds, rsi: memory. */
#include "kernels/function.inc"

	.macro again
	dec	%rdi
	jnz	1b
	ret
	.endm

	/* Each step needs the one before, so a round's time does not depend on where the code lies. */
	.macro spinner name
	begin	\name
	.cfi_startproc
1:	.rept 8
	add	%rdi, %rax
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
	jmp	2f
	ud2
2:	add	%rdi, %rax
	.endr
	again
	end	pmucheck_taken

	begin	pmucheck_untaken
1:	test	%rdi, %rdi
	.rept 4
	jz	2f
	mov	%rdi, %rax
	.endr
	again
2:	ud2
	end	pmucheck_untaken

	begin	pmucheck_loads
1:	.rept 8
	mov	(%rsi), %eax
	.endr
	again
	end	pmucheck_loads

	begin	pmucheck_stores
1:	.rept 8
	mov	%eax, (%rsi)
	.endr
	again
	end	pmucheck_stores

	begin	pmucheck_calls
1:	.rept 4
	call	2f
	.endr
	again
2:	ret
	end	pmucheck_calls

	begin	pmucheck_indirect
1:	.rept 4
	lea	2f(%rip), %rax
	jmp	*%rax
	ud2
2:
	.endr
	again
	end	pmucheck_indirect

	begin	pmucheck_unaligned
1:	.rept 4
	mov	62(%rsi), %eax
	mov	%edx, 62(%rsi)
	.endr
	again
	end	pmucheck_unaligned

	begin	pmucheck_barriers
1:	mfence
	lfence
	sfence
	again
	end	pmucheck_barriers

	begin	pmucheck_float
	xorpd	%xmm0, %xmm0
1:	.rept 8
	addsd	%xmm0, %xmm0
	.endr
	again
	end	pmucheck_float

	begin	pmucheck_exceptions
1:	mov	$110, %eax
	syscall
	again
	end	pmucheck_exceptions

	begin	pmucheck_follow
	mov	(%rsi), %rax
1:	mov	(%rax), %rax
	dec	%rdi
	jnz	1b
	mov	%rax, (%rsi)
	ret
	end	pmucheck_follow

	begin	pmucheck_hop
	dec	%rdi
	jz	1f
	add	$8, %rsi
	jmp	*-8(%rsi)
1:	ret
	end	pmucheck_hop

	begin	pmucheck_read_counter
	mov	%edi, %ecx
	lfence
	rdpmc
	shl	$32, %rdx
	or	%rdx, %rax
	ret
	end	pmucheck_read_counter

	begin	pmucheck_decide
1:	cmpb	$0, (%rsi)
	jz	2f
	add	%rdi, %rax
2:	inc	%rsi
	again
	end	pmucheck_decide

	begin	pmucheck_chase
1:	mov	(%rsi), %rsi
	again
	end	pmucheck_chase

	/* rsi: depth, rdx: leaf */
	begin	pmucheck_nest
1:	push	%rbp
	mov	%rsp, %rbp
	test	%rsi, %rsi
	jz	2f
	dec	%rsi
	call	1b
	pop	%rbp
	ret
2:	call	*%rdx
	pop	%rbp
	ret
	end	pmucheck_nest

	begin	pmucheck_nest_calls
	mov	%rsi, %rdx
	lea	-1(%rdi), %rsi
	mov	$1, %edi
	jmp	pmucheck_nest
	end	pmucheck_nest_calls

	/* rsi: syscall, rdx: where to note the stack pointer. perf's number for r8 is 16. */
	begin	pmucheck_marked
	.irp name, rbx, rbp, r12, r13, r14, r15, rsi
	push	%\name
	.endr
	movabs	$0x1e2da5c35a00, %rax
	.irp word, 7, 6, 5, 4, 3, 2, 1, 0
	lea	64 + \word(%rax), %rcx
	push	%rcx
	.endr
	mov	%rsp, (%rdx)
	lea	1(%rax), %rbx
	lea	3(%rax), %rdx
	lea	4(%rax), %rsi
	lea	6(%rax), %rbp
	.irp number, 8, 9, 10, 12, 13, 14, 15
	lea	8 + \number(%rax), %r\number
	.endr
1:	mov	64(%rsp), %rax
	test	%rax, %rax
	jz	2f
	syscall
2:	dec	%rdi
	jnz	1b
3:	add	$72, %rsp
	.irp name, r15, r14, r13, r12, rbp, rbx
	pop	%\name
	.endr
	ret
	end	pmucheck_marked
	marked_loop 1b, 3b, 0xf7005a, 0x1e2da5c35a00, 7, 8

	begin	pmucheck_targets
	.rept 32
	.balign 16
	nop
	ret
	.endr
	end	pmucheck_targets

	begin	pmucheck_read_word
	mov	(%rdi), %eax
	ret
	end	pmucheck_read_word

	begin	pmucheck_read_word_in_frame
	xchg	%rsi, %rbp
	mov	(%rdi), %eax
	xchg	%rsi, %rbp
	ret
	end	pmucheck_read_word_in_frame

	begin	pmucheck_write_word
	movl	$1, (%rdi)
	ret
	end	pmucheck_write_word

	begin	pmucheck_uprobe_trap
	int3
	end	pmucheck_uprobe_trap

	breakpoint_length 8
