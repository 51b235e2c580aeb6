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
1:	.rept 8
	add	%rdi, %rax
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

	begin	pmucheck_write_word
	movl	$1, (%rdi)
	ret
	end	pmucheck_write_word

	breakpoint_length 8
