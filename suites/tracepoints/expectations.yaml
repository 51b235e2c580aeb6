format: 1
judges:
  - methods: [tracefs, raw-syscalls, syscalls, syscalls-per-cpu, trace-filter, whole-calls, syscall-spread, restarted-sleep, trace-periods, sched]
    remarks: tracepoints.denied
    expect:
      built-in: {basis: board, finding: tracepoints.not-built}
  - methods: [raw-syscalls, syscalls, whole-calls, syscall-spread, restarted-sleep, trace-periods, sched]
    expect:
      fields: {basis: abi, finding: tracepoints.field-wrong}
  - methods: [raw-syscalls, syscalls, sched]
    expect:
      time-order: {basis: abi, finding: samples.out-of-order}
  - methods: tracefs
    expect:
      mounted: {basis: estimate, finding: tracepoints.not-mounted}
  - methods: [raw-syscalls, syscalls]
    finding: tracepoints.miscounted
    expect:
      entries: {basis: abi, unit: samples}
      exits: {basis: abi, unit: samples}
  - methods: [syscalls, syscalls-per-cpu]
    finding: tracepoints.miscounted
    expect:
      count: abi
  - methods: trace-filter
    finding: tracepoints.miscounted
    expect:
      count:
        basis: abi
        unit: calls
        known-bug: {checks: tracepoints.filter-inherited, fixed-in: "4.4", commit: b71b437eedae}
  - methods: whole-calls
    expect:
      entry-and-exit: {basis: abi, finding: tracepoints.miscounted}
      error: {basis: abi, finding: tracepoints.field-wrong}
      compat-error:
        basis: abi
        finding: tracepoints.compat-result
        known-bug: {fixed-in: "5.14", commit: e30e8d46cf60}
  - methods: syscall-spread
    expect:
      each-has-tracepoint: {basis: abi, finding: tracepoints.syscall-missing, known-bug: {fixed-in: "4.10"}}
      one-sample: {basis: abi, finding: tracepoints.miscounted, unit: samples}
  - methods: restarted-sleep
    finding: tracepoints.restart-wrong
    expect:
      restart-traced: abi
      restart-number: {basis: abi, known-bug: {fixed-in: ["6.6", "6.1.53"], commit: cf007647475b}}
  - methods: trace-periods
    finding: tracepoints.miscounted
    expect:
      by-period: {basis: abi, unit: samples}
      by-frequency: abi
      first-hit-once:
        basis: abi
        unit: samples
        finding: tracepoints.first-hit-repeated
        known-bug: {fixed-in: ["6.13", "6.1.120", "5.10.231"], commit: afe5960dc208}
  - methods: sched
    finding: tracepoints.miscounted
    expect:
      wakeups: {basis: abi, unit: samples}
      switches: abi
  - methods: dynamic-probe
    finding: tracepoints.probe-miscounted
    expect:
      hits: {basis: abi, unit: calls}
  - methods: kprobe-offset
    finding: tracepoints.probe-miscounted
    expect:
      both-hit: {basis: abi, unit: samples}
      own-address: abi
