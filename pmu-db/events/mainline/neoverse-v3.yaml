# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/neoverse-v3
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill inst_retired exc_taken exc_return
  cid_write_retired br_immed_retired br_return_retired br_mis_pred cpu_cycles br_pred mem_access l1i_cache l1d_cache_wb
  l2d_cache l2d_cache_refill l2d_cache_wb bus_access memory_error inst_spec ttbr_write_retired bus_cycles br_retired
  br_mis_pred_retired stall_frontend stall_backend l1d_tlb l1i_tlb l2d_tlb_refill l2d_tlb remote_access dtlb_walk
  itlb_walk ll_cache_rd ll_cache_miss_rd l1d_cache_lmiss_rd op_retired op_spec stall stall_slot_backend
  stall_slot_frontend stall_slot l1d_cache_rd l1d_cache_wr l1d_cache_refill_rd l1d_cache_refill_wr
  l1d_cache_refill_inner l1d_cache_refill_outer l1d_cache_wb_victim l1d_cache_wb_clean l1d_cache_inval l1d_tlb_refill_rd
  l1d_tlb_refill_wr l1d_tlb_rd l1d_tlb_wr l2d_cache_rd l2d_cache_wr l2d_cache_refill_rd l2d_cache_refill_wr
  l2d_cache_wb_victim l2d_cache_wb_clean l2d_cache_inval l2d_tlb_refill_rd l2d_tlb_refill_wr l2d_tlb_rd l2d_tlb_wr
  bus_access_rd bus_access_wr mem_access_rd mem_access_wr unaligned_ld_spec unaligned_st_spec unaligned_ldst_spec
  ldrex_spec strex_pass_spec strex_fail_spec strex_spec ld_spec st_spec ldst_spec dp_spec ase_spec vfp_spec
  pc_write_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec isb_spec dsb_spec dmb_spec exc_undef exc_svc
  exc_pabort exc_dabort exc_irq exc_fiq exc_smc exc_hvc exc_trap_pabort exc_trap_dabort exc_trap_other exc_trap_irq
  exc_trap_fiq rc_ld_spec rc_st_spec sample_pop sample_feed sample_filtrate sample_collision cnt_cycles
  stall_backend_mem l1i_cache_lmiss l2d_cache_lmiss_rd ldst_align_lat ld_align_lat st_align_lat mem_access_checked
  mem_access_checked_rd mem_access_checked_wr simd_inst_spec ase_inst_spec sve_inst_spec fp_hp_spec fp_sp_spec
  fp_dp_spec int_spec sve_pred_spec sve_pred_empty_spec sve_pred_full_spec sve_pred_partial_spec sve_pred_not_full_spec
  prf_spec sve_ldff_spec sve_ldff_fault_spec fp_scale_ops_spec fp_fixed_ops_spec ase_sve_int8_spec ase_sve_int16_spec
  ase_sve_int32_spec ase_sve_int64_spec br_indnr_taken_retired br_immed_pred_retired br_immed_mis_pred_retired
  br_ind_pred_retired br_ind_mis_pred_retired br_return_pred_retired br_return_mis_pred_retired br_indnr_pred_retired
  br_indnr_mis_pred_retired br_taken_pred_retired br_taken_mis_pred_retired br_skip_pred_retired
  br_skip_mis_pred_retired br_pred_retired br_ind_retired brb_filtrate inst_fetch_percyc mem_access_rd_percyc inst_fetch
  dtlb_walk_percyc itlb_walk_percyc sample_feed_br sample_feed_ld sample_feed_st sample_feed_op sample_feed_event
  sample_feed_lat l1d_tlb_rw l1i_tlb_rd l1d_tlb_prfm l1i_tlb_prfm dtlb_hwupd itlb_hwupd dtlb_step itlb_step
  dtlb_walk_large itlb_walk_large dtlb_walk_small itlb_walk_small dtlb_walk_rw itlb_walk_rd dtlb_walk_prfm
  itlb_walk_prfm l1d_cache_rw l1i_cache_rd l1d_cache_prfm l1i_cache_prfm l1d_cache_miss l1i_cache_hwprf
  l1d_cache_refill_prfm l1i_cache_refill_prfm l2d_cache_rw l2d_cache_prfm l2d_cache_miss l2d_cache_refill_prfm
  l1d_cache_hwprf l2d_cache_hwprf stall_frontend_membound stall_frontend_l1i stall_frontend_mem stall_frontend_tlb
  stall_frontend_cpubound stall_frontend_flow stall_frontend_flush stall_backend_membound stall_backend_l1d
  stall_backend_l2d stall_backend_tlb stall_backend_st stall_backend_cpubound stall_backend_busy stall_backend_ilock
  stall_backend_rename l1i_cache_hit_rd l1i_cache_hit_rd_fprfm l1i_cache_hit_rd_fhwprf l1i_cache_hit l1i_cache_hit_prfm
  l1i_lfb_hit_rd l1i_lfb_hit_rd_fprfm l1i_lfb_hit_rd_fhwprf
adds: >-
  dispatch_stall_iq_sx=0x15c dispatch_stall_iq_mx=0x15d dispatch_stall_iq_ls=0x15e dispatch_stall_iq_vx=0x15f
  dispatch_stall_mcq=0x160 l2_chi_cbusy0=0x198 l2_chi_cbusy1=0x199 l2_chi_cbusy2=0x19a l2_chi_cbusy3=0x19b
  l2_chi_cbusy_mt=0x19c l2d_cache_l1hwprf=0x1b8 l2d_cache_refill_l1hwprf=0x1b9
measures:
  branches: {event: 0x21, counts: branches, percent: 1, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
