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
