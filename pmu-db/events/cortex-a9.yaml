# Arm's data lists 0x08 and 0x0e, which this core lacks, and omits 0x11, which it has.
format: 2
extends: armv7
counters: 6
breakpoints: 5
watchpoints: 1
no-mode-filter: true
has: 0x00-0x07 0x09-0x0d 0x0f-0x12
lacks: inst_retired br_return_retired
generic:
  instructions: inst_out_of_rename_stage
  stalled-cycles-frontend: icache_dep_stall_cycles
  stalled-cycles-backend: issue_stage_no_inst
measures:
  instructions: {event: instructions, counts: instructions, percent: 5, approximate: true}
  branches: {event: branches, counts: taken-branches, percent: 1}
  loads: {event: 0x06, counts: loads, percent: 1}
  stores: {event: 0x07, counts: stores, percent: 1}
events:
  - {name: cid_write_retired, errata: also counts reads of CONTEXTIDR (795769)}
  - {name: pc_write_retired, errata: also counts ISB}
  - {name: br_immed_retired, errata: also counts ISB}
  - {name: cpu_cycles, errata: overflows of an event counter can be lost}
  - {code: 0x40, name: java_hw_bytecode_exec, counts: Java bytecodes run in hardware}
  - {code: 0x41, name: java_sw_bytecode_exec, counts: Java bytecodes run in software}
  - {code: 0x42, name: jazelle_branch_exec, counts: backward branches in Jazelle state}
  - {code: 0x50, name: coherent_line_miss, counts: coherent line fills that no other core could serve}
  - {code: 0x51, name: coherent_line_hit, counts: coherent line fills served by another core}
  - {code: 0x60, name: icache_dep_stall_cycles, counts: cycles stalled on the instruction cache}
  - {code: 0x61, name: dcache_dep_stall_cycles, counts: cycles stalled on the data cache}
  - {code: 0x62, name: tlb_miss_dep_stall_cycles, counts: cycles stalled on the main TLB}
  - {code: 0x63, name: strex_executed_passed, counts: exclusive stores that passed}
  - {code: 0x64, name: strex_executed_failed, counts: exclusive stores that failed}
  - {code: 0x65, name: data_eviction, counts: data cache evictions}
  - {code: 0x66, name: issue_stage_no_inst, counts: cycles in which nothing was issued}
  - {code: 0x67, name: issue_stage_empty, counts: cycles with an empty issue stage}
  - {code: 0x68, name: inst_out_of_rename_stage, counts: instructions leaving the rename stage, errata: approximate and can miss branches}
  - {code: 0x69, name: r69, counts: something that Arm lists without a name}
  - {code: 0x6a, name: r6a, counts: something that Arm lists without a name}
  - {code: 0x6b, name: r6b, counts: something that Arm lists without a name}
  - {code: 0x6e, name: predictable_funct_returns, counts: predictable function returns}
  - {code: 0x70, name: main_unit_executed_inst, counts: instructions in the main pipeline}
  - {code: 0x71, name: second_unit_executed_inst, counts: instructions in the second pipeline}
  - {code: 0x72, name: ld_st_unit_executed_inst, counts: instructions in the load/store unit}
  - {code: 0x73, name: fp_executed_inst, counts: floating-point instructions}
  - {code: 0x74, name: neon_executed_inst, counts: NEON instructions, errata: unreliable (740661)}
  - {code: 0x80, name: pld_full_dep_stall_cycles, counts: cycles stalled on full preload slots}
  - {code: 0x81, name: data_wr_dep_stall_cycles, counts: cycles stalled on a write}
  - {code: 0x82, name: itlb_miss_dep_stall_cycles, counts: cycles stalled on the main TLB for a fetch}
  - {code: 0x83, name: dtlb_miss_dep_stall_cycles, counts: cycles stalled on the main TLB for data}
  - {code: 0x84, name: micro_itlb_miss_dep_stall_cycles, counts: cycles stalled on the instruction micro TLB}
  - {code: 0x85, name: micro_dtlb_miss_dep_stall_cycles, counts: cycles stalled on the data micro TLB}
  - {code: 0x86, name: dmb_dep_stall_cycles, counts: cycles stalled on a DMB}
  - {code: 0x8a, name: intgr_clk_enabled_cycles, counts: cycles with the integer core clocked}
  - {code: 0x8b, name: data_engine_clk_en_cycles, counts: cycles with the data engine clocked}
  - {code: 0x8c, name: r8c, counts: something that Arm lists without a name}
  - {code: 0x8d, name: r8d, counts: something that Arm lists without a name}
  - {code: 0x8e, name: r8e, counts: something that Arm lists without a name}
  - {code: 0x90, name: isb_inst, counts: ISB barriers}
  - {code: 0x91, name: dsb_inst, counts: DSB barriers}
  - {code: 0x92, name: dmb_inst, counts: DMB barriers}
  - {code: 0x93, name: ext_interrupts, counts: external interrupts}
  - {code: 0xa0, name: ple_cache_line_rqst_completed, counts: lines fetched by the preload engine}
  - {code: 0xa1, name: ple_cache_line_rqst_skipped, counts: lines skipped by the preload engine}
  - {code: 0xa2, name: ple_fifo_flush, counts: flushes of the preload engine's queue}
  - {code: 0xa3, name: ple_rqst_completed, counts: requests finished by the preload engine}
  - {code: 0xa4, name: ple_fifo_overflow, counts: overflows of the preload engine's queue}
  - {code: 0xa5, name: ple_rqst_prog, counts: requests given to the preload engine}
