format: 1
source: Linux 6.12, in perf's cortex-a57-a72 event list and the PMUv3 driver
tolerance-source: proposals; no measurement of this core on silicon has been published or made
# arm64 kernels of about 4.4 map fewer generic events. The version is a proposal.
whole-since: "4.14"
counters: 6
breakpoints: 6
watchpoints: 4
fields: {event: ["config:0-15", "config:0-9"]}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: 0x76, counts: taken-branches-at-least, percent: 5, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
events:
  - {code: 0x00, name: sw_incr, counts: writes to the software increment register}
  - {code: 0x01, name: l1i_cache_refill, counts: L1 instruction cache refills, sysfs: true, generic: [L1-icache-load-misses]}
  - {code: 0x02, name: l1i_tlb_refill, counts: L1 instruction TLB refills, sysfs: true, generic: [iTLB-load-misses]}
  - {code: 0x03, name: l1d_cache_refill, counts: L1 data cache refills, sysfs: true, generic: [cache-misses, L1-dcache-load-misses]}
  - {code: 0x04, name: l1d_cache, counts: L1 data cache accesses, sysfs: true, generic: [cache-references, L1-dcache-loads]}
  - {code: 0x05, name: l1d_tlb_refill, counts: L1 data TLB refills, sysfs: true, generic: [dTLB-load-misses]}
  - {code: 0x08, name: inst_retired, counts: executed instructions, sysfs: true, generic: [instructions]}
  - {code: 0x09, name: exc_taken, counts: exceptions taken, sysfs: true}
  - {code: 0x0a, name: exc_return, counts: returns from exceptions, sysfs: true}
  - {code: 0x0b, name: cid_write_retired, counts: writes to CONTEXTIDR, sysfs: true}
  - {code: 0x10, name: br_mis_pred, counts: branches that were mispredicted or not predicted, sysfs: true, generic: [branch-misses, branch-load-misses]}
  - {code: 0x11, name: cpu_cycles, counts: cycles, sysfs: true, generic: [cycles]}
  - {code: 0x12, name: br_pred, counts: branches that could have been predicted, sysfs: true, generic: [branch-loads]}
  - {code: 0x13, name: mem_access, counts: data memory accesses, sysfs: true}
  - {code: 0x14, name: l1i_cache, counts: L1 instruction cache accesses, sysfs: true, generic: [L1-icache-loads]}
  - {code: 0x15, name: l1d_cache_wb, counts: L1 data cache write-backs, sysfs: true}
  - {code: 0x16, name: l2d_cache, counts: L2 cache accesses, sysfs: true}
  - {code: 0x17, name: l2d_cache_refill, counts: L2 cache refills, sysfs: true}
  - {code: 0x18, name: l2d_cache_wb, counts: L2 cache write-backs, sysfs: true}
  - {code: 0x19, name: bus_access, counts: bus accesses, sysfs: true}
  - {code: 0x1a, name: memory_error, counts: errors in the core's own RAMs, sysfs: true}
  - {code: 0x1b, name: inst_spec, counts: speculatively executed instructions, sysfs: true}
  - {code: 0x1c, name: ttbr_write_retired, counts: writes to a translation table base, sysfs: true}
  - {code: 0x1d, name: bus_cycles, counts: bus cycles, sysfs: true, generic: [bus-cycles]}
  - {code: 0x40, name: l1d_cache_rd, counts: L1 data cache accesses for reads}
  - {code: 0x41, name: l1d_cache_wr, counts: L1 data cache accesses for writes, optional: true, generic: [L1-dcache-stores]}
  - {code: 0x42, name: l1d_cache_refill_rd, counts: L1 data cache refills for reads}
  - {code: 0x43, name: l1d_cache_refill_wr, counts: L1 data cache refills for writes, optional: true, generic: [L1-dcache-store-misses]}
  - {code: 0x46, name: l1d_cache_wb_victim, counts: L1 data cache write-backs of victims}
  - {code: 0x47, name: l1d_cache_wb_clean, counts: L1 data cache write-backs for cleaning or coherency}
  - {code: 0x48, name: l1d_cache_inval, counts: L1 cache invalidations}
  - {code: 0x4c, name: l1d_tlb_refill_rd, counts: L1 data TLB refills for reads}
  - {code: 0x4d, name: l1d_tlb_refill_wr, counts: L1 data TLB refills for writes, optional: true, generic: [dTLB-store-misses]}
  - {code: 0x50, name: l2d_cache_rd, counts: L2 cache accesses for reads}
  - {code: 0x51, name: l2d_cache_wr, counts: L2 cache accesses for writes}
  - {code: 0x52, name: l2d_cache_refill_rd, counts: L2 cache refills for reads}
  - {code: 0x53, name: l2d_cache_refill_wr, counts: L2 cache refills for writes}
  - {code: 0x56, name: l2d_cache_wb_victim, counts: L2 cache write-backs of victims}
  - {code: 0x57, name: l2d_cache_wb_clean, counts: L2 cache write-backs for cleaning or coherency}
  - {code: 0x58, name: l2d_cache_inval, counts: L2 cache invalidations}
  - {code: 0x60, name: bus_access_rd, counts: bus accesses for reads, optional: true, generic: [node-loads]}
  - {code: 0x61, name: bus_access_wr, counts: bus accesses for writes, optional: true, generic: [node-stores]}
  - {code: 0x62, name: bus_access_shared, counts: bus accesses to shared memory}
  - {code: 0x63, name: bus_access_not_shared, counts: bus accesses to unshared memory}
  - {code: 0x64, name: bus_access_normal, counts: bus accesses to normal memory}
  - {code: 0x65, name: bus_access_periph, counts: bus accesses to devices}
  - {code: 0x66, name: mem_access_rd, counts: data memory accesses for reads}
  - {code: 0x67, name: mem_access_wr, counts: data memory accesses for writes}
  - {code: 0x68, name: unaligned_ld_spec, counts: unaligned speculative loads}
  - {code: 0x69, name: unaligned_st_spec, counts: unaligned speculative stores}
  - {code: 0x6a, name: unaligned_ldst_spec, counts: unaligned speculative loads and stores}
  - {code: 0x6c, name: ldrex_spec, counts: speculative exclusive loads}
  - {code: 0x6d, name: strex_pass_spec, counts: speculative exclusive stores that passed}
  - {code: 0x6e, name: strex_fail_spec, counts: speculative exclusive stores that failed}
  - {code: 0x70, name: ld_spec, counts: speculative loads}
  - {code: 0x71, name: st_spec, counts: speculative stores}
  - {code: 0x72, name: ldst_spec, counts: speculative loads and stores}
  - {code: 0x73, name: dp_spec, counts: speculative integer operations}
  - {code: 0x74, name: ase_spec, counts: speculative SIMD operations}
  - {code: 0x75, name: vfp_spec, counts: speculative floating-point operations}
  - {code: 0x76, name: pc_write_spec, counts: speculative branches and other writes to the PC}
  - {code: 0x77, name: crypto_spec, counts: speculative cryptographic operations}
  - {code: 0x78, name: br_immed_spec, counts: speculative branches to an immediate target}
  - {code: 0x79, name: br_return_spec, counts: speculative function returns}
  - {code: 0x7a, name: br_indirect_spec, counts: speculative indirect branches}
  - {code: 0x7c, name: isb_spec, counts: speculative ISB barriers}
  - {code: 0x7d, name: dsb_spec, counts: speculative DSB barriers}
  - {code: 0x7e, name: dmb_spec, counts: speculative DMB barriers}
  - {code: 0x81, name: exc_undef, counts: undefined-instruction exceptions}
  - {code: 0x82, name: exc_svc, counts: supervisor calls}
  - {code: 0x83, name: exc_pabort, counts: instruction aborts}
  - {code: 0x84, name: exc_dabort, counts: data aborts}
  - {code: 0x86, name: exc_irq, counts: IRQs taken}
  - {code: 0x87, name: exc_fiq, counts: FIQs taken}
  - {code: 0x88, name: exc_smc, counts: secure monitor calls}
  - {code: 0x8a, name: exc_hvc, counts: hypervisor calls}
  - {code: 0x8b, name: exc_trap_pabort, counts: instruction aborts taken to a higher level}
  - {code: 0x8c, name: exc_trap_dabort, counts: data aborts taken to a higher level}
  - {code: 0x8d, name: exc_trap_other, counts: other traps to a higher level}
  - {code: 0x8e, name: exc_trap_irq, counts: IRQs taken to a higher level}
  - {code: 0x8f, name: exc_trap_fiq, counts: FIQs taken to a higher level}
  - {code: 0x90, name: rc_ld_spec, counts: speculative load-acquires}
  - {code: 0x91, name: rc_st_spec, counts: speculative store-releases}
