# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table cavium/thunderx2
has: >-
  l1d_cache_rd l1d_cache_wr l1d_cache_refill_rd l1d_cache_refill_wr l1d_cache_refill_inner l1d_cache_refill_outer
  l1d_cache_wb_victim l1d_cache_wb_clean l1d_cache_inval l1d_tlb_refill_rd l1d_tlb_refill_wr l1d_tlb_rd l1d_tlb_wr
  l2d_tlb_refill_rd l2d_tlb_refill_wr l2d_tlb_rd l2d_tlb_wr bus_access_rd bus_access_wr mem_access_rd mem_access_wr
  unaligned_ld_spec unaligned_st_spec unaligned_ldst_spec exc_undef exc_svc exc_pabort exc_dabort exc_irq exc_fiq
  exc_smc exc_hvc exc_trap_pabort exc_trap_dabort exc_trap_other exc_trap_irq exc_trap_fiq
