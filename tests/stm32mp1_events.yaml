# The names that `perf list` showed on a real STM32MP1, from ST's wiki page on perf. The page has no
# codes; these are the architecture's.
generic: [
  branches, branch-misses, bus-cycles, cache-misses, cache-references, cycles, instructions,
  L1-dcache-load-misses, L1-dcache-loads, L1-dcache-store-misses, L1-dcache-stores,
  L1-icache-load-misses, L1-icache-loads, LLC-load-misses, LLC-loads, LLC-store-misses,
  LLC-stores, branch-load-misses, branch-loads, dTLB-load-misses, dTLB-store-misses,
  iTLB-load-misses]
sysfs: {
  br_immed_retired: 0x0d, br_mis_pred: 0x10, br_pred: 0x12, br_return_retired: 0x0e,
  bus_access: 0x19, bus_cycles: 0x1d, cid_write_retired: 0x0b, cpu_cycles: 0x11, exc_return: 0x0a,
  exc_taken: 0x09, inst_retired: 0x08, inst_spec: 0x1b, l1d_cache: 0x04, l1d_cache_refill: 0x03,
  l1d_cache_wb: 0x15, l1d_tlb_refill: 0x05, l1i_cache: 0x14, l1i_cache_refill: 0x01,
  l1i_tlb_refill: 0x02, l2d_cache: 0x16, l2d_cache_refill: 0x17, l2d_cache_wb: 0x18,
  ld_retired: 0x06, mem_access: 0x13, memory_error: 0x1a, pc_write_retired: 0x0c,
  st_retired: 0x07, sw_incr: 0x00, ttbr_write_retired: 0x1c, unaligned_ldst_retired: 0x0f}
