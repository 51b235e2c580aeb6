format: 1
judges:
  - methods: uncore-registered
    expect:
      described-pmu-registers: {basis: estimate, finding: uncore.not-registered}
  - methods: uncore-events
    remarks: uncore.event-refused
    expect:
      listed-events-open: {basis: estimate, finding: uncore.event-refused}
      clock-moves: {basis: architecture, finding: uncore.clock-stopped}
      # The block may stop its clock while it is idle.
      gated-clock-moves: {basis: estimate, finding: uncore.clock-stopped}
