# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table ampere/emag
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill inst_retired exc_taken exc_return
  cid_write_retired br_mis_pred cpu_cycles br_pred mem_access l1i_cache l2d_cache l2d_cache_refill l2d_cache_wb
  bus_access memory_error inst_spec ttbr_write_retired br_retired br_mis_pred_retired l1d_tlb l1i_tlb l1d_cache_rd
  l1d_cache_wr l1d_cache_refill_rd l1d_cache_inval l1d_tlb_refill_rd l1d_tlb_refill_wr l2d_cache_rd l2d_cache_wr
  l2d_cache_refill_rd l2d_cache_refill_wr l2d_cache_wb_victim l2d_cache_wb_clean l2d_cache_inval bus_access_rd
  bus_access_wr bus_access_shared bus_access_not_shared bus_access_normal bus_access_periph mem_access_rd mem_access_wr
  unaligned_ld_spec unaligned_st_spec unaligned_ldst_spec ldrex_spec strex_pass_spec strex_fail_spec strex_spec ld_spec
  st_spec ldst_spec dp_spec ase_spec vfp_spec pc_write_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec
  isb_spec dsb_spec dmb_spec exc_undef exc_svc exc_pabort exc_dabort exc_irq exc_fiq exc_hvc exc_trap_pabort
  exc_trap_dabort exc_trap_other exc_trap_irq exc_trap_fiq rc_ld_spec rc_st_spec
adds: >-
  l2d_tlb_access=0x34 l2i_tlb_access=0x35 nop_spec=0x100 fsu_clock_off_cycles=0x101 btb_mis_pred=0x102 itb_miss=0x103
  dtb_miss=0x104 l1d_cache_late_miss=0x105 l1d_cache_prefetch=0x106 l2d_cache_prefetch=0x107 decode_stall=0x108
  dispatch_stall=0x109 ixa_stall=0x10a ixb_stall=0x10b bx_stall=0x10c lx_stall=0x10d sx_stall=0x10e fx_stall=0x10f
  wait_cycles=0x110 l1_stage2_tlb_refill=0x111 page_walk_l0_stage1_hit=0x112 page_walk_l1_stage1_hit=0x113
  page_walk_l2_stage1_hit=0x114 page_walk_l1_stage2_hit=0x115 page_walk_l2_stage2_hit=0x116
measures:
  branches: {event: 0x21, counts: branches, percent: 1, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
