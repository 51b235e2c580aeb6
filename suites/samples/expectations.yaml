format: 1
judges:
  - methods: [records, period, attribution, callchain, sampled-state, kernel-chains, cut-chains, sampled-group]
    remarks: samples.too-few
    expect:
      some-samples: {basis: abi, finding: samples.none}
  - methods: records
    finding: samples.field-wrong
    expect:
      life-recorded: {basis: abi, finding: samples.record-missing}
      mapping-recorded: {basis: abi, finding: samples.record-missing}
      special-mapping-named: abi
      task: abi
      cpu: abi
      id: abi
      period: abi
      in-workload: abi
      time-order: {basis: abi, finding: samples.out-of-order}
  - methods: ring-wrap
    finding: samples.unaccounted
    expect:
      pages: {basis: abi, unit: samples}
  - methods: ring-lost
    finding: samples.unaccounted
    expect:
      accounted: {basis: abi, unit: samples}
      loss-reported: abi
      lost-as-read: {basis: abi, unit: samples}
  - methods: period
    expect:
      fine-timer: {basis: estimate, finding: samples.coarse-clock}
      percent-of-period: {basis: estimate, finding: samples.period-wrong, unit: "%"}
  - methods: throttle
    finding: samples.throttle-unpaired
    expect:
      paired: abi
      released: abi
  - methods: attribution
    finding: samples.misattributed
    expect:
      # Half of the samples; and five standard deviations.
      in-workload: {basis: estimate, always-absurd: true}
      shares: {basis: estimate, always-absurd: true, unit: "%"}
  - methods: callchain
    finding: samples.callchain-wrong
    expect:
      whole-chains: {basis: estimate, unit: chains}
  - methods: sampled-state
    finding: samples.registers-wrong
    expect:
      abi: abi
      registers: abi
      pc: abi
      compat-pc:
        basis: abi
        finding: samples.compat-pc-wrong
        known-bug: {fixed-in: ["5.8", "5.7.7"], commit: 8dfe804a4031}
  - methods: sampled-state
    finding: samples.stack-wrong
    expect:
      stack-size: {basis: abi, unit: bytes}
      stack-content: abi
      stack-not-empty: abi
  - methods: kernel-chains
    finding: samples.kernel-chain-wrong
    expect:
      address: abi
      contexts-marked: abi
      # Half of the chains; and for the other two, a single chain.
      begins-at-sample: {basis: estimate, always-absurd: true}
      reaches-user: {basis: estimate, always-absurd: true}
      has-callers: {basis: estimate, always-absurd: true}
  - methods: kernel-chains
    finding: samples.tracepoint-chain-wrong
    remarks: samples.tracepoint-unwinding
    expect:
      # ARM supplied no registers for a tracepoint at all.
      tracepoint-address: {basis: abi, known-bug: {fixed-in: "4.2", commit: b3eac0265bf6}}
      tracepoint-begins-at-sample: {basis: abi, known-bug: {fixed-in: "4.2", commit: b3eac0265bf6}}
      tracepoint-has-callers: {basis: abi, known-bug: {fixed-in: "4.2", commit: b3eac0265bf6}}
      tracepoint-reaches-user: {basis: abi, known-bug: {fixed-in: "4.2", commit: b3eac0265bf6}}
      tracepoint-contexts-marked: abi
  - methods: cut-chains
    finding: samples.chain-uncut
    expect:
      no-kernel-part: abi
      no-user-part: abi
      # Older kernels take the field for padding, and do not check it.
      max-stack: {basis: abi, unit: entries, known-bug: {fixed-in: "4.8", commit: 97c79a38cd45}}
  - methods: sampled-group
    finding: samples.counts-wrong
    remarks: counters.never-scheduled
    expect:
      group-size: {basis: abi, unit: counts}
      member-ids: abi
      member-count: {basis: abi, unit: page faults}
      leader-count: abi
      # Within a quarter of the leader's.
      twin-count: {basis: estimate, always-absurd: true}
  - methods: sampled-group
    finding: samples.times-wrong
    expect:
      time-enabled: {basis: abi, unit: ns, known-bug: {fixed-in: "5.17", commit: 09f5e7dc7ad7}}
      time-is-fresh: {basis: abi, known-bug: {fixed-in: "5.17", commit: 09f5e7dc7ad7}}
      time-running: {basis: abi, unit: ns, known-bug: {fixed-in: "5.17", commit: 09f5e7dc7ad7}}
  - methods: [precise, spe]
    remarks: samples.not-offered
    expect:
      arrives: {basis: abi, finding: samples.precise-wrong}
      # Half of the addresses.
      in-workload: {basis: estimate, always-absurd: true, finding: samples.precise-wrong}
  - methods: precise
    expect:
      no-skid: {basis: estimate, finding: samples.precise-wrong}
  - methods: branch-records
    remarks: samples.not-offered
    expect:
      in-workload: {basis: estimate, always-absurd: true, finding: samples.branches-wrong}
      arrives: {basis: abi, finding: samples.branches-wrong}
      from-and-to: {basis: abi, finding: samples.branches-wrong}
