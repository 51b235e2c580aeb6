# What --sweep expects of each event. docs/events.md explains the keys and lists the workloads.
format: 1
# An event takes the first rule that fits its own name or, failing that, a generic name of it.
rules:
  - {events: cycles cpu-cycles cpu_cycles cycle_counter cpu_clk_unhalted.thread cpu_clk_unhalted.thread_p ls_not_halted_cyc, provoked-by: spin}
  # These may follow a crystal of a few megahertz.
  - {events: bus-cycles bus_cycles ref-cycles cnt_cycles, provoked-by: spin, slow: true, certainty: likely}
  - {events: instructions inst_retired inst_retired.any inst_retired.any_p ex_ret_instr, provoked-by: spin, exact: instructions, also: taken untaken calls indirect}
  - {events: inst_spec op_retired op_spec uop_retired uop_spec uops_retired.all uops_issued.any, provoked-by: spin, certainty: likely}
  - {events: dp_spec, provoked-by: spin, certainty: likely}

  # Whether an untaken branch writes to the PC is the implementation's choice.
  - {events: br_retired br_inst_retired.all_branches ex_ret_brn, provoked-by: taken, calm: spin, exact: branches, also: untaken}
  - {events: pc_write_retired br_immed_retired, provoked-by: taken, calm: spin, exact: [taken-branches, branches], also: untaken}
  - {events: branches branch-instructions pc_write_spec br_immed_spec, provoked-by: taken, calm: spin, exact: [taken-branches, branches], also: untaken, certainty: likely}
  - {events: br_pred branch-loads, provoked-by: spin, certainty: likely}
  - {events: br_return_retired br_inst_retired.near_return ex_ret_near_ret, provoked-by: calls, calm: taken, exact: featured}
  - {events: br_return_spec br_return_pred_retired predictable_funct_returns, provoked-by: calls, calm: taken, exact: featured, certainty: likely}
  - {events: br_indirect_spec br_ind_retired br_ind_pred_retired br_indnr_taken_retired, provoked-by: indirect, calm: taken, exact: featured, certainty: likely}
  - {events: branch-misses branch-load-misses br_mis_pred br_mis_pred_retired br_misp_retired.all_branches ex_ret_brn_misp, provoked-by: mispredicts, calm: spin, rare: true}

  - {events: ld_retired, provoked-by: loads, calm: stores, exact: loads, also: spin}
  - {events: st_retired, provoked-by: stores, calm: loads, exact: stores, also: spin}
  - {events: ld_spec mem_access_rd l1d_cache_rd mem_inst_retired.all_loads mem_uops_retired.all_loads, provoked-by: loads, calm: spin, exact: loads, certainty: likely}
  - {events: st_spec mem_access_wr l1d_cache_wr mem_inst_retired.all_stores mem_uops_retired.all_stores, provoked-by: stores, calm: spin, exact: stores, certainty: likely}
  - {events: l1d_cache, provoked-by: l1-misses, calm: spin}
  - {events: mem_access ldst_spec l1d_tlb L1-dcache-loads, provoked-by: loads, calm: spin, certainty: likely}
  - {events: L1-dcache-stores, provoked-by: stores, calm: spin, certainty: likely}
  - {events: unaligned_ldst_retired, provoked-by: unaligned, calm: loads, exact: featured}
  - {events: unaligned_*_spec mem_inst_retired.split_* misalign_mem_ref.loads misalign_mem_ref.stores, provoked-by: unaligned, calm: loads, certainty: likely}

  - {events: l1d_cache_refill, provoked-by: l1-misses, calm: loads, rare: true}
  - {events: l1d_cache_refill_rd l1d_cache_lmiss_rd L1-dcache-load-misses l1d.replacement, provoked-by: l1-misses, calm: loads, rare: true, certainty: likely}
  - {events: l1i_cache L1-icache-loads, provoked-by: icache-misses, certainty: likely}
  - {events: l1i_cache_refill L1-icache-load-misses, provoked-by: icache-misses, calm: spin, rare: true, certainty: likely}
  - {events: l1d_tlb_refill l1d_tlb_refill_rd dTLB-load-misses, provoked-by: tlb-misses, calm: loads, rare: true, certainty: likely}
  - {events: l1i_tlb_refill, provoked-by: itlb-misses, calm: spin, rare: true, certainty: likely}
  - {events: l2d_cache l2d_cache_rd, provoked-by: l1-misses, calm: loads, certainty: likely}
  - {events: l2d_cache_refill l2d_cache_refill_rd, provoked-by: l2-misses, calm: loads, rare: true, certainty: likely}
  # A last-level cache or TLB can be larger than any workload here, and large pages hide misses.
  - {events: cache-misses LLC-load-misses ll_cache_miss* l3d_cache_refill* l2d_cache_lmiss_rd, provoked-by: l2-misses, calm: loads, rare: true, certainty: maybe}
  - {events: cache-references LLC-loads ll_cache ll_cache_rd l3d_cache l3d_cache_rd bus_access bus_access_rd, provoked-by: l2-misses, calm: spin, certainty: maybe}
  - {events: dtlb_walk l2d_tlb l2d_tlb_refill*, provoked-by: tlb-misses, calm: loads, rare: true, certainty: maybe}
  - {events: itlb_walk iTLB-load-misses, provoked-by: itlb-misses, calm: spin, rare: true, certainty: maybe}
  - {events: stall_backend stall_backend_mem stall stalled-cycles-backend, provoked-by: l2-misses, calm: spin, certainty: maybe}
  - {events: stall_frontend stalled-cycles-frontend, provoked-by: icache-misses, calm: spin, certainty: maybe}

  # Which side of an exception counts it differs, and the kernel's side may be filtered out.
  - {events: exc_taken exc_svc exc_return, provoked-by: exceptions, calm: spin, exact: featured, rare: true, certainty: maybe}
  - {events: isb_spec dsb_spec dmb_spec isb_inst dsb_inst dmb_inst, provoked-by: barriers, calm: spin, exact: featured, rare: true, certainty: likely}
  - {events: vfp_spec fp_executed_inst fp_arith_inst_retired.scalar_double, provoked-by: float, calm: spin, exact: featured, rare: true, certainty: likely}
  - {events: fp_spec fp_dp_spec fp_addsub_spec fp_fixed_ops_spec, provoked-by: float, calm: spin, exact: featured, rare: true, certainty: maybe}

# In no workload may the first count more than the second.
relations:
  - [l1d_cache_refill, l1d_cache]
  - [l1d_cache_refill_rd, l1d_cache_rd]
  - [l1d_cache_rd, l1d_cache]
  - [l1d_cache_wr, l1d_cache]
  - [l1i_cache_refill, l1i_cache]
  - [l2d_cache_refill, l2d_cache]
  - [l3d_cache_refill, l3d_cache]
  - [ll_cache_miss_rd, ll_cache_rd]
  - [l1d_tlb_refill, l1d_tlb]
  - [l2d_tlb_refill, l2d_tlb]
  - [br_mis_pred_retired, br_retired]
  - [br_retired, inst_retired]
  - [ld_retired, inst_retired]
  - [st_retired, inst_retired]
  - [stall_frontend, cpu_cycles]
  - [stall_backend, cpu_cycles]
  - [cache-misses, cache-references]
  - [branch-misses, branches]
  - [branches, instructions]
