# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/cortex-a73
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill inst_retired exc_taken exc_return
  cid_write_retired pc_write_retired br_immed_retired br_return_retired br_mis_pred cpu_cycles br_pred mem_access
  l1i_cache l1d_cache_wb l2d_cache l2d_cache_refill l2d_cache_wb bus_access inst_spec ttbr_write_retired bus_cycles
  l1d_cache_rd l1d_cache_wr l2d_cache_rd l2d_cache_wr l2d_cache_wb_victim l2d_cache_wb_clean l2d_cache_inval
  bus_access_shared bus_access_not_shared bus_access_normal bus_access_periph mem_access_rd mem_access_wr
  unaligned_ldst_spec ldrex_spec strex_fail_spec ld_spec st_spec ldst_spec dp_spec ase_spec vfp_spec crypto_spec
  br_indirect_spec isb_spec dsb_spec dmb_spec exc_hvc
adds: >-
  lf_stall=0xc0 ptw_stall=0xc1 i_tag_ram_rd=0xc2 i_data_ram_rd=0xc3 i_btac_ram_rd=0xc4 d_lsu_slot_full=0xd3
  ls_iq_full=0xd8 dp_iq_full=0xd9 de_iq_full=0xda exc_trap_hyp=0xdc etm_ext_out0=0xde etm_ext_out1=0xdf mmu_ptw=0xe0
  mmu_ptw_st1=0xe1 mmu_ptw_st2=0xe2 mmu_ptw_lsu=0xe3 mmu_ptw_iside=0xe4 mmu_ptw_pld=0xe5 mmu_ptw_cp15=0xe6
  pld_utlb_refill=0xe7 cp15_utlb_refill=0xe8 utlb_flush=0xe9 tlb_access=0xea tlb_miss=0xeb dcache_self_hit_vipt=0xec
measures:
  branches: {event: 0x0c, counts: taken-branches-at-least, percent: 1, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
