# Where pmu-db's tables and libpfm4 4.13 differ: each reason, and the codes that it covers.
cortex-a7:
  only-pmu-db:
    Arm's data lists it without a name, and libpfm4 leaves it out: [0xc6]
    Linux's own code for the cycle counter, which libpfm4 reaches as 0x11: [0xff]
cortex-a9:
  only-pmu-db:
    Arm's data lists them without names, and libpfm4 leaves them out: [0x69, 0x6a, 0x6b, 0x8c, 0x8d, 0x8e]
cortex-a15:
  only-pmu-db:
    Linux's own code for the cycle counter, which libpfm4 reaches as 0x11: [0xff]
cortex-a53:
  only-pmu-db:
    Arm's data lists it, and libpfm4 does not; pmu-db lets it be absent: [0x0e]
    it only joins two counters, and counts nothing of its own: [0x1e]
    implementation-defined events from Arm's data, which libpfm4 has no entries for: [
      0xc0, 0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xcb, 0xcc, 0xd0, 0xd1, 0xd2,
      0xe0, 0xe1, 0xe2, 0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8]
intel:
  only-pmu-db:
    Linux's own code for the fixed counter of reference cycles, which libpfm4 codes as 0x13c: [0x300]
cortex-a57: &a57
  only-pmu-db:
    perf's table has the optional cryptographic extension's event: [0x77]
cortex-a72: *a57
neoverse-n1:
  only-libpfm4:
    perf's table leaves out the sum of ld_spec and st_spec: [0x72]
neoverse-n2:
  only-libpfm4: &chain
    it only joins two counters, and counts nothing of its own: [0x1e]
neoverse-v1:
  only-libpfm4: *chain
  only-pmu-db:
    perf's table has the events of an L3 cache, which is an option: [0x29, 0x2a, 0x2b, 0xa0, 0x400b]
neoverse-v2:
  only-libpfm4: *chain
  only-pmu-db:
    perf has one table for the N2 and the V2, and libpfm4 gives it to the N2 alone: [0x400b]
a64fx:
  only-libpfm4:
    perf's table lacks the reads from other core groups: [0x310, 0x311, 0x312, 0x313]
potenza:
  only-pmu-db:
    perf's table is the eMAG's, and libpfm4's that of the first X-Gene, with the same part number: [
      0x21, 0x22, 0x25, 0x26, 0x34, 0x35, 0x77]
vulcan: &partial
  only-libpfm4:
    perf's table has only some of the core's events, so pmu-db's is marked partial: all
tsv110: *partial
