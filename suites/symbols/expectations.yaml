format: 1
judges:
  - methods: kallsyms
    finding: symbols.malformed
    remarks: symbols.hidden
    expect:
      exists: {basis: board, finding: symbols.not-built}
      parses: abi
      marks-text: abi
      in-order: abi
  - methods: symbol-file
    finding: symbols.wrong-build
    remarks: [symbols.swallowed, symbols.stripped, symbols.placeholder]
    expect:
      named-file-fits: abi
      found-file-fits: estimate
      mismatches: {basis: abi, finding: symbols.mismatch, unit: symbols}
  - methods: symbol-types
    expect:
      type: {basis: abi, finding: symbols.type-wrong}
      has-static-functions: {basis: estimate, always-absurd: true, finding: symbols.type-wrong}
      type-of-long-name:
        basis: abi
        finding: symbols.long-name-type
        known-bug: {fixed-in: ["6.19", "6.12.64", "6.1.160"], commit: f3f9f42232de}
  - methods: kernel-samples
    remarks: samples.too-few
    expect:
      resolved: {basis: estimate, finding: symbols.unresolved, unit: samples}
