/* See kernels/mixed.h. */
#include "kernels/function.inc"

	/* Every instruction has four bytes, and the linker leaves them as they are. */
	.option norvc
	.option norelax

	begin_mixed
	times 1, addi sp, sp, -16
	times 1, sd ra, 8(sp)
	times 1, sd a0, 0(sp)
	times 1, nop
	times 1, auipc a1, 0xfffff
	times 1, lui a2, 0x12345
	times 1, add a0, a1, a2
	times 1, addi a3, zero, 3
1:	times 3, add a0, a0, a0
	times 3, addi a3, a3, -1
	times 3, bnez a3, 1b
	times 1, addi a4, zero, -1
	times 1, blt a4, a3, 2f
	times 0, addi a0, a0, 1
2:	times 1, bltu a4, a3, 3f
	times 1, addi a0, a0, 2
3:	times 1, bge a4, a3, 4f
	times 1, addi a0, a0, 4
4:	times 1, bgeu a4, a3, 5f
	times 0, addi a0, a0, 8
5:	times 1, jal 7f
	times 1, auipc a5, 0
	times 1, jalr ra, 12(a5)
	times 0, addi a0, a0, 16
	times 1, add a0, a0, ra
	times 1, j 6f
	times 0, addi a0, a0, 32
6:	times 1, ld a1, 0(sp)
	times 1, add a0, a0, a1
	times 1, ld ra, 8(sp)
	times 1, addi sp, sp, 16
	times 1, ret
7:	times 1, add a0, a0, ra
	times 1, ret
	end_mixed
