/* See kernels/mixed.h. No load of a literal, which the kernel has ceased to probe. */
#include "kernels/function.inc"

	begin_mixed
	times 1, stp x29, x30, [sp, #-32]!
	times 1, mov x29, sp
	times 1, str x0, [sp, #16]
	times 1, nop
	times 1, adr x1, pmucheck_mixed
	times 1, adrp x2, word
	times 1, ldr x2, [x2, :lo12:word]
	times 1, add x0, x1, x2
	times 1, mov x3, #3
1:	times 3, add x0, x3, x0, lsl #1
	times 3, subs x3, x3, #1
	times 3, b.ne 1b
	times 1, mov x4, #1 << 40
	times 1, cbz w4, 2f
	times 0, add x0, x0, #1
2:	times 1, cbz x4, 3f
	times 1, add x0, x0, #2
3:	times 1, cbnz x4, 4f
	times 0, add x0, x0, #4
4:	times 1, tbnz x4, #40, 5f
	times 0, add x0, x0, #8
5:	times 1, tbnz w4, #8, 6f
	times 1, add x0, x0, #16
6:	times 1, tbz x4, #63, 7f
	times 0, add x0, x0, #32
7:	times 1, bl 10f
	times 1, adr x5, 10f
	times 1, blr x5
	times 1, adr x30, 10f
	times 1, blr x30
	times 1, adr x5, 8f
	times 1, br x5
	times 0, add x0, x0, #64
8:	times 1, b 9f
	times 0, add x0, x0, #128
9:	times 1, ldr x1, [sp, #16]
	times 1, add x0, x0, x1
	times 1, ldp x29, x30, [sp], #32
	times 1, ret
10:	times 3, add x0, x0, x30
	times 3, ret x30
	end_mixed

	.data
	.balign 8
word:	.quad 0x1234567
