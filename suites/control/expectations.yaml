format: 1
judges:
  - methods: script
    finding: control.miscounted
    expect:
      counts: {basis: abi, known-bug: {checks: control.group-flag, fixed-in: "3.4", commit: 724b6daa13e1}}
  - methods: cgroup-count
    finding: control.cgroup-wrong
    expect:
      outside: {basis: abi, unit: page faults}
      inside: {basis: abi, unit: page faults}
  - methods: new-period
    finding: control.period-ignored
    expect:
      shorter-period: {basis: abi, unit: samples, known-bug: {fixed-in: "3.14", commit: bad7192b842c}}
      longer-period: {basis: abi, unit: samples}
  - methods: overflow-signals
    finding: control.signal-wrong
    expect:
      signal-comes: abi
      si-code: abi
      names-event: abi
      stops-at-limit: {basis: abi, unit: page faults}
  - methods: reader-wakeups
    finding: control.wakeup-wrong
    expect:
      not-early: abi
      woken: abi
      woken-once: abi
  - methods: hang-up
    finding: control.no-hang-up
    expect:
      not-while-running: abi
      after-last-exit: {basis: abi, known-bug: {fixed-in: "3.18", commit: 179033b3e064}}
  - methods: paused-ring
    finding: control.pause-wrong
    expect:
      silent-in-pause: {basis: abi, unit: bytes}
      resumes: abi
      lost-records: {basis: abi, unit: records}
      lost-id: abi
      lost-count: {basis: abi, unit: samples}
  - methods: overwritten-ring
    finding: control.overwrite-wrong
    expect:
      newest-kept: abi
  - methods: control-page
    finding: control.page-wrong
    expect:
      index: abi
      lock: abi
      data-offset: {basis: abi, unit: bytes}
      data-size: {basis: abi, unit: bytes}
      count: {basis: abi, unit: page faults}
      time-enabled: {basis: abi, unit: ns, known-bug: {fixed-in: "5.17", commit: 09f5e7dc7ad7}}
      time-running: {basis: abi, unit: ns, known-bug: {fixed-in: "5.17", commit: 09f5e7dc7ad7}}
      running-elsewhere: {basis: abi, unit: ns, known-bug: {fixed-in: "4.15", commit: 0d3d73aac2ff}}
  # The table in refusals.cpp has each request and its errno.
  - methods: refusals
    finding: control.not-refused
    expect:
      unknown-type: abi
      unknown-software-event: abi
      unknown-sample-type: abi
      unknown-read-format: abi
      unknown-flag: abi
      no-task-no-cpu: abi
      no-such-cpu: abi
      no-such-task: abi
      leader-no-event: abi
      pinned-member: abi
      exclusive-member: abi
      member-on-other-cpu: {basis: abi, known-bug: {fixed-in: ["4.13", "4.9.46", "4.4.85"], commit: 64aee2a965cf}}
      frequency-above-limit: abi
      huge-period: {basis: abi, known-bug: {fixed-in: "3.15", commit: 0819b2e30ccb}}
      registers-without-mask: {basis: abi, known-bug: {fixed-in: "3.15"}}
      odd-stack-size: {basis: abi, known-bug: {fixed-in: "3.15"}}
      unknown-clock: abi
      remove-and-enable-on-exec: abi
      sigtrap-without-removal: abi
      new-period-zero: abi
      period-when-counting: abi
      refresh-when-counting: abi
      refresh-when-inherited: abi
      unknown-ioctl: abi
      ring-for-two-clocks: abi
      ring-for-two-cpus: abi
      ring-for-two-directions: abi
      member-with-other-clock: abi
      ring-of-three-pages: abi
      inherited-ring-on-all-cpus: abi
      short-read: abi
      unknown-attribute: abi
      size-written-back: {basis: abi, unit: bytes}
      close-on-exec: abi
  - methods: permissions
    finding: control.unguarded
    expect:
      other-users-task: abi
      whole-cpu: abi
      kernel-mode: abi
      takes-capability: abi
