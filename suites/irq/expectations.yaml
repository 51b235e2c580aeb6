format: 1
judges:
  - methods: delivery
    finding: irq.miscounted
    remarks: [irq.throttled, counters.disturbed]
    expect:
      can-sample: {basis: board, finding: irq.no-line}
      reaches-own-cpu: {basis: abi, finding: irq.wrong-cpu}
      irq-stays-enabled: {basis: abi, finding: irq.spurious}
      interrupts-give-samples: abi
      irq-arrives: {basis: board, finding: irq.not-delivered}
      samples: {basis: estimate, unit: samples}
      interrupts-listed: estimate
  - methods: every-counter
    finding: irq.counter-silent
    remarks: irq.throttled
    expect:
      each-gives-samples: architecture
      # Three quarters of them.
      as-many-as-the-others: {basis: estimate, always-absurd: true}
  - methods: masked-code
    remarks: irq.masked-code-unsampled
  - methods: find-irq
    remarks: irq.line-not-found
    expect:
      tree-names-true-irq: {basis: architecture, finding: irq.line-found}
