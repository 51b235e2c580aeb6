# The architectural events, the same on both kinds of core of a hybrid part. CPUID leaf 0xA may
# withdraw any of them, as hypervisors do.
format: 2
source: Linux 7.2, arch/x86/events/intel/core.c
tolerance-source: proposals, after Weaver et al. on overcount in x86 counters
breakpoints: 4
watchpoints: 4
fields: {event: "config:0-7", umask: ["config:8-15", "config:8-15,40-47"]}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: branches, percent: 0.1}
# The cache events are never in sysfs, and a kernel that does not know the model has none.
optional: L1-* ?TLB-*
generic:
  stalled-cycles-frontend: stalled-cycles-frontend
  stalled-cycles-backend: stalled-cycles-backend
  L1-dcache-loads: L1-dcache-loads
  L1-dcache-load-misses: L1-dcache-load-misses
  L1-icache-load-misses: L1-icache-load-misses
  dTLB-load-misses: dTLB-load-misses
  iTLB-load-misses: iTLB-load-misses
events:
  - {code: 0x003c, name: cpu-cycles, counts: core cycles while not halted, sysfs: true, generic: cycles}
  - {code: 0x00c0, name: instructions, counts: retired instructions, sysfs: true, generic: instructions, errata: gains one for each interrupt and page fault}
  - {code: 0x4f2e, name: cache-references, counts: last-level cache accesses, sysfs: true, optional: true, generic: cache-references}
  - {code: 0x412e, name: cache-misses, counts: last-level cache misses, sysfs: true, optional: true, generic: cache-misses}
  - {code: 0x00c4, name: branch-instructions, counts: retired branches whether taken or not, sysfs: true, optional: true, generic: branches, errata: gains one for each interrupt and page fault}
  - {code: 0x00c5, name: branch-misses, counts: retired branches that were mispredicted, sysfs: true, optional: true, generic: branch-misses}
  - {code: 0x013c, name: bus-cycles, counts: bus or crystal cycles while not halted, sysfs: true, optional: true, generic: bus-cycles}
  - {code: 0x0300, other-codes: [0x013c], name: ref-cycles, counts: cycles of the TSC's rate while not halted, sysfs: true, optional: true, generic: ref-cycles}
# By CPUID's family and model, in decimal as /proc/cpuinfo has them.
generations:
  Core 2:
    models: 6:15 6:22 6:23 6:29
    adds: L1-dcache-loads=0x0f40 L1-dcache-load-misses=0x0140 L1-icache-load-misses=0x0081 dTLB-load-misses=0x0208 iTLB-load-misses=0x1282
  Nehalem:
    models: 6:26 6:30 6:31 6:46
    adds: L1-dcache-loads=0x010b L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0108 iTLB-load-misses=0x20c8
    events:
      # Where CPUID withdraws the broken 0xc5, Linux takes another event.
      - {name: branch-misses, other-codes: [0x7f89]}
      - {code: 0x010e, name: stalled-cycles-frontend, counts: cycles in which nothing was issued, sysfs: true, optional: true}
      - {code: 0x3fb1, name: stalled-cycles-backend, counts: cycles in which nothing was executed, sysfs: true, optional: true}
  Westmere:
    models: 6:37 6:44 6:47
    adds: L1-dcache-loads=0x010b L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0108 iTLB-load-misses=0x0185
    events:
      - {code: 0x010e, name: stalled-cycles-frontend, counts: cycles in which nothing was issued, sysfs: true, optional: true}
      - {code: 0x3fb1, name: stalled-cycles-backend, counts: cycles in which nothing was executed, sysfs: true, optional: true}
  Sandy Bridge:
    models: 6:42 6:45
    adds: L1-dcache-loads=0xf1d0 L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0108 iTLB-load-misses=0x0185
    events:
      - {code: 0x010e, name: stalled-cycles-frontend, counts: cycles in which nothing was issued, sysfs: true, optional: true}
      - {code: 0x01b1, name: stalled-cycles-backend, counts: cycles in which nothing was executed, sysfs: true, optional: true}
  Ivy Bridge:
    models: 6:58 6:62
    adds: L1-dcache-loads=0xf1d0 L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0280 dTLB-load-misses=0x8108 iTLB-load-misses=0x0185
    events:
      - {code: 0x010e, name: stalled-cycles-frontend, counts: cycles in which nothing was issued, sysfs: true, optional: true}
  Haswell and Broadwell:
    models: 6:60 6:63 6:69 6:70 6:61 6:71 6:79 6:86
    adds: L1-dcache-loads=0x81d0 L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0108 iTLB-load-misses=0x0185
  Skylake:
    models: 6:78 6:94 6:85 6:142 6:158 6:165 6:166
    adds: L1-dcache-loads=0x81d0 L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0283 dTLB-load-misses=0x0e08 iTLB-load-misses=0x0e85
  Ice Lake:
    models: 6:106 6:108 6:125 6:126 6:140 6:141 6:167
    adds: L1-dcache-loads=0x81d0 L1-dcache-load-misses=0x0151 L1-icache-load-misses=0x0283 dTLB-load-misses=0x0e08 iTLB-load-misses=0x0e85
  Golden Cove and Redwood Cove:
    models: 6:143 6:207 6:173 6:174 6:151 6:154 6:183 6:186 6:191 6:170 6:172 6:181
    adds: L1-dcache-loads=0x81d0 L1-dcache-load-misses=0xe124 L1-icache-load-misses=0xe424 dTLB-load-misses=0x0e12 iTLB-load-misses=0x0e11
  Lion Cove and later:
    models: 6:189 6:197 6:198 6:204 6:213 18:* 19:*
    adds: L1-dcache-loads=0x81d0
  Bonnell:
    models: 6:28 6:38 6:39 6:53 6:54
    adds: L1-dcache-loads=0x2140 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0508 iTLB-load-misses=0x0282
  Silvermont:
    models: 6:55 6:74 6:76 6:77 6:90 6:117 6:87 6:133
    adds: L1-dcache-load-misses=0x0104 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0804
  Goldmont:
    models: 6:92 6:95
    adds: L1-dcache-loads=0x81d0 L1-icache-load-misses=0x0280 iTLB-load-misses=0x0481
  Goldmont Plus and Tremont:
    models: 6:122 6:134 6:150 6:156
    adds: L1-dcache-loads=0x81d0 L1-icache-load-misses=0x0280 dTLB-load-misses=0x0e08 iTLB-load-misses=0x0481
  Gracemont and later:
    models: 6:190 6:175 6:182 6:221
    adds: L1-dcache-loads=0x81d0
