# What events count, for 'pmucheck list events'. A table's own `counts` comes first.
format: 1
events:
  sw_incr: writes to the software increment register
  l1i_cache_refill: L1 instruction cache refills
  l1i_tlb_refill: L1 instruction TLB refills
  l1d_cache_refill: L1 data cache refills
  l1d_cache: L1 data cache accesses
  l1d_tlb_refill: L1 data TLB refills
  ld_retired: executed loads
  st_retired: executed stores
  inst_retired: executed instructions
  exc_taken: exceptions taken
  exc_return: returns from exceptions
  cid_write_retired: writes to CONTEXTIDR
  pc_write_retired: taken branches and other writes to the PC
  br_immed_retired: executed branches to an immediate target
  br_return_retired: executed function returns
  unaligned_ldst_retired: executed unaligned loads and stores
  br_mis_pred: branches that were mispredicted or not predicted
  cpu_cycles: cycles
  br_pred: branches that could have been predicted
  mem_access: data memory accesses
  l1i_cache: L1 instruction cache accesses
  l1d_cache_wb: L1 data cache write-backs
  l2d_cache: L2 cache accesses
  l2d_cache_refill: L2 cache refills
  l2d_cache_wb: L2 cache write-backs
  bus_access: bus accesses
  memory_error: errors in the core's own RAMs
  inst_spec: speculatively executed instructions
  ttbr_write_retired: writes to a translation table base
  bus_cycles: bus cycles
  bus_access_rd: bus accesses for reads
  bus_access_wr: bus accesses for writes
  exc_irq: IRQs taken
  exc_fiq: FIQs taken
  l1d_cache_rd: L1 data cache accesses for reads
  l1d_cache_wr: L1 data cache accesses for writes
  l1d_cache_refill_rd: L1 data cache refills for reads
  l1d_cache_refill_wr: L1 data cache refills for writes
  l1d_cache_wb_victim: L1 data cache write-backs of victims
  l1d_cache_wb_clean: L1 data cache write-backs for cleaning or coherency
  l1d_cache_inval: L1 cache invalidations
  l1d_tlb_refill_rd: L1 data TLB refills for reads
  l1d_tlb_refill_wr: L1 data TLB refills for writes
  l2d_cache_rd: L2 cache accesses for reads
  l2d_cache_wr: L2 cache accesses for writes
  l2d_cache_refill_rd: L2 cache refills for reads
  l2d_cache_refill_wr: L2 cache refills for writes
  l2d_cache_wb_victim: L2 cache write-backs of victims
  l2d_cache_wb_clean: L2 cache write-backs for cleaning or coherency
  l2d_cache_inval: L2 cache invalidations
  bus_access_shared: bus accesses to shared memory
  bus_access_not_shared: bus accesses to unshared memory
  bus_access_normal: bus accesses to normal memory
  bus_access_periph: bus accesses to devices
  mem_access_rd: data memory accesses for reads
  mem_access_wr: data memory accesses for writes
  unaligned_ld_spec: unaligned speculative loads
  unaligned_st_spec: unaligned speculative stores
  unaligned_ldst_spec: unaligned speculative loads and stores
  ldrex_spec: speculative exclusive loads
  strex_pass_spec: speculative exclusive stores that passed
  strex_fail_spec: speculative exclusive stores that failed
  ld_spec: speculative loads
  st_spec: speculative stores
  ldst_spec: speculative loads and stores
  dp_spec: speculative integer operations
  ase_spec: speculative SIMD operations
  vfp_spec: speculative floating-point operations
  pc_write_spec: speculative branches and other writes to the PC
  br_immed_spec: speculative branches to an immediate target
  br_return_spec: speculative function returns
  br_indirect_spec: speculative indirect branches
  isb_spec: speculative ISB barriers
  dsb_spec: speculative DSB barriers
  dmb_spec: speculative DMB barriers
  crypto_spec: speculative cryptographic operations
  exc_undef: undefined-instruction exceptions
  exc_svc: supervisor calls
  exc_pabort: instruction aborts
  exc_dabort: data aborts
  exc_smc: secure monitor calls
  exc_hvc: hypervisor calls
  exc_trap_pabort: instruction aborts taken to a higher level
  exc_trap_dabort: data aborts taken to a higher level
  exc_trap_other: other traps to a higher level
  exc_trap_irq: IRQs taken to a higher level
  exc_trap_fiq: FIQs taken to a higher level
  rc_ld_spec: speculative load-acquires
  rc_st_spec: speculative store-releases
  l1d_cache_allocate: L1 data cache lines allocated without a refill
  l2d_cache_allocate: L2 cache lines allocated without a refill
  br_retired: executed branches whether taken or not
  br_mis_pred_retired: executed branches that were mispredicted
  stall_frontend: cycles with no operation to issue
  stall_backend: cycles in which no operation could be issued
  l1d_tlb: L1 data TLB accesses
  l1i_tlb: L1 instruction TLB accesses
  l2d_tlb: L2 TLB accesses
  l2i_tlb: L2 instruction TLB accesses
  l2i_cache: L2 instruction cache accesses
  l3d_cache: L3 cache accesses
  ll_cache: last-level cache accesses
  remote_access: accesses to another socket
  dtlb_walk: table walks for data
  itlb_walk: table walks for instructions
  op_retired: executed operations
  op_spec: speculative operations
  stall: cycles in which nothing was issued
  sample_pop: operations that SPE could have sampled
  sample_feed: operations that SPE sampled
  sample_filtrate: SPE samples that passed the filter
  sample_collision: SPE samples lost to an earlier one
  cnt_cycles: ticks of the system counter
  L1-dcache-loads: L1 data cache reads
  L1-dcache-load-misses: L1 data cache misses
  L1-icache-load-misses: L1 instruction cache misses
  dTLB-load-misses: data TLB misses
  iTLB-load-misses: instruction TLB misses
