# perf's table has only what this core adds. The L2 cache is an option of it.
format: 2
extends: mainline/cortex-a53
source: Arm's machine-readable data (ARM-software/data), and Linux 7.2's driver and perf
partial: false
counters: 6
breakpoints: 6
watchpoints: 4
has: 0x00-0x1a 0x1d
required: "*"
optional: br_return_retired prefetch_linefill
generic: {L1-dcache-prefetch-misses: prefetch_linefill, node-loads: bus_access_rd, node-stores: bus_access_wr}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: taken-branches-at-least, percent: 1}
  loads: {event: 0x06, counts: loads, percent: 1}
  stores: {event: 0x07, counts: stores, percent: 1}
events:
  - {code: 0x1e, name: chain, counts: overflows of the counter below}
  - {name: ext_mem_req, counts: requests to external memory}
  - {name: ext_mem_req_nc, counts: uncached requests to external memory}
  - {name: prefetch_linefill, counts: line fills by the prefetcher}
  - {name: prefetch_linefill_drop, counts: prefetches that were dropped}
  - {name: read_alloc_enter, counts: entries into read-allocate mode}
  - {name: read_alloc, counts: time in read-allocate mode}
  - {name: pre_decode_err, counts: pre-decode errors}
  - {name: stall_sb_full, counts: stalls on a full store buffer}
  - {name: ext_snoop, counts: reads served from another core's cache}
  - {name: br_cond, counts: executed conditional branches}
  - {name: br_indirect_mispred, counts: mispredicted indirect branches}
  - {name: br_indirect_mispred_addr, counts: indirect branches with a mispredicted target}
  - {name: br_cond_mispred, counts: mispredicted conditional branches}
  - {name: l1i_cache_err, counts: RAM errors in the L1 instruction cache}
  - {name: l1d_cache_err, counts: RAM errors in the L1 data cache}
  - {name: tlb_err, counts: RAM errors in the TLB}
  - {name: other_iq_dep_stall, counts: cycles with an empty instruction queue for other reasons}
  - {name: ic_dep_stall, counts: cycles stalled on the instruction cache}
  - {name: iutlb_dep_stall, counts: cycles stalled on the instruction micro TLB}
  - {name: decode_dep_stall, counts: cycles stalled on a pre-decode error}
  - {name: other_interlock_stall, counts: cycles stalled on other interlocks}
  - {name: agu_dep_stall, counts: cycles stalled on address generation}
  - {name: simd_dep_stall, counts: cycles stalled on SIMD or floating point}
  - {name: ld_dep_stall, counts: cycles stalled on a load miss}
  - {name: st_dep_stall, counts: cycles stalled on a store}
