# The architectural events, the same on both kinds of core of a hybrid part. CPUID leaf 0xA may
# withdraw any of them, as hypervisors do. Cache events differ by generation and are not listed.
format: 1
source: Linux 6.12, arch/x86/events/intel/core.c
tolerance-source: proposals, after Weaver et al. on overcount in x86 counters
breakpoints: 4
watchpoints: 4
fields: {event: "config:0-7", umask: ["config:8-15", "config:8-15,40-47"]}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: branches, percent: 0.1}
events:
  - {code: 0x003c, name: cpu-cycles, counts: core cycles while not halted, sysfs: true, generic: cycles}
  - {code: 0x00c0, name: instructions, counts: retired instructions, sysfs: true, generic: instructions, errata: gains one for each interrupt and page fault}
  - {code: 0x4f2e, name: cache-references, counts: last-level cache accesses, sysfs: true, optional: true, generic: cache-references}
  - {code: 0x412e, name: cache-misses, counts: last-level cache misses, sysfs: true, optional: true, generic: cache-misses}
  - {code: 0x00c4, name: branch-instructions, counts: retired branches whether taken or not, sysfs: true, optional: true, generic: branches, errata: gains one for each interrupt and page fault}
  # Nehalem's 0xc5 is broken, so Linux gives it 0x7f89.
  - {code: 0x00c5, other-codes: [0x7f89], name: branch-misses, counts: retired branches that were mispredicted, sysfs: true, optional: true, generic: branch-misses}
  - {code: 0x013c, name: bus-cycles, counts: bus or crystal cycles while not halted, sysfs: true, optional: true, generic: bus-cycles}
  - {code: 0x0300, other-codes: [0x013c], name: ref-cycles, counts: cycles of the TSC's rate while not halted, sysfs: true, optional: true, generic: ref-cycles}
