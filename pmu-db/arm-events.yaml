# Written by tools/event_tables.py.
format: 1
source: Linux 7.2, tools/perf/pmu-events/arch/arm64
events: >-
  sw_incr=0x0 l1i_cache_refill=0x1 l1i_tlb_refill=0x2 l1d_cache_refill=0x3 l1d_cache=0x4 l1d_tlb_refill=0x5
  ld_retired=0x6 st_retired=0x7 inst_retired=0x8 exc_taken=0x9 exc_return=0xa cid_write_retired=0xb pc_write_retired=0xc
  br_immed_retired=0xd br_return_retired=0xe unaligned_ldst_retired=0xf br_mis_pred=0x10 cpu_cycles=0x11 br_pred=0x12
  mem_access=0x13 l1i_cache=0x14 l1d_cache_wb=0x15 l2d_cache=0x16 l2d_cache_refill=0x17 l2d_cache_wb=0x18
  bus_access=0x19 memory_error=0x1a inst_spec=0x1b ttbr_write_retired=0x1c bus_cycles=0x1d l1d_cache_allocate=0x1f
  l2d_cache_allocate=0x20 br_retired=0x21 br_mis_pred_retired=0x22 stall_frontend=0x23 stall_backend=0x24 l1d_tlb=0x25
  l1i_tlb=0x26 l2i_cache=0x27 l2i_cache_refill=0x28 l3d_cache_allocate=0x29 l3d_cache_refill=0x2a l3d_cache=0x2b
  l2d_tlb_refill=0x2d l2i_tlb_refill=0x2e l2d_tlb=0x2f l2i_tlb=0x30 remote_access=0x31 ll_cache=0x32 ll_cache_miss=0x33
  dtlb_walk=0x34 itlb_walk=0x35 ll_cache_rd=0x36 ll_cache_miss_rd=0x37 remote_access_rd=0x38 l1d_cache_lmiss_rd=0x39
  op_retired=0x3a op_spec=0x3b stall=0x3c stall_slot_backend=0x3d stall_slot_frontend=0x3e stall_slot=0x3f
  l1d_cache_rd=0x40 l1d_cache_wr=0x41 l1d_cache_refill_rd=0x42 l1d_cache_refill_wr=0x43 l1d_cache_refill_inner=0x44
  l1d_cache_refill_outer=0x45 l1d_cache_wb_victim=0x46 l1d_cache_wb_clean=0x47 l1d_cache_inval=0x48
  l1d_tlb_refill_rd=0x4c l1d_tlb_refill_wr=0x4d l1d_tlb_rd=0x4e l1d_tlb_wr=0x4f l2d_cache_rd=0x50 l2d_cache_wr=0x51
  l2d_cache_refill_rd=0x52 l2d_cache_refill_wr=0x53 l2d_cache_wb_victim=0x56 l2d_cache_wb_clean=0x57
  l2d_cache_inval=0x58 l2d_tlb_refill_rd=0x5c l2d_tlb_refill_wr=0x5d l2d_tlb_rd=0x5e l2d_tlb_wr=0x5f bus_access_rd=0x60
  bus_access_wr=0x61 bus_access_shared=0x62 bus_access_not_shared=0x63 bus_access_normal=0x64 bus_access_periph=0x65
  mem_access_rd=0x66 mem_access_wr=0x67 unaligned_ld_spec=0x68 unaligned_st_spec=0x69 unaligned_ldst_spec=0x6a
  ldrex_spec=0x6c strex_pass_spec=0x6d strex_fail_spec=0x6e strex_spec=0x6f ld_spec=0x70 st_spec=0x71 ldst_spec=0x72
  dp_spec=0x73 ase_spec=0x74 vfp_spec=0x75 pc_write_spec=0x76 crypto_spec=0x77 br_immed_spec=0x78 br_return_spec=0x79
  br_indirect_spec=0x7a isb_spec=0x7c dsb_spec=0x7d dmb_spec=0x7e csdb_spec=0x7f exc_undef=0x81 exc_svc=0x82
  exc_pabort=0x83 exc_dabort=0x84 exc_irq=0x86 exc_fiq=0x87 exc_smc=0x88 exc_hvc=0x8a exc_trap_pabort=0x8b
  exc_trap_dabort=0x8c exc_trap_other=0x8d exc_trap_irq=0x8e exc_trap_fiq=0x8f rc_ld_spec=0x90 rc_st_spec=0x91
  l3d_cache_rd=0xa0 l3d_cache_wr=0xa1 l3d_cache_refill_rd=0xa2 l3d_cache_refill_wr=0xa3 l3d_cache_wb_victim=0xa6
  l3d_cache_wb_clean=0xa7 l3d_cache_inval=0xa8 sample_pop=0x4000 sample_feed=0x4001 sample_filtrate=0x4002
  sample_collision=0x4003 cnt_cycles=0x4004 stall_backend_mem=0x4005 l1i_cache_lmiss=0x4006 l2d_cache_lmiss_rd=0x4009
  l2i_cache_lmiss=0x400a l3d_cache_lmiss_rd=0x400b trb_wrap=0x400c trb_trig=0x400e trcextout0=0x4010 trcextout1=0x4011
  trcextout2=0x4012 trcextout3=0x4013 cti_trigout4=0x4018 cti_trigout5=0x4019 cti_trigout6=0x401a cti_trigout7=0x401b
  ldst_align_lat=0x4020 ld_align_lat=0x4021 st_align_lat=0x4022 mem_access_checked=0x4024 mem_access_checked_rd=0x4025
  mem_access_checked_wr=0x4026 simd_inst_retired=0x8000 sve_inst_retired=0x8002 simd_inst_spec=0x8004
  ase_inst_spec=0x8005 sve_inst_spec=0x8006 ase_sve_inst_spec=0x8007 uop_spec=0x8008 sve_math_spec=0x800e fp_spec=0x8010
  ase_fp_spec=0x8011 sve_fp_spec=0x8012 ase_sve_fp_spec=0x8013 fp_hp_spec=0x8014 ase_fp_hp_spec=0x8015
  sve_fp_hp_spec=0x8016 ase_sve_fp_hp_spec=0x8017 fp_sp_spec=0x8018 ase_fp_sp_spec=0x8019 sve_fp_sp_spec=0x801a
  ase_sve_fp_sp_spec=0x801b fp_dp_spec=0x801c ase_fp_dp_spec=0x801d sve_fp_dp_spec=0x801e ase_sve_fp_dp_spec=0x801f
  fp_div_spec=0x8020 ase_fp_div_spec=0x8021 sve_fp_div_spec=0x8022 ase_sve_fp_div_spec=0x8023 fp_sqrt_spec=0x8024
  ase_fp_sqrt_spec=0x8025 sve_fp_sqrt_spec=0x8026 ase_sve_fp_sqrt_spec=0x8027 fp_fma_spec=0x8028 ase_fp_fma_spec=0x8029
  sve_fp_fma_spec=0x802a ase_sve_fp_fma_spec=0x802b fp_mul_spec=0x802c ase_fp_mul_spec=0x802d sve_fp_mul_spec=0x802e
  ase_sve_fp_mul_spec=0x802f fp_addsub_spec=0x8030 ase_fp_addsub_spec=0x8031 sve_fp_addsub_spec=0x8032
  ase_sve_fp_addsub_spec=0x8033 fp_recpe_spec=0x8034 ase_fp_recpe_spec=0x8035 sve_fp_recpe_spec=0x8036
  ase_sve_fp_recpe_spec=0x8037 fp_cvt_spec=0x8038 ase_fp_cvt_spec=0x8039 sve_fp_cvt_spec=0x803a
  ase_sve_fp_cvt_spec=0x803b sve_fp_areduce_spec=0x803c ase_fp_preduce_spec=0x803d sve_fp_vreduce_spec=0x803e
  ase_sve_fp_vreduce_spec=0x803f int_spec=0x8040 ase_int_spec=0x8041 sve_int_spec=0x8042 ase_sve_int_spec=0x8043
  int_div_spec=0x8044 int_div64_spec=0x8045 sve_int_div_spec=0x8046 sve_int_div64_spec=0x8047 int_mul_spec=0x8048
  ase_int_mul_spec=0x8049 sve_int_mul_spec=0x804a ase_sve_int_mul_spec=0x804b int_mul64_spec=0x804c
  sve_int_mul64_spec=0x804d int_mulh64_spec=0x804e sve_int_mulh64_spec=0x804f nonfp_spec=0x8058 ase_nonfp_spec=0x8059
  sve_nonfp_spec=0x805a ase_sve_nonfp_spec=0x805b ase_int_vreduce_spec=0x805d sve_int_vreduce_spec=0x805e
  ase_sve_int_vreduce_spec=0x805f sve_perm_spec=0x8060 sve_xpipe_z2r_spec=0x8065 sve_xpipe_r2z_spec=0x8066
  sve_pgen_spec=0x8068 sve_pgen_flg_spec=0x8069 sve_pperm_spec=0x806d sve_pred_spec=0x8074 sve_pred_empty_spec=0x8075
  sve_pred_full_spec=0x8076 sve_pred_partial_spec=0x8077 sve_pred_not_full_spec=0x8079 sve_movprfx_spec=0x807c
  sve_movprfx_z_spec=0x807d sve_movprfx_m_spec=0x807e sve_movprfx_u_spec=0x807f ase_sve_ld_spec=0x8085
  ase_sve_st_spec=0x8086 prf_spec=0x8087 base_ld_reg_spec=0x8089 base_st_reg_spec=0x808a sve_ldr_reg_spec=0x8091
  sve_str_reg_spec=0x8092 sve_ldr_preg_spec=0x8095 sve_str_preg_spec=0x8096 sve_prf_contig_spec=0x809f
  sve_ldnt_contig_spec=0x80a1 sve_stnt_contig_spec=0x80a2 ase_sve_ld_multi_spec=0x80a5 ase_sve_st_multi_spec=0x80a6
  sve_ld_gather_spec=0x80ad sve_st_scatter_spec=0x80ae sve_prf_gather_spec=0x80af sve_ldff_spec=0x80bc
  sve_ldff_fault_spec=0x80bd fp_scale_ops_spec=0x80c0 fp_fixed_ops_spec=0x80c1 fp_hp_scale_ops_spec=0x80c2
  fp_hp_fixed_ops_spec=0x80c3 fp_sp_scale_ops_spec=0x80c4 fp_sp_fixed_ops_spec=0x80c5 fp_dp_scale_ops_spec=0x80c6
  fp_dp_fixed_ops_spec=0x80c7 int_scale_ops_spec=0x80c8 int_fixed_ops_spec=0x80c9 ase_sve_int8_spec=0x80e3
  ase_sve_int16_spec=0x80e7 ase_sve_int32_spec=0x80eb ase_sve_int64_spec=0x80ef ase_sve_fp_dot_spec=0x80f3
  ase_sve_fp_mmla_spec=0x80f7 ase_sve_int_dot_spec=0x80fb ase_sve_int_mmla_spec=0x80ff br_immed_taken_retired=0x8108
  br_indnr_taken_retired=0x810c br_immed_pred_retired=0x8110 br_immed_mis_pred_retired=0x8111 br_ind_pred_retired=0x8112
  br_ind_mis_pred_retired=0x8113 br_return_pred_retired=0x8114 br_return_mis_pred_retired=0x8115
  br_indnr_pred_retired=0x8116 br_indnr_mis_pred_retired=0x8117 br_taken_pred_retired=0x8118
  br_taken_mis_pred_retired=0x8119 br_skip_pred_retired=0x811a br_skip_mis_pred_retired=0x811b br_pred_retired=0x811c
  br_ind_retired=0x811d brb_filtrate=0x811f inst_fetch_percyc=0x8120 mem_access_rd_percyc=0x8121 inst_fetch=0x8124
  dtlb_walk_percyc=0x8128 itlb_walk_percyc=0x8129 sample_feed_br=0x812a sample_feed_ld=0x812b sample_feed_st=0x812c
  sample_feed_op=0x812d sample_feed_event=0x812e sample_feed_lat=0x812f l1d_tlb_rw=0x8130 l1i_tlb_rd=0x8131
  l1d_tlb_prfm=0x8132 l1i_tlb_prfm=0x8133 dtlb_hwupd=0x8134 itlb_hwupd=0x8135 dtlb_step=0x8136 itlb_step=0x8137
  dtlb_walk_large=0x8138 itlb_walk_large=0x8139 dtlb_walk_small=0x813a itlb_walk_small=0x813b dtlb_walk_rw=0x813c
  itlb_walk_rd=0x813d dtlb_walk_prfm=0x813e itlb_walk_prfm=0x813f l1d_cache_rw=0x8140 l1i_cache_rd=0x8141
  l1d_cache_prfm=0x8142 l1i_cache_prfm=0x8143 l1d_cache_miss=0x8144 l1i_cache_hwprf=0x8145 l1d_cache_refill_prfm=0x8146
  l1i_cache_refill_prfm=0x8147 l2d_cache_rw=0x8148 l2i_cache_rd=0x8149 l2d_cache_prfm=0x814a l2d_cache_miss=0x814c
  l2d_cache_refill_prfm=0x814e l3d_cache_rw=0x8150 l3d_cache_prfm=0x8151 l3d_cache_miss=0x8152
  l3d_cache_refill_prfm=0x8153 l1d_cache_hwprf=0x8154 l2d_cache_hwprf=0x8155 l3d_cache_hwprf=0x8156
  stall_frontend_membound=0x8158 stall_frontend_l1i=0x8159 stall_frontend_l2i=0x815a stall_frontend_mem=0x815b
  stall_frontend_tlb=0x815c stall_frontend_cpubound=0x8160 stall_frontend_flow=0x8161 stall_frontend_flush=0x8162
  stall_frontend_rename=0x8163 stall_backend_membound=0x8164 stall_backend_l1d=0x8165 stall_backend_l2d=0x8166
  stall_backend_tlb=0x8167 stall_backend_st=0x8168 stall_backend_cpubound=0x816a stall_backend_busy=0x816b
  stall_backend_ilock=0x816c stall_backend_rename=0x816d stall_backend_atomic=0x816e stall_backend_memcpyset=0x816f
  cas_near_pass=0x8171 cas_near_spec=0x8172 cas_far_spec=0x8173 uop_retired=0x8186 dtlb_walk_block=0x8188
  itlb_walk_block=0x8189 dtlb_walk_page=0x818a itlb_walk_page=0x818b l1i_cache_refill_hwprf=0x81b8
  l1d_cache_refill_hwprf=0x81bc l2d_cache_refill_hwprf=0x81bd l3d_cache_refill_hwprf=0x81be l1i_cache_hit_rd=0x81c0
  l1d_cache_hit_rd=0x81c4 l2d_cache_hit_rd=0x81c5 l1d_cache_hit_wr=0x81c8 l2d_cache_hit_wr=0x81c9
  l1i_cache_hit_rd_fprfm=0x81d0 l1d_cache_hit_rw_fprfm=0x81dc l1i_cache_hit_rd_fhwprf=0x81e0
  l1d_cache_hit_rw_fhwprf=0x81ec l1i_cache_hit_rd_fprf=0x81f0 l1d_cache_hit_rw_fprf=0x81fc l1i_cache_hit=0x8200
  l1d_cache_hit=0x8204 l2d_cache_hit=0x8205 l1i_cache_hit_prfm=0x8208 l1i_lfb_hit_rd=0x8240 l1d_lfb_hit_rd=0x8244
  l2d_lfb_hit_rd=0x8245 l1d_lfb_hit_wr=0x8248 l2d_lfb_hit_wr=0x8249 l1i_lfb_hit_rd_fprfm=0x8250
  l1d_lfb_hit_rw_fprfm=0x825c l1i_lfb_hit_rd_fhwprf=0x8260 l1d_lfb_hit_rw_fhwprf=0x826c l1d_lfb_hit_rw_fprf=0x827c
  l1i_cache_prf=0x8280 l1d_cache_prf=0x8284 l2d_cache_prf=0x8285 l1i_cache_refill_prf=0x8288 l1d_cache_refill_prf=0x828c
  l2d_cache_refill_prf=0x828d l3d_cache_refill_prf=0x828e ll_cache_refill=0x829a l1d_cache_refill_percyc=0x8320
  l2d_cache_refill_percyc=0x8321 l1i_cache_refill_percyc=0x8324 ase_fp_vreduce_spec=0x8431 sve_fp_preduce_spec=0x8432
  ase_fp_bf16_min_spec=0x8443 ase_fp_fp8_min_spec=0x8444 ase_sve_fp_bf16_min_spec=0x844b ase_sve_fp_fp8_min_spec=0x844c
  sve_fp_bf16_min_spec=0x8463 sve_fp_fp8_min_spec=0x8464 fp_bf16_min_spec=0x8473 fp_fp8_min_spec=0x8474
  fp_sp_fixed_min_ops_spec=0x8480 fp_hp_fixed_min_ops_spec=0x8482 fp_bf16_fixed_min_ops_spec=0x8483
  fp_fp8_fixed_min_ops_spec=0x8484 fp_sp_scale_min_ops_spec=0x8488 fp_hp_scale_min_ops_spec=0x848a
  fp_bf16_scale_min_ops_spec=0x848b fp_fp8_scale_min_ops_spec=0x848c
