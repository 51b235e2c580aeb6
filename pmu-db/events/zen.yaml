# The generic events. Other codes are those of other generations.
format: 1
source: Linux 6.12, arch/x86/events/amd/core.c
tolerance-source: proposals, after Weaver et al. on overcount in x86 counters
breakpoints: 4
watchpoints: 4
fields: {event: "config:0-7,32-35", umask: "config:8-15"}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: branches, percent: 0.1}
events:
  - {code: 0x0076, name: cpu-cycles, counts: core cycles while not halted, sysfs: true, generic: cycles}
  - {code: 0x00c0, name: instructions, counts: retired instructions, sysfs: true, generic: instructions, errata: gains one for each interrupt and page fault}
  - {code: 0xff60, name: cache-references, counts: L2 cache requests, sysfs: true, generic: cache-references}
  - {code: 0x0964, name: cache-misses, counts: L2 cache misses, sysfs: true, generic: cache-misses}
  - {code: 0x00c2, name: branch-instructions, counts: retired branches whether taken or not, sysfs: true, generic: branches, errata: overcounts around atomic instructions}
  - {code: 0x00c3, name: branch-misses, counts: retired branches that were mispredicted, sysfs: true, generic: branch-misses}
  - {code: 0x00a9, other-codes: [0x0287, 0x00d0], name: stalled-cycles-frontend, counts: cycles with no decoded operation ready, sysfs: true, optional: true, generic: stalled-cycles-frontend}
  - {code: 0x0187, other-codes: [0x00d1], name: stalled-cycles-backend, counts: cycles of back pressure on the first Zen only, sysfs: true, optional: true, generic: stalled-cycles-backend}
