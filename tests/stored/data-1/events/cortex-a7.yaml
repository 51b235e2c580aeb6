format: 1
source: Arm's machine-readable data (ARM-software/data) and the Linux 6.12 driver
tolerance-source: proposals; no measurement of this core on silicon has been published or made
counters: 4
breakpoints: 5
watchpoints: 4
fields: {event: "config:0-7"}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: taken-branches, percent: 0.1}
  loads: {event: 0x06, counts: loads, percent: 1}
  stores: {event: 0x07, counts: stores, percent: 1}
events:
  - {code: 0x00, name: sw_incr, counts: writes to the software increment register, sysfs: true}
  - {code: 0x01, name: l1i_cache_refill, counts: L1 instruction cache refills, sysfs: true, generic: [L1-icache-load-misses]}
  - {code: 0x02, name: l1i_tlb_refill, counts: L1 instruction TLB refills, sysfs: true, generic: [iTLB-load-misses]}
  - {code: 0x03, name: l1d_cache_refill, counts: L1 data cache refills, sysfs: true, generic: [cache-misses, L1-dcache-load-misses, L1-dcache-store-misses]}
  - {code: 0x04, name: l1d_cache, counts: L1 data cache accesses, sysfs: true, generic: [cache-references, L1-dcache-loads, L1-dcache-stores]}
  - {code: 0x05, name: l1d_tlb_refill, counts: L1 data TLB refills, sysfs: true, generic: [dTLB-load-misses, dTLB-store-misses]}
  - {code: 0x06, name: ld_retired, counts: executed loads, sysfs: true}
  - {code: 0x07, name: st_retired, counts: executed stores, sysfs: true}
  - {code: 0x08, name: inst_retired, counts: executed instructions, sysfs: true, generic: [instructions]}
  - {code: 0x09, name: exc_taken, counts: exceptions taken, sysfs: true}
  - {code: 0x0a, name: exc_return, counts: returns from exceptions, sysfs: true}
  - {code: 0x0b, name: cid_write_retired, counts: writes to CONTEXTIDR, sysfs: true}
  - {code: 0x0c, name: pc_write_retired, counts: taken branches and other writes to the PC, sysfs: true, generic: [branches]}
  - {code: 0x0d, name: br_immed_retired, counts: executed branches to an immediate target, sysfs: true}
  - {code: 0x0e, name: br_return_retired, counts: executed function returns, sysfs: true}
  - {code: 0x0f, name: unaligned_ldst_retired, counts: executed unaligned loads and stores, sysfs: true}
  - {code: 0x10, name: br_mis_pred, counts: branches that were mispredicted or not predicted, sysfs: true, generic: [branch-misses, branch-load-misses]}
  - {code: 0x11, name: cpu_cycles, counts: cycles, sysfs: true}
  - {code: 0x12, name: br_pred, counts: branches that could have been predicted, sysfs: true, generic: [branch-loads]}
  - {code: 0x13, name: mem_access, counts: data memory accesses, sysfs: true}
  - {code: 0x14, name: l1i_cache, counts: L1 instruction cache accesses, sysfs: true, generic: [L1-icache-loads]}
  - {code: 0x15, name: l1d_cache_wb, counts: L1 data cache write-backs, sysfs: true}
  - {code: 0x16, name: l2d_cache, counts: L2 cache accesses, sysfs: true, generic: [LLC-loads, LLC-stores]}
  - {code: 0x17, name: l2d_cache_refill, counts: L2 cache refills, sysfs: true, generic: [LLC-load-misses, LLC-store-misses]}
  - {code: 0x18, name: l2d_cache_wb, counts: L2 cache write-backs, sysfs: true}
  - {code: 0x19, name: bus_access, counts: bus accesses, sysfs: true}
  - {code: 0x1a, name: memory_error, counts: errors in the core's own RAMs, sysfs: true, absent: true}
  - {code: 0x1b, name: inst_spec, counts: speculatively executed instructions, sysfs: true, absent: true}
  - {code: 0x1c, name: ttbr_write_retired, counts: writes to a translation table base, sysfs: true, absent: true}
  - {code: 0x1d, name: bus_cycles, counts: bus cycles, sysfs: true, generic: [bus-cycles]}
  - {code: 0x60, name: bus_access_rd, counts: bus accesses for reads}
  - {code: 0x61, name: bus_access_wr, counts: bus accesses for writes}
  - {code: 0x86, name: exc_irq, counts: IRQs taken}
  - {code: 0x87, name: exc_fiq, counts: FIQs taken}
  - {code: 0xc0, name: external_memory_request, counts: requests to external memory}
  - {code: 0xc1, name: noncache_external_memory_request, counts: uncached requests to external memory}
  - {code: 0xc2, name: prefetch_linefill, counts: line fills by the prefetcher}
  - {code: 0xc3, name: prefetch_linefill_dropped, counts: prefetches that were dropped}
  - {code: 0xc4, name: entering_read_alloc, counts: entries into read-allocate mode}
  - {code: 0xc5, name: read_alloc, counts: time in read-allocate mode}
  - {code: 0xc6, name: rc6, counts: something that Arm lists without a name}
  - {code: 0xc7, name: etm_ext_out_0, counts: the trace unit's external output 0}
  - {code: 0xc8, name: etm_ext_out_1, counts: the trace unit's external output 1}
  - {code: 0xc9, name: data_write_stall, counts: stalls on a full store buffer}
  - {code: 0xca, name: data_snooped, counts: reads served from another core's cache}
  - {code: 0xff, name: cycle_counter, counts: cycles on the dedicated counter, generic: [cycles]}
