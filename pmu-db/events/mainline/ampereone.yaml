# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table ampere/ampereone
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill ld_retired st_retired inst_retired
  exc_taken exc_return cid_write_retired pc_write_retired br_immed_retired br_return_retired br_mis_pred cpu_cycles
  br_pred mem_access l1i_cache l2d_cache l2d_cache_refill l2d_cache_wb bus_access memory_error inst_spec
  ttbr_write_retired bus_cycles br_retired br_mis_pred_retired stall_frontend stall_backend l1d_tlb l1i_tlb
  l2d_tlb_refill l2i_tlb_refill l2d_tlb l2i_tlb dtlb_walk itlb_walk l1d_cache_lmiss_rd op_retired op_spec stall
  stall_slot_backend stall_slot_frontend stall_slot l1d_cache_rd l1d_cache_wr l1d_cache_refill_rd l1d_cache_inval
  l1d_tlb_refill_rd l1d_tlb_refill_wr l2d_cache_rd l2d_cache_wr l2d_cache_refill_rd l2d_cache_refill_wr
  l2d_cache_wb_victim l2d_cache_wb_clean l2d_cache_inval bus_access_rd bus_access_wr bus_access_shared
  bus_access_not_shared bus_access_normal bus_access_periph mem_access_rd mem_access_wr unaligned_ld_spec
  unaligned_st_spec unaligned_ldst_spec ldrex_spec strex_pass_spec strex_fail_spec strex_spec ld_spec st_spec ldst_spec
  dp_spec ase_spec vfp_spec pc_write_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec isb_spec dsb_spec
  dmb_spec exc_undef exc_svc exc_pabort exc_dabort exc_irq exc_fiq exc_hvc exc_trap_pabort exc_trap_dabort
  exc_trap_other exc_trap_irq exc_trap_fiq rc_ld_spec rc_st_spec sample_pop sample_feed sample_filtrate sample_collision
  cnt_cycles stall_backend_mem l1i_cache_lmiss l2d_cache_lmiss_rd ldst_align_lat ld_align_lat st_align_lat
  mem_access_checked mem_access_checked_rd mem_access_checked_wr
adds: >-
  nop_spec=0x100 l2_prefetch_refill=0x10a l2_prefetch_upgrade=0x10b bpu_hit_btb=0x110
  bpu_conditional_branch_hit_btb=0x111 bpu_hit_indirect_predictor=0x112 bpu_hit_rsb=0x113
  bpu_unconditional_branch_miss_btb=0x114 bpu_branch_no_hit=0x115 bpu_hit_btb_and_mispredict=0x116
  bpu_conditional_branch_hit_btb_and_mispredict=0x117 bpu_indirect_branch_hit_btb_and_mispredict=0x118
  bpu_hit_rsb_and_mispredict=0x119 bpu_miss_rsb_and_mispredict=0x11a bpu_no_prediction_mispredict=0x11b
  bpu_btb_update=0x11c bpu_rsb_full_stall=0x11d icf_inst_spec_decode=0x11f gpc_flush=0x120 gpc_flush_mem_fault=0x121
  msc_etm_extout0=0x141 msc_etm_extout1=0x142 msc_etm_extout2=0x143 msc_etm_extout3=0x144 l2c_snoop=0x156
  l2c_dat_crd_stall=0x169 l2c_rsp_crd_stall=0x16a l2c_req_crd_stall=0x16b icf_early_mis_pred=0xd100 icf_feq_full=0xd101
  icf_inst_fifo_full=0xd102 l1i_tlb_miss=0xd103 icf_stall=0xd104 icf_pc_fifo_full=0xd105 idr_stall_bob_id=0xd200
  idr_stall_lob_id=0xd201 idr_stall_sob_id=0xd202 idr_stall_ixu_sched=0xd203 idr_stall_fsu_sched=0xd204
  idr_stall_rob_id=0xd205 idr_stall_flush=0xd206 idr_stall_wfi=0xd207 idr_stall_swob_timeout=0xd208
  idr_stall_swob_raw=0xd209 idr_stall_swob_full=0xd20a stall_frontend_cache=0xd20b stall_frontend_tlb=0xd20c
  stall_backend_cache=0xd20d stall_backend_tlb=0xd20e stall_backend_resource=0xd20f ixu_num_uops_issued=0xd300
  ixu_issue_cancel=0xd301 ixu_load_cancel=0xd302 ixu_slow_cancel=0xd303 ixu_ixa_issued=0xd304 ixu_ixa_par0_issued=0xd305
  ixu_ixa_par1_issued=0xd306 ixu_ixb_issued=0xd307 ixu_ixb_par0_issued=0xd308 ixu_ixb_par1_issued=0xd309
  ixu_ixc_issued=0xd30a ixu_ixc_par0_issued=0xd30b ixu_ixc_par1_issued=0xd30c ixu_ixd_issued=0xd30d
  ixu_ixd_par0_issued=0xd30e ixu_ixd_par1_issued=0xd30f fsu_issued=0xd400 fsu_fsx_issued=0xd401 fsu_fsy_issued=0xd402
  fsu_fsz_issued=0xd403 fsu_cancel=0xd404 fsu_div_sqrt_stall=0xd405 gpc_swob_drain=0xd500 breakpoint_match=0xd501
  l1d_tlb_miss=0xd600 ofb_full=0xd601 ld_from_st_fwd=0xd605 l1_pfetch_ld_gen=0xd606 l1_pfetch_ld_fill=0xd607
  l1_pfetch_l2_req=0xd608 l1_pfetch_dist_rst=0xd609 l1_pfetch_dist_inc=0xd60a l1_pfetch_entry_trained=0xd60b
  lsu_st_retire_stall=0xd60c watchpoint_match=0xd60d l2c_pipe_replay=0xd700 l2c_inst_refill=0xd701
  l2c_data_refill=0xd702 l2_prefetch_req=0xd703 mmu_d_otb_alloc=0xd800 mmu_d_s1_walk_fault=0xd80b
  mmu_d_s2_walk_fault=0xd80c mmu_d_walk_steps=0xd80d mmu_i_otb_alloc=0xd900 mmu_i_s1_walk_fault=0xd90b
  mmu_i_s2_walk_fault=0xd90c mmu_i_walk_steps=0xd90d
measures:
  branches: {event: 0x21, counts: branches, percent: 1, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x07, counts: stores, percent: 1, approximate: true}
events:
  - {name: l1d_cache_inval, errata: see erratum AC03_CPU_41}
  - {name: ld_retired, errata: see erratum AC03_CPU_52}
  - {name: stall_frontend, errata: see erratum AC03_CPU_29}
  - {name: stall, errata: see erratum AC03_CPU_29}
  - {name: stall_slot_frontend, errata: see erratum AC03_CPU_29}
