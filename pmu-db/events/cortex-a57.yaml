format: 2
extends: mainline/cortex-a57-a72
generic:
  L1-dcache-stores: l1d_cache_wr
  L1-dcache-store-misses: l1d_cache_refill_wr
  dTLB-store-misses: l1d_tlb_refill_wr
  node-loads: bus_access_rd
  node-stores: bus_access_wr