# Any other name is spelt out with these.
words:
  l1: L1
  l2: L2
  l3: L3
  l0: L0
  l1d: L1 data
  l1i: L1 instruction
  l2d: L2
  l2i: L2 instruction
  l3d: L3
  ll: last-level
  llc: last-level cache
  l2c: L2 cache
  tlb: TLB
  dtlb: data TLB
  itlb: instruction TLB
  utlb: micro TLB
  iutlb: instruction micro TLB
  l2tlb: L2 TLB
  tlbi: TLB invalidation
  mmu: MMU
  ptw: table walk
  walk: table walk
  lfb: line fill buffer
  rd: read
  wr: write
  rw: read or write
  wb: write-back
  inval: invalidation
  lmiss: long miss
  prf: prefetch
  pf: prefetch
  pref: prefetch
  pfetch: prefetch
  prfm: software prefetch
  pld: preload
  hwprf: hardware prefetch
  l1hwpf: L1 hardware prefetch
  l2hwpf: L2 hardware prefetch
  fprf: on a prefetched line
  fprfm: on a line that software prefetched
  fhwprf: on a line that hardware prefetched
  percyc: (outstanding in each cycle)
  hwupd: update by hardware
  spec: (speculative)
  retired: (executed)
  inst: instruction
  instr: instruction
  uop: micro-operation
  uops: micro-operations
  ops: operations
  br: branch
  immed: immediate
  ind: indirect
  indnr: indirect (not a return)
  pred: predicted
  mis: wrongly
  mispred: mispredicted
  cond: conditional
  uncond: unconditional
  skip: not taken
  bpu: branch predictor
  btb: branch target buffer
  btac: branch target cache
  rsb: return stack
  brb: branch record
  ld: load
  st: store
  ldst: load or store
  ldr: load
  str: store
  ldnt: non-temporal load
  stnt: non-temporal store
  ldff: first-fault load
  strex: exclusive store
  cas: compare-and-swap
  contig: contiguous
  reg: register
  preg: predicate register
  mem: memory
  req: request
  addr: address
  align: alignment
  lat: latency
  checked: with a tag check
  lsu: load/store unit
  ase: Advanced SIMD
  sve: SVE
  simd: SIMD
  fp: floating-point
  nonfp: not floating-point
  hp: half-precision
  sp: single-precision
  dp: double-precision
  bf16: BFloat16
  fp8: 8-bit float
  int: integer
  int8: 8-bit integer
  int16: 16-bit integer
  int32: 32-bit integer
  int64: 64-bit integer
  div: divide
  div64: 64-bit divide
  sqrt: square root
  fma: multiply-add
  mul: multiply
  mul64: 64-bit multiply
  mulh64: high 64-bit multiply
  addsub: add or subtract
  recpe: reciprocal estimate
  cvt: conversion
  areduce: accumulating reduction
  preduce: pairwise reduction
  vreduce: vector reduction
  perm: permute
  pperm: predicate permute
  pgen: predicate generation
  mmla: matrix multiply
  dot: dot product
  scale: scalable
  fixed: fixed-width
  movprfx: MOVPRFX
  csdb: CSDB barrier
  exc: exception
  membound: on memory
  cpubound: on the core
  ilock: interlock
  dep: dependency
  iq: issue queue
  rob: reorder buffer
  sched: scheduler
  ws: write streaming
  comp: completion
  val: valid
  dm: demand
  err: error
  ext: external
  nc: uncached
  alloc: allocation
  trb: trace buffer
  trig: trigger
  etm: trace unit
  cti: cross-trigger
  gcycles: global cycles
  sample: SPE sample
  s1: stage 1
  s2: stage 2
