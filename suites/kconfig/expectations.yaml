format: 1
judges:
  # No check has this method. `pmucheck kconfig` states them, in review.cpp.
  - methods: kconfig
    remarks: kconfig.version-unknown
    expect:
      required-options: {basis: board, finding: kconfig.option-missing}
      advised-options: {basis: estimate, finding: kconfig.option-advised}
