format: 1
judges:
  - methods: [breakpoint-fires, breakpoint-count]
    expect:
      opens: {basis: board, finding: breakpoints.unsupported}
  - methods: breakpoint-fires
    expect:
      fires: {basis: board, finding: breakpoints.silent}
  - methods: [breakpoint-count, breakpoint-signal]
    finding: breakpoints.miscounted
    expect:
      fires-at-all: {basis: abi, finding: breakpoints.silent}
      fires-again: {basis: abi, finding: breakpoints.fires-once}
      hits: {basis: abi, unit: hits}
  - methods: breakpoint-count
    finding: breakpoints.miscounted
    expect:
      samples: {basis: abi, unit: samples}
      sample-ip: abi
  - methods: breakpoint-signal
    finding: breakpoints.miscounted
    expect:
      signals: {basis: abi, unit: signals}
  - methods: breakpoint-modify
    finding: breakpoints.miscounted
    expect:
      only-new-address-counts:
        basis: abi
        known-bug: {checks: breakpoints.modify-inherited, fixed-in: "5.13", commit: 47f661eca070}
  - methods: breakpoint-changes
    finding: breakpoints.miscounted
    expect:
      moved-while-disabled: abi
      refusal-changes-nothing: abi
  - methods: watched-ranges
    finding: breakpoints.range-wrong
    expect:
      aligned-range-opens: abi
      any-byte-opens: {basis: abi, known-bug: {fixed-in: ["5.3", "5.2.7"]}}
      own-bytes-fire: abi
      other-bytes-silent: abi
      crossing-range-whole:
        basis: abi
        finding: breakpoints.range-cut
        known-bug: {fixed-in: ["7.2", "6.12.97", "6.1.178", "5.10.261"], commit: 4cc70f75853b}
  - methods: breakpoint-slots
    finding: breakpoints.slots-wrong
    expect:
      each-slot-fires: {basis: abi, finding: breakpoints.silent}
      next-is-refused: abi
      closing-frees: abi
      # A debugger or a hypervisor may hold some.
      as-many-as-the-core: estimate
  - methods: slot-sharing
    finding: breakpoints.slots-wrong
    expect:
      shared: {basis: abi, unit: watchpoints}
      valid-changes: abi
      changed: {basis: abi, unit: watchpoints}
      given-back: {basis: abi, unit: watchpoints}
