# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/cortex-a55
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill ld_retired st_retired inst_retired
  exc_taken exc_return cid_write_retired pc_write_retired br_immed_retired br_return_retired unaligned_ldst_retired
  br_mis_pred cpu_cycles br_pred mem_access l1i_cache l1d_cache_wb l2d_cache l2d_cache_refill l2d_cache_wb bus_access
  memory_error inst_spec ttbr_write_retired bus_cycles l2d_cache_allocate br_retired br_mis_pred_retired stall_frontend
  stall_backend l1d_tlb l1i_tlb l3d_cache_allocate l3d_cache_refill l3d_cache l2d_tlb_refill l2d_tlb dtlb_walk itlb_walk
  ll_cache_rd ll_cache_miss_rd remote_access_rd l1d_cache_rd l1d_cache_wr l1d_cache_refill_rd l1d_cache_refill_wr
  l1d_cache_refill_inner l1d_cache_refill_outer l2d_cache_rd l2d_cache_wr l2d_cache_refill_rd l2d_cache_refill_wr
  bus_access_rd bus_access_wr mem_access_rd mem_access_wr ld_spec st_spec ldst_spec dp_spec ase_spec vfp_spec
  pc_write_spec crypto_spec br_immed_spec br_return_spec br_indirect_spec exc_irq exc_fiq l3d_cache_rd
  l3d_cache_refill_rd
adds: >-
  l3d_cache_refill_prefetch=0xc0 l2d_cache_refill_prefetch=0xc1 l1d_cache_refill_prefetch=0xc2 l2d_ws_mode=0xc3
  l1d_ws_mode_entry=0xc4 l1d_ws_mode=0xc5 predecode_error=0xc6 l3d_ws_mode=0xc7 br_cond_pred=0xc9
  br_indirect_mis_pred=0xca br_indirect_addr_mis_pred=0xcb br_cond_mis_pred=0xcc br_indirect_addr_pred=0xcd
  br_return_addr_pred=0xce br_return_addr_mis_pred=0xcf l2d_llwalk_tlb=0xd0 l2d_llwalk_tlb_refill=0xd1
  l2d_l2walk_tlb=0xd2 l2d_l2walk_tlb_refill=0xd3 l2d_s2_tlb=0xd4 l2d_s2_tlb_refill=0xd5 l2d_cache_stash_dropped=0xd6
  stall_frontend_cache=0xe1 stall_frontend_tlb=0xe2 stall_frontend_pderr=0xe3 stall_backend_ilock=0xe4
  stall_backend_ilock_agu=0xe5 stall_backend_ilock_fpu=0xe6 stall_backend_ld=0xe7 stall_backend_st=0xe8
  stall_backend_ld_cache=0xe9 stall_backend_ld_tlb=0xea stall_backend_st_stb=0xeb stall_backend_st_tlb=0xec
measures:
  branches: {event: 0x21, counts: branches, percent: 1, approximate: true}
  loads: {event: 0x06, counts: loads, percent: 1, approximate: true}
  stores: {event: 0x07, counts: stores, percent: 1, approximate: true}
