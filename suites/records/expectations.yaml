format: 1
judges:
  - methods: [task-records, mapping-records, switch-records, claimed-periods]
    remarks: samples.too-few
  - methods: task-records
    finding: records.task-wrong
    expect:
      exit-not-repeated: {basis: abi, unit: records, known-bug: {fixed-in: "4.4", commit: 4e93ad601a43}}
      one-record-each: {basis: abi, unit: records}
      order: abi
      task: abi
      name: abi
      sample-id: abi
      exec-flag: abi
      fork-parent: abi
      time: {basis: abi, unit: ns}
      exit-parent:
        basis: abi
        finding: records.exit-parent
        known-bug: {fixed-in: ["5.7", "5.6.9"], commit: f3bed55e8509}
  - methods: mapping-records
    finding: records.mapping-wrong
    expect:
      one-record: {basis: abi, unit: records}
      event-id: abi
      pid: abi
      tid: abi
      length: abi
      mode: abi
      data-flag: abi
      file-offset: abi
      name: abi
  - methods: mapping-records
    finding: records.mmap2-wrong
    expect:
      inode: abi
      protection: abi
      anonymous-protection: {basis: abi, known-bug: {fixed-in: "4.10", commit: 0b3589be9b98}}
  - methods: [fields-on-each-cpu, inherited-fields, sample-times]
    finding: records.field-wrong
    expect:
      only-samples: {basis: abi, unit: records}
      address: abi
      ip: abi
      mode: abi
      pid: abi
      tid: abi
      cpu: abi
      id: abi
      stream-id: abi
      identifier: abi
      period: abi
  - methods: sample-times
    finding: records.time-wrong
    expect:
      # Within 20 us of the task's own readings, and within 10% over 200 ms.
      time-by-clockid: {basis: estimate, always-absurd: true, unit: ns}
      time-between: {basis: estimate, always-absurd: true, unit: ns}
  - methods: switch-records
    finding: records.switch-wrong
    expect:
      tid: abi
      direction: abi
      switches-out: {basis: abi, unit: records}
      switches-in: {basis: abi, unit: records}
      preemptions: {basis: abi, unit: records}
      other-task: abi
      child-named: abi
  - methods: claimed-periods
    finding: records.period-wrong
    expect:
      some-samples: {basis: abi, finding: samples.none}
      clock-period: {basis: abi, unit: ns, known-bug: {fixed-in: "3.9", commit: 778141e3cf0b}}
      # Between a tenth and four times the count.
      counter-period: {basis: estimate, always-absurd: true, unit: "%"}
