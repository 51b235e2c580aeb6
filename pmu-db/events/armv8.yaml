# What every PMUv3 has. It also serves a core that has no table of its own.
format: 2
source: the events that the Arm architecture requires, and the Linux 7.2 driver
tolerance-source: proposals; no measurement on silicon has been published or made
partial: true
# arm64 kernels of about 4.4 map fewer generic events. The version is a proposal.
whole-since: "4.14"
fields: {event: ["config:0-15", "config:0-9"]}
has: sw_incr l1d_cache_refill l1d_cache inst_retired br_mis_pred cpu_cycles br_pred
required: l1d_cache_refill l1d_cache inst_retired br_mis_pred cpu_cycles br_pred
# The driver lists what PMCEID names, but not the event that chains two counters.
sysfs: 0x01-0x1d 0x1f-0x3f 0x4000-0x403f
# The options of a core, and what only newer kernels list or map.
optional: l2* l3* memory_error br_retired 0x31-0x3f 0x4000-0x403f l1d_cache_*wr l1d_tlb_*wr bus_access_*
generic:
  cycles: cpu_cycles
  instructions: inst_retired
  cache-references: l1d_cache
  cache-misses: l1d_cache_refill
  branches: [pc_write_retired, br_retired]
  branch-misses: br_mis_pred
  bus-cycles: bus_cycles
  stalled-cycles-frontend: stall_frontend
  stalled-cycles-backend: stall_backend
  L1-dcache-loads: l1d_cache
  L1-dcache-load-misses: l1d_cache_refill
  L1-icache-loads: l1i_cache
  L1-icache-load-misses: l1i_cache_refill
  LLC-loads: ll_cache_rd
  LLC-load-misses: ll_cache_miss_rd
  dTLB-loads: l1d_tlb
  dTLB-load-misses: l1d_tlb_refill
  iTLB-loads: l1i_tlb
  iTLB-load-misses: l1i_tlb_refill
  branch-loads: br_pred
  branch-load-misses: br_mis_pred
measures:
  # perf_event_tests' tolerance. The architecture makes this event exact.
  instructions: {event: instructions, counts: instructions, percent: 1}
