# Linux drives the A12 with the same events. Arm's data has no names from 0xc0 on, so these are pmucheck's.
format: 2
extends: armv7
counters: 6
has: 0x01-0x05 0x08-0x0b 0x10-0x19 0x1b-0x1d 0x40-0x41 0x50-0x51 0x56-0x58 0x60 0x62-0x6a 0x6c 0x6e-0x76 0x78-0x7a 0x7c-0x7e 0x81 0x8a
lacks: sw_incr ld_retired st_retired pc_write_retired br_immed_retired br_return_retired unaligned_ldst_retired memory_error
generic: {branches: pc_write_spec, dTLB-prefetch-misses: pld_tlb_refill}
measures:
  instructions: {event: instructions, counts: instructions, percent: 1, approximate: true}
  branches: {event: branches, counts: taken-branches-at-least, percent: 5, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
events:
  - {code: 0xc0, name: fetch_stall_linefill, counts: fetch stalls on a line fill}
  - {code: 0xc1, name: fetch_stall_walk, counts: fetch stalls on a table walk}
  - {code: 0xc2, name: l1i_tag_reads, counts: reads of the instruction cache's tags}
  - {code: 0xc3, name: l1i_data_reads, counts: reads of the instruction cache's data}
  - {code: 0xc4, name: btac_reads, counts: reads of the branch target cache}
  - {code: 0xca, name: data_snooped, counts: reads served from another core's cache}
  - {code: 0xd3, name: lsu_full, counts: cycles with a full load/store unit}
  - {code: 0xd8, name: ls_queue_full, counts: cycles with a full load/store issue queue}
  - {code: 0xd9, name: dp_queue_full, counts: cycles with a full integer issue queue}
  - {code: 0xda, name: de_queue_full, counts: cycles with a full data engine queue}
  - {code: 0xdb, name: neon_cond_flush, counts: flushes for a NEON instruction's failed condition}
  - {code: 0xdc, name: hyp_trap, counts: traps to the hypervisor}
  - {code: 0xde, name: ptm_ext_out_0, counts: the trace unit's external output 0}
  - {code: 0xdf, name: ptm_ext_out_1, counts: the trace unit's external output 1}
  - {code: 0xe0, name: walk_cycles, counts: cycles of table walks}
  - {code: 0xe1, name: walk_cycles_stage1, counts: cycles of first-stage table walks}
  - {code: 0xe2, name: walk_cycles_stage2, counts: cycles of second-stage table walks}
  - {code: 0xe3, name: walk_cycles_data, counts: cycles of table walks for loads and stores}
  - {code: 0xe4, name: walk_cycles_fetch, counts: cycles of table walks for fetches}
  - {code: 0xe5, name: walk_cycles_preload, counts: cycles of table walks for preloads}
  - {code: 0xe6, name: walk_cycles_cp15, counts: cycles of table walks for CP15 operations}
  - {code: 0xe7, name: pld_tlb_refill, counts: L1 TLB refills for preloads}
  - {code: 0xe8, name: cp15_tlb_refill, counts: L1 TLB refills for CP15 operations}
  - {code: 0xe9, name: tlb_flush, counts: L1 TLB flushes}
  - {code: 0xea, name: l2_tlb_access, counts: L2 TLB accesses}
  - {code: 0xeb, name: l2_tlb_miss, counts: L2 TLB misses}
