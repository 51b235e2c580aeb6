/* See kernels/mixed.h. To step over an access by rip, the kernel borrows rsi, rdi or rbx. */
#include "kernels/function.inc"

	begin_mixed
	times 1, push %rbx
	times 1, push %r12
	times 1, mov %rdi, %rbx
	times 1, nop
	times 1, lea 1f(%rip), %rax
	times 1, mov word(%rip), %rsi
	times 1, add word(%rip), %rdi
	times 1, mov %rax, word + 8(%rip)
	times 1, add word + 8(%rip), %rsi
	times 1, lea (%rsi, %rdi), %rax
	times 1, mov $3, %ecx
1:	times 3, lea (%rcx, %rax, 2), %rax
	times 3, dec %rcx
	times 3, jnz 1b
	times 1, jrcxz 2f
	times 0, add $1, %rax
2:	times 1, cmp $1, %rcx
	times 1, jl 3f
	times 0, add $2, %rax
3:	times 1, ja 4f
	times 1, add $4, %rax
4:	times 1, call 7f
	times 1, lea 7f(%rip), %r12
	times 1, call *%r12
	times 1, lea 5f(%rip), %r12
	times 1, jmp *%r12
	times 0, add $8, %rax
5:	times 1, jmp 6f
	times 0, add $16, %rax
	/* So that this jump, unlike the others, has an offset of 32 bits. */
	.fill	128, 1, 0xcc
6:	times 1, add %rbx, %rax
	times 1, pop %r12
	times 1, pop %rbx
	times 1, ret
7:	times 2, add (%rsp), %rax
	times 2, ret
	end_mixed

	.data
	.balign 8
word:	.quad 0x1234567, 0
