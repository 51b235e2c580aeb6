format: 2
extends: armv7
source: libpfm4 4.13 and the Linux 7.2 driver
counters: 4
no-mode-filter: true
sysfs: 0x00-0x12
has: 0x00-0x12
optional: l2_*
generic:
  stalled-cycles-frontend: cycles_inst_stall
  L1-icache-loads: l1_inst
  LLC-loads: l2_access
  LLC-stores: l2_access
  LLC-load-misses: l2_cache_miss
  LLC-store-misses: l2_cache_miss
measures:
  instructions: {event: instructions, counts: instructions, percent: 1, approximate: true}
  branches: {event: branches, counts: taken-branches-at-least, percent: 1, approximate: true}
  loads: {event: 0x06, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x07, counts: stores, percent: 5, approximate: true}
events:
  - {code: 0x40, name: write_buffer_full, counts: cycles with a full write buffer}
  - {code: 0x41, name: l2_store_merged, counts: stores that the L2 cache merged}
  - {code: 0x42, name: l2_store_buff, counts: bufferable stores to the L2 cache}
  - {code: 0x43, name: l2_access, counts: L2 cache accesses}
  - {code: 0x44, name: l2_cache_miss, counts: L2 cache misses}
  - {code: 0x45, name: axi_read_cycles, counts: reads on the AXI bus}
  - {code: 0x46, name: axi_write_cycles, counts: writes on the AXI bus}
  - {code: 0x47, name: memory_replay, counts: replays in the memory system}
  - {code: 0x48, name: unaligned_access_replay, counts: replays of unaligned accesses}
  - {code: 0x49, name: l1_data_miss, counts: L1 data cache misses through its hash}
  - {code: 0x4a, name: l1_inst_miss, counts: L1 instruction cache misses through its hash}
  - {code: 0x4b, name: l1_data_coloring, counts: page colour aliases in the L1 data cache}
  - {code: 0x4c, name: l1_neon_data, counts: NEON accesses that hit the L1 data cache}
  - {code: 0x4d, name: l1_neon_cach_data, counts: cacheable NEON accesses to the L1 data cache}
  - {code: 0x4e, name: l2_neon, counts: NEON accesses to the L2 cache}
  - {code: 0x4f, name: l2_neon_hit, counts: NEON accesses that hit the L2 cache}
  - {code: 0x50, name: l1_inst, counts: L1 instruction cache accesses}
  - {code: 0x51, name: pc_return_mis_pred, counts: mispredicted returns}
  - {code: 0x52, name: pc_branch_failed, counts: branches whose direction was mispredicted}
  - {code: 0x53, name: pc_branch_taken, counts: branches that were predicted as taken}
  - {code: 0x54, name: pc_branch_executed, counts: predictable branches that were taken}
  - {code: 0x55, name: op_executed, counts: executed operations}
  - {code: 0x56, name: cycles_inst_stall, counts: cycles with no instruction to issue}
  - {code: 0x57, name: cycles_inst, counts: issued instructions}
  - {code: 0x58, name: cycles_neon_data_stall, counts: cycles waiting for data from NEON}
  - {code: 0x59, name: cycles_neon_inst_stall, counts: cycles stalled on a full NEON queue}
  - {code: 0x5a, name: neon_cycles, counts: cycles in which both NEON and the integer core work}
  - {code: 0x70, name: pmu0_events, counts: the trace unit's external output 0}
  - {code: 0x71, name: pmu1_events, counts: the trace unit's external output 1}
  - {code: 0x72, name: pmu_events, counts: either external output of the trace unit}
