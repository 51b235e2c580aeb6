# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table fujitsu/a64fx
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill inst_retired exc_taken exc_return
  cid_write_retired br_mis_pred cpu_cycles br_pred l1i_cache l1d_cache_wb l2d_cache l2d_cache_refill l2d_cache_wb
  inst_spec stall_frontend stall_backend l2d_tlb_refill l2i_tlb_refill l2d_tlb l2i_tlb ldrex_spec strex_spec ld_spec
  st_spec ldst_spec dp_spec ase_spec vfp_spec pc_write_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec
  isb_spec dsb_spec dmb_spec exc_undef exc_svc exc_pabort exc_dabort exc_irq exc_fiq exc_smc exc_hvc simd_inst_retired
  sve_inst_retired uop_spec sve_math_spec fp_spec fp_fma_spec fp_recpe_spec fp_cvt_spec ase_sve_int_spec sve_pred_spec
  sve_movprfx_spec sve_movprfx_u_spec ase_sve_ld_spec ase_sve_st_spec prf_spec base_ld_reg_spec base_st_reg_spec
  sve_ldr_reg_spec sve_str_reg_spec sve_ldr_preg_spec sve_str_preg_spec sve_prf_contig_spec ase_sve_ld_multi_spec
  ase_sve_st_multi_spec sve_ld_gather_spec sve_st_scatter_spec sve_prf_gather_spec sve_ldff_spec fp_scale_ops_spec
  fp_fixed_ops_spec fp_hp_scale_ops_spec fp_hp_fixed_ops_spec fp_sp_scale_ops_spec fp_sp_fixed_ops_spec
  fp_dp_scale_ops_spec fp_dp_fixed_ops_spec
adds: >-
  l1d_cache_refill_prf=0x49 l2d_cache_refill_prf=0x59 dczva_spec=0x9f fp_mv_spec=0x105 prd_spec=0x108 iel_spec=0x109
  ireg_spec=0x10a fp_ld_spec=0x112 fp_st_spec=0x113 bc_ld_spec=0x11a effective_inst_spec=0x121 pre_index_spec=0x123
  post_index_spec=0x124 uop_split=0x139 ld_comp_wait_l2_miss=0x180 ld_comp_wait_l2_miss_ex=0x181
  ld_comp_wait_l1_miss=0x182 ld_comp_wait_l1_miss_ex=0x183 ld_comp_wait=0x184 ld_comp_wait_ex=0x185
  ld_comp_wait_pfp_busy=0x186 ld_comp_wait_pfp_busy_ex=0x187 ld_comp_wait_pfp_busy_swpf=0x188 eu_comp_wait=0x189
  fl_comp_wait=0x18a br_comp_wait=0x18b rob_empty=0x18c rob_empty_stq_busy=0x18d wfe_wfi_cycle=0x18e _0inst_commit=0x190
  _1inst_commit=0x191 _2inst_commit=0x192 _3inst_commit=0x193 _4inst_commit=0x194 uop_only_commit=0x198
  single_movprfx_commit=0x199 eaga_val=0x1a0 eagb_val=0x1a1 exa_val=0x1a2 exb_val=0x1a3 fla_val=0x1a4 flb_val=0x1a5
  prx_val=0x1a6 fla_val_prd_cnt=0x1b4 flb_val_prd_cnt=0x1b5 ea_core=0x1e0 l1d_cache_refill_dm=0x200
  l1d_cache_refill_hwprf=0x202 l1_miss_wait=0x208 l1i_miss_wait=0x209 l1hwpf_stream_pf=0x230 l1hwpf_inj_alloc_pf=0x231
  l1hwpf_inj_noalloc_pf=0x232 l2hwpf_stream_pf=0x233 l2hwpf_inj_alloc_pf=0x234 l2hwpf_inj_noalloc_pf=0x235
  l2hwpf_other=0x236 l1_pipe0_val=0x240 l1_pipe1_val=0x241 l1_pipe0_val_iu_tag_adrs_sce=0x250
  l1_pipe0_val_iu_tag_adrs_pfe=0x251 l1_pipe1_val_iu_tag_adrs_sce=0x252 l1_pipe1_val_iu_tag_adrs_pfe=0x253
  l1_pipe0_comp=0x260 l1_pipe1_comp=0x261 l1i_pipe_comp=0x268 l1i_pipe_val=0x269 l1_pipe_abort_stld_intlk=0x274
  l1_pipe0_val_iu_not_sec0=0x2a0 l1_pipe1_val_iu_not_sec0=0x2a1 l1_pipe_comp_gather_2flow=0x2b0
  l1_pipe_comp_gather_1flow=0x2b1 l1_pipe_comp_gather_0flow=0x2b2 l1_pipe_comp_scatter_1flow=0x2b3
  l1_pipe0_comp_prd_cnt=0x2b8 l1_pipe1_comp_prd_cnt=0x2b9 l2d_cache_refill_dm=0x300 l2d_cache_refill_hwprf=0x302
  l2_miss_wait=0x308 l2_miss_count=0x309 bus_read_total_tofu=0x314 bus_read_total_pci=0x315 bus_read_total_mem=0x316
  bus_write_total_cmg0=0x318 bus_write_total_cmg1=0x319 bus_write_total_cmg2=0x31a bus_write_total_cmg3=0x31b
  bus_write_total_tofu=0x31c bus_write_total_pci=0x31d bus_write_total_mem=0x31e l2d_swap_dm=0x325
  l2d_cache_mibmch_prf=0x326 l2_pipe_val=0x330 l2_pipe_comp_all=0x350 l2_pipe_comp_pf_l2mib_mch=0x370
  l2d_cache_swap_local=0x396 ea_l2=0x3e0 ea_memory=0x3e8
measures:
  branches: {event: 0x76, counts: taken-branches-at-least, percent: 5, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
