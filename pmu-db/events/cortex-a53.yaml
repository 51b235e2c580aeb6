format: 1
# The kernel lists what PMCEID names, and the L2 cache is an option of this core.
source: Arm's machine-readable data (ARM-software/data) and the Linux 6.12 driver
tolerance-source: proposals; no measurement of this core on silicon has been published or made
# arm64 kernels of about 4.4 map fewer generic events. The version is a proposal.
whole-since: "4.14"
counters: 6
breakpoints: 6
watchpoints: 4
fields: {event: ["config:0-15", "config:0-9"]}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: taken-branches-at-least, percent: 1}
  loads: {event: 0x06, counts: loads, percent: 1}
  stores: {event: 0x07, counts: stores, percent: 1}
events:
  - {code: 0x00, name: sw_incr, counts: writes to the software increment register}
  - {code: 0x01, name: l1i_cache_refill, counts: L1 instruction cache refills, sysfs: true, generic: [L1-icache-load-misses]}
  - {code: 0x02, name: l1i_tlb_refill, counts: L1 instruction TLB refills, sysfs: true, generic: [iTLB-load-misses]}
  - {code: 0x03, name: l1d_cache_refill, counts: L1 data cache refills, sysfs: true, generic: [cache-misses, L1-dcache-load-misses]}
  - {code: 0x04, name: l1d_cache, counts: L1 data cache accesses, sysfs: true, generic: [cache-references, L1-dcache-loads]}
  - {code: 0x05, name: l1d_tlb_refill, counts: L1 data TLB refills, sysfs: true, generic: [dTLB-load-misses]}
  - {code: 0x06, name: ld_retired, counts: executed loads, sysfs: true}
  - {code: 0x07, name: st_retired, counts: executed stores, sysfs: true}
  - {code: 0x08, name: inst_retired, counts: executed instructions, sysfs: true, generic: [instructions]}
  - {code: 0x09, name: exc_taken, counts: exceptions taken, sysfs: true}
  - {code: 0x0a, name: exc_return, counts: returns from exceptions, sysfs: true}
  - {code: 0x0b, name: cid_write_retired, counts: writes to CONTEXTIDR, sysfs: true}
  - {code: 0x0c, name: pc_write_retired, counts: taken branches and other writes to the PC, sysfs: true, generic: [branches]}
  - {code: 0x0d, name: br_immed_retired, counts: executed branches to an immediate target, sysfs: true}
  - {code: 0x0e, name: br_return_retired, counts: executed function returns, sysfs: true, optional: true}
  - {code: 0x0f, name: unaligned_ldst_retired, counts: executed unaligned loads and stores, sysfs: true}
  - {code: 0x10, name: br_mis_pred, counts: branches that were mispredicted or not predicted, sysfs: true, generic: [branch-misses, branch-load-misses]}
  - {code: 0x11, name: cpu_cycles, counts: cycles, sysfs: true, generic: [cycles]}
  - {code: 0x12, name: br_pred, counts: branches that could have been predicted, sysfs: true, generic: [branch-loads]}
  - {code: 0x13, name: mem_access, counts: data memory accesses, sysfs: true}
  - {code: 0x14, name: l1i_cache, counts: L1 instruction cache accesses, sysfs: true, generic: [L1-icache-loads]}
  - {code: 0x15, name: l1d_cache_wb, counts: L1 data cache write-backs, sysfs: true}
  - {code: 0x16, name: l2d_cache, counts: L2 cache accesses, sysfs: true, optional: true}
  - {code: 0x17, name: l2d_cache_refill, counts: L2 cache refills, sysfs: true, optional: true}
  - {code: 0x18, name: l2d_cache_wb, counts: L2 cache write-backs, sysfs: true, optional: true}
  - {code: 0x19, name: bus_access, counts: bus accesses, sysfs: true}
  - {code: 0x1a, name: memory_error, counts: errors in the core's own RAMs, sysfs: true, optional: true}
  - {code: 0x1d, name: bus_cycles, counts: bus cycles, sysfs: true, generic: [bus-cycles]}
  - {code: 0x1e, name: chain, counts: overflows of the counter below}
  - {code: 0x60, name: bus_access_rd, counts: bus accesses for reads, optional: true, generic: [node-loads]}
  - {code: 0x61, name: bus_access_wr, counts: bus accesses for writes, optional: true, generic: [node-stores]}
  - {code: 0x7a, name: br_indirect_spec, counts: speculative indirect branches}
  - {code: 0x86, name: exc_irq, counts: IRQs taken}
  - {code: 0x87, name: exc_fiq, counts: FIQs taken}
  - {code: 0xc0, name: ext_mem_req, counts: requests to external memory}
  - {code: 0xc1, name: ext_mem_req_nc, counts: uncached requests to external memory}
  - {code: 0xc2, name: prefetch_linefill, counts: line fills by the prefetcher, optional: true, generic: [L1-dcache-prefetch-misses]}
  - {code: 0xc3, name: prefetch_linefill_drop, counts: prefetches that were dropped}
  - {code: 0xc4, name: read_alloc_enter, counts: entries into read-allocate mode}
  - {code: 0xc5, name: read_alloc, counts: time in read-allocate mode}
  - {code: 0xc6, name: pre_decode_err, counts: pre-decode errors}
  - {code: 0xc7, name: stall_sb_full, counts: stalls on a full store buffer}
  - {code: 0xc8, name: ext_snoop, counts: reads served from another core's cache}
  - {code: 0xc9, name: br_cond, counts: executed conditional branches}
  - {code: 0xca, name: br_indirect_mispred, counts: mispredicted indirect branches}
  - {code: 0xcb, name: br_indirect_mispred_addr, counts: indirect branches with a mispredicted target}
  - {code: 0xcc, name: br_cond_mispred, counts: mispredicted conditional branches}
  - {code: 0xd0, name: l1i_cache_err, counts: RAM errors in the L1 instruction cache}
  - {code: 0xd1, name: l1d_cache_err, counts: RAM errors in the L1 data cache}
  - {code: 0xd2, name: tlb_err, counts: RAM errors in the TLB}
  - {code: 0xe0, name: other_iq_dep_stall, counts: cycles with an empty instruction queue for other reasons}
  - {code: 0xe1, name: ic_dep_stall, counts: cycles stalled on the instruction cache}
  - {code: 0xe2, name: iutlb_dep_stall, counts: cycles stalled on the instruction micro TLB}
  - {code: 0xe3, name: decode_dep_stall, counts: cycles stalled on a pre-decode error}
  - {code: 0xe4, name: other_interlock_stall, counts: cycles stalled on other interlocks}
  - {code: 0xe5, name: agu_dep_stall, counts: cycles stalled on address generation}
  - {code: 0xe6, name: simd_dep_stall, counts: cycles stalled on SIMD or floating point}
  - {code: 0xe7, name: ld_dep_stall, counts: cycles stalled on a load miss}
  - {code: 0xe8, name: st_dep_stall, counts: cycles stalled on a store}
