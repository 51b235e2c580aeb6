/* See kernels/mixed.h. ARM state, since the kernel has no uprobes for Thumb. */
#include "kernels/function.inc"

	.syntax unified
	.arm

	begin_mixed
	times 1, push {r4, r5, lr}
	times 1, str r0, [sp, #-4]!
	times 1, nop
	times 1, adr r1, 1f
	times 1, ldr r2, 6f
	times 1, add r0, r1, r2
	times 1, add r0, r0, pc
	times 1, mov r3, #3
1:	times 3, add r0, r3, r0, lsl #1
	times 3, subs r3, r3, #1
	conditional 3, 2, bne 1b
	times 1, addeq r0, r0, #1
	conditional 1, 0, addne r0, r0, #2
	times 1, movw r4, #0x1234
	times 1, movt r4, #0x5678
	times 1, mla r0, r4, r2, r0
	times 1, uxtb r4, r0
	times 1, add r0, r0, r4
	times 1, bl 4f
	times 1, adr r5, 4f
	times 1, blx r5
	times 1, bl 5f
	times 1, adr r5, 2f
	times 1, bx r5
	times 0, add r0, r0, #4
2:	times 1, b 3f
	times 0, add r0, r0, #8
3:	times 1, ldr r1, [sp], #4
	times 1, add r0, r0, r1
	times 1, pop {r4, r5, pc}
4:	times 2, add r0, r0, lr
	times 2, bx lr
5:	times 1, eor r0, r0, lr
	times 1, mov pc, lr
6:	.word	0x1234567
	end_mixed
