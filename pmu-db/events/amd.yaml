# Families 10h to 16h, among them Bobcat and Jaguar. Other codes are those of older kernels.
format: 2
source: Linux 7.2, arch/x86/events/amd/core.c
tolerance-source: proposals, after Weaver et al. on overcount in x86 counters
breakpoints: 4
watchpoints: 4
fields: {event: "config:0-7,32-35", umask: "config:8-15"}
measures:
  instructions: {event: instructions, counts: instructions, percent: 1, approximate: true}
  branches: {event: branches, counts: branches, percent: 1, approximate: true}
adds: L1-dcache-loads=0x0040 L1-dcache-load-misses=0x0141 L1-icache-load-misses=0x0081 dTLB-load-misses=0x0746 iTLB-load-misses=0x0385
# The cache events are never in sysfs.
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
  - {code: 0x0076, name: cpu-cycles, counts: core cycles while not halted, sysfs: true, generic: cycles}
  - {code: 0x00c0, name: instructions, counts: retired instructions, sysfs: true, generic: instructions, errata: gains one for each interrupt and page fault}
  - {code: 0x077d, other-codes: [0x0080], name: cache-references, counts: L2 cache requests, sysfs: true, generic: cache-references}
  - {code: 0x077e, other-codes: [0x0081], name: cache-misses, counts: L2 cache misses, sysfs: true, generic: cache-misses}
  - {code: 0x00c2, name: branch-instructions, counts: retired branches whether taken or not, sysfs: true, generic: branches}
  - {code: 0x00c3, name: branch-misses, counts: retired branches that were mispredicted, sysfs: true, generic: branch-misses}
  - {code: 0x00d0, name: stalled-cycles-frontend, counts: cycles with no decoded operation ready, sysfs: true, optional: true}
  - {code: 0x00d1, name: stalled-cycles-backend, counts: cycles of back pressure, sysfs: true, optional: true}
generations:
  K10: {models: "16:* 17:* 18:*"}
  Bobcat: {models: "20:*"}
  Bulldozer: {models: "21:*"}
  Jaguar: {models: "22:*"}
