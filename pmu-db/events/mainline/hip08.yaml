# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table hisilicon/hip08
has: >-
  l1d_cache_rd l1d_cache_wr l1d_cache_refill_rd l1d_cache_refill_wr l1d_cache_wb_victim l1d_cache_wb_clean
  l1d_cache_inval l1d_tlb_refill_rd l1d_tlb_refill_wr l1d_tlb_rd l1d_tlb_wr l2d_cache_rd l2d_cache_wr
  l2d_cache_refill_rd l2d_cache_refill_wr l2d_cache_wb_victim l2d_cache_wb_clean l2d_cache_inval
adds: >-
  l1i_cache_prf=0x102e l1i_cache_prf_refill=0x102f iq_is_empty=0x1043 if_is_stall=0x1044 fetch_bubble=0x2014
  prf_req=0x6013 hit_on_prf=0x6014 exe_stall_cycle=0x7001 mem_stall_anyload=0x7004 mem_stall_l1miss=0x7006
  mem_stall_l2miss=0x7007
