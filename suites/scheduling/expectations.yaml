format: 1
judges:
  # The estimates allow 20% either way, over as much as 400 ms.
  - methods: event-times
    finding: scheduling.times-wrong
    expect:
      time-enabled: {basis: estimate, always-absurd: true, unit: ns}
      time-running: {basis: abi, unit: ns}
      task-clock: {basis: estimate, always-absurd: true, unit: ns}
      cpu-clock: {basis: estimate, always-absurd: true, unit: ns}
      enabled-elsewhere: {basis: estimate, always-absurd: true, unit: ns, known-bug: {fixed-in: "4.15", commit: 0d3d73aac2ff}}
  - methods: [event-times, inherited-times]
    finding: scheduling.times-wrong
    expect:
      running-elsewhere: {basis: abi, unit: ns, known-bug: {fixed-in: "4.15", commit: 0d3d73aac2ff}}
  - methods: inherited-times
    finding: scheduling.times-wrong
    expect:
      child-running: {basis: estimate, always-absurd: true}
      child-enabled: {basis: estimate, always-absurd: true, unit: ns, known-bug: {fixed-in: "4.15", commit: 0d3d73aac2ff}}
      child-enabled-elsewhere:
        basis: estimate
        always-absurd: true
        unit: ns
        finding: scheduling.child-time-lost
        known-bug: {fixed-in: ["6.15", "6.12.23", "6.1.185"], commit: a3c3c66670ce, again-from: "6.17"}
  - methods: software-counts
    remarks: counters.disturbed
    finding: scheduling.software-wrong
    expect:
      context-switches: {basis: abi, unit: switches}
      cpu-migrations: {basis: abi, unit: migrations, known-bug: {fixed-in: "4.3", commit: ff303e66c240}}
      minor-faults: {basis: abi, unit: page faults}
      major-faults: {basis: abi, unit: page faults}
  - methods: pinned
    finding: scheduling.no-rotation
    remarks: counters.never-scheduled
    expect:
      some-run: abi
      all-take-turns: abi
      some-wait: abi
  - methods: pinned
    finding: scheduling.pinned-wrong
    expect:
      # Older kernels let a new pinned event wait behind the flexible ones.
      pinned-counts: {basis: abi, known-bug: {fixed-in: "4.11", commit: 487f05e18aa4}}
      pinned-always-runs: {basis: abi, unit: ns, known-bug: {fixed-in: "4.11", commit: 487f05e18aa4}}
      pinned-in-error: {basis: abi, known-bug: {fixed-in: "4.11", commit: 487f05e18aa4}}
      pinned-recovers: abi
  - methods: exclusive
    finding: scheduling.exclusive-wrong
    remarks: counters.never-scheduled
    expect:
      some-run: abi
      all-take-turns: {basis: abi, known-bug: {fixed-in: "5.10", commit: 2714c3962f30}}
      some-wait: abi
      never-together: abi
  - methods: live-reads
    finding: scheduling.stale-read
    remarks: counters.disturbed
    expect:
      group-size: abi
      fresh-count: abi
