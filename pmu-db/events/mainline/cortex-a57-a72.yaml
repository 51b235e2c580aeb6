# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/cortex-a57-a72
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill inst_retired exc_taken exc_return
  cid_write_retired br_mis_pred cpu_cycles br_pred mem_access l1i_cache l1d_cache_wb l2d_cache l2d_cache_refill
  l2d_cache_wb bus_access memory_error inst_spec ttbr_write_retired bus_cycles l1d_cache_rd l1d_cache_wr
  l1d_cache_refill_rd l1d_cache_refill_wr l1d_cache_wb_victim l1d_cache_wb_clean l1d_cache_inval l1d_tlb_refill_rd
  l1d_tlb_refill_wr l2d_cache_rd l2d_cache_wr l2d_cache_refill_rd l2d_cache_refill_wr l2d_cache_wb_victim
  l2d_cache_wb_clean l2d_cache_inval bus_access_rd bus_access_wr bus_access_shared bus_access_not_shared
  bus_access_normal bus_access_periph mem_access_rd mem_access_wr unaligned_ld_spec unaligned_st_spec
  unaligned_ldst_spec ldrex_spec strex_pass_spec strex_fail_spec ld_spec st_spec ldst_spec dp_spec ase_spec vfp_spec
  pc_write_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec isb_spec dsb_spec dmb_spec exc_undef exc_svc
  exc_pabort exc_dabort exc_irq exc_fiq exc_smc exc_hvc exc_trap_pabort exc_trap_dabort exc_trap_other exc_trap_irq
  exc_trap_fiq rc_ld_spec rc_st_spec
measures:
  branches: {event: 0x76, counts: taken-branches-at-least, percent: 5, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
