# Written by tools/event_tables.py.
format: 2
extends: armv8
source: Linux 7.2, perf's table arm/cortex-a34
partial: false
has: >-
  sw_incr l1i_cache_refill l1i_tlb_refill l1d_cache_refill l1d_cache l1d_tlb_refill ld_retired st_retired inst_retired
  exc_taken exc_return cid_write_retired pc_write_retired br_immed_retired br_return_retired unaligned_ldst_retired
  br_mis_pred cpu_cycles br_pred mem_access l1i_cache l1d_cache_wb l2d_cache l2d_cache_refill l2d_cache_wb bus_access
  memory_error bus_cycles bus_access_rd bus_access_wr br_indirect_spec exc_irq exc_fiq
measures:
  branches: {event: 0x0c, counts: taken-branches-at-least, percent: 1, approximate: true}
  loads: {event: 0x06, counts: loads, percent: 1, approximate: true}
  stores: {event: 0x07, counts: stores, percent: 1, approximate: true}
