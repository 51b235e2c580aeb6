# What the tables of ARMv7 cores start from.
format: 2
source: Arm's machine-readable data (ARM-software/data) and the Linux 7.2 driver
tolerance-source: proposals; no measurement on silicon has been published or made
fields: {event: "config:0-7"}
sysfs: 0x00-0x1d
generic:
  cycles: cycle_counter
  instructions: inst_retired
  cache-references: l1d_cache
  cache-misses: l1d_cache_refill
  branches: pc_write_retired
  branch-misses: br_mis_pred
  bus-cycles: bus_cycles
  L1-dcache-loads: [l1d_cache_rd, l1d_cache]
  L1-dcache-load-misses: [l1d_cache_refill_rd, l1d_cache_refill]
  L1-dcache-stores: [l1d_cache_wr, l1d_cache]
  L1-dcache-store-misses: [l1d_cache_refill_wr, l1d_cache_refill]
  L1-icache-loads: l1i_cache
  L1-icache-load-misses: l1i_cache_refill
  LLC-loads: [l2d_cache_rd, l2d_cache]
  LLC-load-misses: [l2d_cache_refill_rd, l2d_cache_refill]
  LLC-stores: [l2d_cache_wr, l2d_cache]
  LLC-store-misses: [l2d_cache_refill_wr, l2d_cache_refill]
  dTLB-load-misses: [l1d_tlb_refill_rd, l1d_tlb_refill]
  dTLB-store-misses: [l1d_tlb_refill_wr, l1d_tlb_refill]
  iTLB-load-misses: l1i_tlb_refill
  branch-loads: br_pred
  branch-load-misses: br_mis_pred
events:
  - {code: 0xff, name: cycle_counter, counts: cycles on the dedicated counter}
