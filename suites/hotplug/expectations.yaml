format: 1
judges:
  - methods: hotplug-cycle
    expect:
      comes-back: {basis: abi, finding: hotplug.stays-offline}
      counts-again: {basis: abi, finding: hotplug.counting-lost, unit: page faults}
      refused-when-offline: {basis: abi, finding: control.not-refused}
