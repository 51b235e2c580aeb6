# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/cortex-a65-e1
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill ld_retired st_retired inst_retired
  exc_taken exc_return cid_write_retired pc_write_retired br_immed_retired br_return_retired br_mis_pred cpu_cycles
  br_pred mem_access l1i_cache l1d_cache_wb l2d_cache l2d_cache_refill l2d_cache_wb bus_access memory_error inst_spec
  ttbr_write_retired bus_cycles l2d_cache_allocate br_retired br_mis_pred_retired stall_frontend stall_backend l1d_tlb
  l1i_tlb l3d_cache_allocate l3d_cache_refill l3d_cache l2d_tlb_refill l2d_tlb dtlb_walk itlb_walk ll_cache_rd
  ll_cache_miss_rd remote_access_rd l1d_cache_rd l1d_cache_wr l1d_cache_refill_rd l1d_cache_refill_wr
  l1d_cache_refill_inner l1d_cache_refill_outer l2d_cache_rd l2d_cache_wr l2d_cache_refill_rd l2d_cache_refill_wr
  bus_access_rd bus_access_wr mem_access_rd mem_access_wr unaligned_ld_spec unaligned_st_spec unaligned_ldst_spec
  ld_spec st_spec ldst_spec dp_spec ase_spec vfp_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec isb_spec
  exc_irq exc_fiq l3d_cache_rd l3d_cache_refill_rd
adds: >-
  stb_stall=0xc0 biu_ext_mem_req=0xc1 biu_ext_mem_req_nc=0xc2 l1d_pref_line_fill=0xc3 l2d_pref_line_fill=0xc4
  l3_pref_line_fill=0xc5 l1d_ws_mode_enter=0xc6 l1d_ws_mode=0xc7 l2d_ws_mode=0xc8 l3d_ws_mode=0xc9
  tlb_l2tlb_llwalk_access=0xca tlb_l2tlb_llwalk_refill=0xcb tlb_l2tlb_l2walk_access=0xcc tlb_l2tlb_l2walk_refill=0xcd
  tlb_l2tlb_s2_access=0xce tlb_l2tlb_s2_refill=0xcf ifu_ic_miss_wait=0xd0 ifu_iutlb_miss_wait=0xd1
  ifu_micro_cond_mispred=0xd2 ifu_micro_caddr_mispred=0xd3 ifu_micro_hit=0xd4 ifu_micro_neg_hit=0xd6
  ifu_micro_correction=0xd7 ifu_micro_no_instr1=0xd8 ifu_micro_no_pred=0xd9 ifu_flushed_tlb_miss=0xda
  ifu_flushed_excl_tlb_miss=0xdb ifu_all_thrds_rdy=0xdc ifu_win_arb_other_rdy=0xdd ifu_win_arb_other_act=0xde
  ifu_not_rdy_for_arb=0xdf ifu_goto_idle=0xe0 ifu_ic_lookup_under_miss=0xe1 ifu_ic_miss_under_miss=0xe2
  ifu_instr_pushed=0xe3 ifu_ic_lf_sp=0xe4 dpu_br_cond_retired=0xe8 dpu_br_ind_mis=0xe9 dpu_br_cond_mis=0xea
  dpu_mem_err_ifu=0xeb dpu_mem_err_dcu=0xec dpu_mem_err_tlb=0xed l2_l1d_cache_wb_unatt=0xf0 l2_l2d_cache_unatt=0xf1
  l2_l2d_cache_rd_unatt=0xf2 l2_l3d_cache_unatt=0xf3 l2_l3d_cache_rd_unatt=0xf4 l2_l3d_cache_alloc_unatt=0xf5
  l2_l3d_cache_refill_unatt=0xf6 l2d_cache_stash_dropped=0xf7
measures:
  branches: {event: 0x21, counts: branches, percent: 1, approximate: true}
  loads: {event: 0x06, counts: loads, percent: 1, approximate: true}
  stores: {event: 0x07, counts: stores, percent: 1, approximate: true}
