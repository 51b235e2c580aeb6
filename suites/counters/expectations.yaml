format: 1
judges:
  - methods: alive
    remarks: counters.never-scheduled
    expect:
      opens: {basis: board, finding: counters.cpu-uncovered}
      counts: {basis: board, finding: counters.dead}
      counts-with-filter: {basis: abi, finding: counters.filter-leaks}
      fast-enough: {basis: architecture, finding: counters.inaccurate}
  - methods: [alive, slope]
    expect:
      firmware-gives-counter: {basis: board, finding: counters.no-counter}
  - methods: guest-filter
    finding: counters.guest-filter-leaks
    remarks: counters.disturbed
    expect:
      guest-counted: {basis: abi, unit: instructions}
      host-counted: {basis: abi, unit: instructions}
      guest-excluded: {basis: abi, unit: instructions}
      host-excluded: {basis: abi, unit: instructions}
  - methods: [cycles, cycle-clock, slope, generic-count, pair, slots, group, kernel-mode, filter, control, idle, inherit, migration, long-counter, unread-wrap]
    remarks: counters.disturbed
  - methods: cycles
    finding: counters.inaccurate
    expect:
      ratio: estimate
      # Between 1 and 1,000 cycles for eight additions.
      plausible-rate: {basis: estimate, always-absurd: true}
  - methods: cycle-clock
    finding: counters.inaccurate
    expect:
      cycles-per-addition: architecture
      # A hot core may be slowed below what cpufreq knows.
      cpufreq-minimum: estimate
  - methods: slope
    finding: counters.inaccurate
    expect:
      instructions-count: {basis: architecture, finding: counters.cycles-only}
      event-counts: architecture
      no-offset: abi
      # Arm's manual allows a PMU "a reasonable degree of inaccuracy", and Intel's promises no more.
      slope: {basis: estimate, unit: events}
  - methods: generic-count
    expect:
      event-counts: {basis: estimate, always-absurd: true, finding: counters.generic-dead}
  - methods: pair
    finding: counters.insensitive
    expect:
      event-counts: {basis: estimate, always-absurd: true}
      # A quarter more misses, from a workload that should cause little else.
      reacts: {basis: estimate, always-absurd: true}
      reacts-clearly: estimate
  - methods: slots
    finding: counters.slot-faulty
    remarks: counters.never-scheduled
    expect:
      member-counts: architecture
      members-agree: {basis: estimate, unit: instructions}
  - methods: group
    finding: counters.group-broken
    expect:
      instructions: {basis: estimate, unit: instructions}
  - methods: kernel-mode
    finding: counters.kernel-uncounted
    expect:
      # 100 instructions for a page fault, where any kernel takes many hundreds.
      kernel-counted: {basis: estimate, always-absurd: true}
  - methods: filter
    finding: counters.filter-leaks
    expect:
      user-mode-excluded: abi
      syscalls-in-kernel: abi
  - methods: control
    finding: counters.control-broken
    expect:
      never-enabled: {basis: abi, unit: cycles}
      stops: abi
      restarts: abi
      resets: {basis: abi, unit: cycles}
  - methods: idle
    finding: counters.lost-in-idle
    expect:
      counts-after-sleep: abi
  - methods: [inherit, migration]
    finding: counters.count-lost
    expect:
      instructions: {basis: estimate, unit: instructions}
  - methods: across-clusters
    remarks: counters.cluster-missed
    expect:
      each-pmu-counts: {basis: abi, finding: counters.count-lost}
      generic-event-usable: {basis: estimate, finding: counters.cluster-missed}
  - methods: long-counter
    finding: counters.long-wrong
    expect:
      instructions: {basis: estimate, unit: instructions}
  - methods: user-read
    finding: counters.user-read-wrong
    expect:
      no-trap: abi
      agrees-with-read: abi
  - methods: multiplex
    finding: counters.scaling-wrong
    expect:
      all-take-turns: abi
      instructions: {basis: estimate, unit: instructions}
  - methods: wrap
    finding: counters.wrap-wrong
    expect:
      no-jump: abi
      passes-32-bits: abi
      no-samples: abi
  - methods: unread-wrap
    finding: counters.wrap-wrong
    expect:
      wrap-counted: abi
