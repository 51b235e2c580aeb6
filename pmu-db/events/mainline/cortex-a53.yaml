# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/cortex-a53
has: >-
  bus_access_rd bus_access_wr br_indirect_spec exc_irq exc_fiq
adds: >-
  ext_mem_req=0xc0 ext_mem_req_nc=0xc1 prefetch_linefill=0xc2 prefetch_linefill_drop=0xc3 read_alloc_enter=0xc4
  read_alloc=0xc5 pre_decode_err=0xc6 stall_sb_full=0xc7 ext_snoop=0xc8 br_cond=0xc9 br_indirect_mispred=0xca
  br_indirect_mispred_addr=0xcb br_cond_mispred=0xcc l1i_cache_err=0xd0 l1d_cache_err=0xd1 tlb_err=0xd2
  other_iq_dep_stall=0xe0 ic_dep_stall=0xe1 iutlb_dep_stall=0xe2 decode_dep_stall=0xe3 other_interlock_stall=0xe4
  agu_dep_stall=0xe5 simd_dep_stall=0xe6 ld_dep_stall=0xe7 st_dep_stall=0xe8
