format: 1
# Each claim of scenarios/model names one of these. known_bugs.cpp there has those with versions.
judges:
  - methods: scenarios
    remarks: env.probe-failed
    finding: conformance.call-wrong
    expect:
      accepted: abi
      refused: abi
      mixed-group-not-inherited: {basis: abi, known-bug: {fixed-in: ["5.18", "5.17.3", "5.15.34"]}}
  - methods: scenarios
    finding: conformance.count-wrong
    expect:
      read-layout: abi
      count: abi
      lost-count: abi
      page: abi
      waiting-page-stale: {basis: abi, known-bug: {fixed-in: ["5.15", "5.14.13", "5.10.74"]}}
      late-member: {basis: abi, known-bug: {since: "6.12"}}
      dead-after-limit: {basis: abi, known-bug: {since: "6.16"}}
      statistics-swapped: {basis: abi, known-bug: {since: "4.17"}}
      child-not-software: {basis: abi, known-bug: {fixed-in: ["5.18", "5.17.3", "5.15.34"]}}
      orphan-size-stale: {basis: abi, known-bug: {fixed-in: ["7.3", "6.12.105", "6.1.185"]}}
      move-resets-state: {basis: abi, known-bug: {since: "4.0"}}
      cgroup-stays-off: {basis: abi, known-bug: {since: "5.7"}}
      running-cgroup-missed: {basis: abi, known-bug: {fixed-in: "5.18", commit: e19cd0b6fa59}}
      # As old as PERF_FORMAT_LOST, which stable 5.10 has been given.
      lost-of-child: {basis: abi, known-bug: {since: "5.10", fixed-in: ["7.4", "6.12.123", "6.1.196"]}}
  - methods: scenarios
    finding: conformance.time-wrong
    expect:
      time-enabled: abi
      time-running: abi
      times-agree: abi
      exclusive: abi
      cgroup-time-jumps: {basis: abi, known-bug: {since: "4.16"}}
  - methods: scenarios
    finding: conformance.record-wrong
    expect:
      record-layout: abi
      samples: abi
      first-hit-repeated: {basis: abi, known-bug: {fixed-in: ["6.13", "6.1.120", "5.10.231"], commit: afe5960dc208}}
      sample-field: abi
      sample-data-shared: {basis: abi, known-bug: {since: "6.3", fixed-in: ["7.3", "6.12.123"]}}
      records: abi
      record-field: abi
      loss-renames-stream: {basis: abi, known-bug: {since: "5.10"}}
      build-id-spreads: {basis: abi, known-bug: {since: "5.12", fixed-in: ["7.4", "7.2.10", "6.12.113", "6.1.193"]}}
  - methods: scenarios
    finding: conformance.wakeup-wrong
    expect:
      wakeup: abi
      never-normal-data: {basis: abi, known-bug: {fixed-in: ["6.15", "6.12.23", "6.1.134", "5.10.236"]}}
      hang-up: abi
      signal: abi
  - methods: scenarios
    finding: conformance.differs
    expect:
      on-older-kernel: estimate
  - methods: filter-language
    finding: conformance.filter-wrong
    expect:
      hits: abi
      end-of-short-string: {basis: abi, known-bug: {fixed-in: ["7.4", "6.12.121", "6.1.195"]}}
      leading-digit: {basis: abi, known-bug: {fixed-in: ["7.4", "6.12.123", "6.1.196"]}}
      dangling-operator: {basis: abi, known-bug: {fixed-in: ["7.3", "6.12.115", "6.1.191"]}}
      unreadable-string: {basis: abi, known-bug: {fixed-in: ["6.15", "6.12.25", "6.1.135", "5.10.237"]}}
  - methods: probe-arguments
    finding: conformance.argument-wrong
    expect:
      one-sample: {basis: abi, unit: samples}
      numbers: abi
      file-offset: {basis: abi, known-bug: {fixed-in: ["7.3", "6.12.97", "6.1.178", "5.10.261"]}}
      strings: abi
      printed-as-string: {basis: abi, known-bug: {fixed-in: ["5.6", "5.4.19"]}}
      unreadable-is-empty: {basis: abi, unit: bytes, known-bug: {fixed-in: ["6.5", "6.4.5", "6.1.43"]}}
      filtered: abi
  - methods: [uprobe-definitions, kprobe-definitions, uprobe-mappings]
    finding: conformance.probe-wrong
    expect:
      hits: abi
  - methods: [uprobe-definitions, kprobe-definitions]
    finding: conformance.probe-wrong
    expect:
      conflict-refused: abi
  - methods: uprobe-definitions
    finding: conformance.probe-wrong
    expect:
      hyphen-in-group: {basis: abi, known-bug: {fixed-in: ["6.2", "6.1.4"]}}
      semaphore: abi
      unread-string-filtered: {basis: abi, known-bug: {fixed-in: ["7.4", "6.12.121", "6.1.195"]}}
  - methods: [uprobe-fetches, kprobe-fetches]
    finding: conformance.argument-wrong
    expect:
      values: abi
      mode: abi
      long-string: abi
      string-array: {basis: abi, known-bug: {fixed-in: ["6.5", "6.4.5", "6.1.43"]}}
  - methods: kprobe-fetches
    finding: conformance.argument-wrong
    expect:
      second-rethook: {basis: abi, known-bug: {since: "5.18"}}
      unread-is-zero: {basis: abi, known-bug: {fixed-in: ["7.4", "6.12.123", "6.1.196"]}}
  - methods: uprobe-tasks
    finding: conformance.probe-wrong
    expect:
      own-task: abi
      task-unharmed: abi
  - methods: [tracepoints-beside-ftrace, kprobes-beside-ftrace]
    finding: conformance.rare-case-wrong
    expect:
      counts-beside-ftrace: abi
  - methods: [code-under-uprobes, code-under-breakpoints]
    finding: conformance.step-wrong
    expect:
      result-kept: abi
      each-hit: {basis: abi, unit: hits}
  - methods: breakpoint-cases
    finding: conformance.step-wrong
    expect:
      own-hits: abi
  - methods: exec-cases
    finding: conformance.rare-case-wrong
    expect:
      goes-on: abi
      thread-becomes-leader: abi
  - methods: bpf-cases
    finding: conformance.bpf-wrong
    expect:
      program-runs: abi
      program-filters: abi
      program-refused: abi
      program-listed: abi
      helpers-offered: {basis: abi, known-bug: {since: "6.12.122", fixed-in: ["6.13", "6.12.123"]}}
      program-reads: abi
      program-writes: abi
      program-recorded: abi
      record-size-grows: {basis: abi, known-bug: {fixed-in: ["7.4", "7.2.10", "6.12.113", "6.1.193"]}}
  - methods: ring-cases
    finding: conformance.rare-case-wrong
    expect:
      page-described: abi
      woken-at-half: abi
      compat-leaves-ring: {basis: abi, known-bug: {since: "2.6.32"}}
  - methods: page-clock
    finding: conformance.rare-case-wrong
    expect:
      time-by-page: abi
  - methods: sampled-pages
    finding: conformance.rare-case-wrong
    expect:
      physical-address: abi
      page-sizes: abi
  - methods: cpu-time-limit
    finding: conformance.setting-ignored
    expect:
      rate-lowered: abi
      rate-left-alone: abi
  - methods: uprobe-mappings
    finding: conformance.probe-wrong
    expect:
      code-kept: abi
  - methods: probe-syntax
    finding: conformance.probe-wrong
    expect:
      listed-as-given: abi
      malformed-refused: abi
      long-argument: {basis: abi, known-bug: {fixed-in: ["7.3", "6.12.101", "6.1.183"]}}
      lone-quote: {basis: abi, known-bug: {fixed-in: ["7.2", "6.12.83", "6.1.175", "5.10.258"]}}
      constant-array: {basis: abi, known-bug: {fixed-in: ["7.4", "6.12.120", "6.1.194"]}}
      too-many-arguments: {basis: abi, known-bug: {fixed-in: ["6.12", "6.11.6"]}}
  - methods: kprobe-definitions
    finding: conformance.probe-wrong
    expect:
      many-returns: {basis: abi, known-bug: {fixed-in: ["6.2", "6.1.3"]}}
      name-taken: {basis: abi, known-bug: {fixed-in: ["5.15", "5.14.7", "5.10.68"]}}
      ambiguous-name: {basis: abi, known-bug: {fixed-in: ["6.6", "6.5.9", "6.1.60", "5.10.227"]}}
  - methods: plain-user
    finding: conformance.plain-user-wrong
    expect:
      allowed: abi
      forbidden: abi
      uprobe-forbidden: {basis: abi, known-bug: {fixed-in: ["6.16", "6.12.39", "6.1.146", "5.10.240"]}}
      text-poke-forbidden: {basis: abi, known-bug: {fixed-in: ["7.3", "7.2.10", "6.12.113", "6.1.191"]}}
  - methods: rare-records
    finding: conformance.rare-case-wrong
    expect:
      limit-stops: abi
      sigtrap-address: abi
      periods-add-up: abi
      chain-ends: abi
      kernel-left-out: abi
      vfork-recorded: abi
      growth-recorded: abi
      names-whole: abi
      pid-of-opener: abi
      read-recorded: {basis: abi, known-bug: {since: "5.13", fixed-in: ["6.19", "6.18.2"], commit: c418d8b4d7a4}}
      build-id: abi
      page-follows-overflows: abi
  - methods: tracepoint-cases
    finding: conformance.rare-case-wrong
    expect:
      fields: abi
      exec-returns: {basis: abi, known-bug: {fixed-in: ["6.0", "5.10.137"]}}
      padding: abi
      array-length: {basis: abi, known-bug: {since: "5.17", fixed-in: ["6.2", "6.1.12"]}}
      others-stay-on: abi
      sigtrap-own-context: {basis: abi, known-bug: {fixed-in: ["5.16", "5.15.6"]}}
      idle-has-no-user: abi
      own-syscall-only: abi
  - methods: rare-counts
    finding: conformance.rare-case-wrong
    expect:
      goes-on: abi
      which-faults: abi
      long-period: abi
      state-after-change: abi
      new-signal-data: {basis: abi, known-bug: {fixed-in: ["5.17", "5.16.8"]}}
      exclusion-not-denied: abi
      index-is-readable: abi
      # Mainline's drivers have no such event, but the manual does not forbid one.
      no-stores-to-code: estimate
      low-frequency: {basis: abi, known-bug: {fixed-in: ["6.14", "6.12.18", "6.1.130", "5.10.235"]}}
      members-outlive-exec: abi
      full-group-invalid: abi
      cycles-on-any-counter: abi
  - methods: bad-settings
    finding: conformance.setting-ignored
    expect:
      bad-value-refused: abi
  - methods: changing-rate
    finding: conformance.frequency-wrong
    expect:
      period-rises: abi
      periods-fit-count: {basis: abi, unit: events}
      period-inherited: abi
      period-falls: {basis: abi, known-bug: {fixed-in: ["6.12", "6.11.3", "6.1.113", "5.10.227"]}}
  - methods: shared-turns
    finding: conformance.turns-wrong
    expect:
      each-has-a-turn: abi
      turns-are-timed:
        basis: abi
        known-bug: {checks: conformance.cgroup-turns, since: "6.2", fixed-in: ["7.4", "7.2.13", "6.12.115"]}
  - methods: sample-rate-limit
    finding: conformance.throttling-wrong
    expect:
      limit-taken: abi
      frequency-limit: abi
      throttled: {basis: abi, unit: samples}
      not-below-limit: {basis: abi, unit: records}
      in-pairs: {basis: abi, unit: records}
      quiet-until-unthrottled: {basis: abi, unit: samples}
      in-order-with-ioctls: {basis: abi, known-bug: {fixed-in: "4.6"}}
      samples-again: {basis: abi, known-bug: {since: "6.16"}}
      unthrottled-at-tick:
        basis: abi
        unit: percent
        known-bug: {checks: conformance.throttled-member, since: "6.10", fixed-in: "6.16"}
      unthrottled-at-switch: {basis: abi, unit: sleeps}
      samples-per-tick: {basis: abi, unit: samples, known-bug: {fixed-in: ["6.16", "6.12.34", "6.1.142", "5.10.239"]}}
  - methods: locked-memory
    finding: conformance.locked-memory-wrong
    expect:
      charged: {basis: abi, unit: pages, known-bug: {fixed-in: "5.6"}}
      limited: abi
  - methods: lowered-allowance
    finding: conformance.locked-memory-wrong
    expect:
      charged-once: {basis: abi, known-bug: {fixed-in: ["5.6", "5.4.19"]}}
  - methods: record-sizes
    finding: conformance.large-record-wrong
    expect:
      stays-in-ring: {basis: abi, known-bug: {fixed-in: "3.13"}}
      dump-size: {basis: abi, unit: bytes}
      accounted: {basis: abi, unit: samples}
  - methods: rare-requests
    finding: conformance.request-taken
    expect:
      not-taken: abi
      fitting-errno: abi
      ring-stays-whole: {basis: abi, known-bug: {fixed-in: ["6.17", "6.12.42", "6.1.148", "5.10.241"]}}
      size-of-leader: {basis: abi, known-bug: {fixed-in: ["6.7", "6.6.7", "6.1.68", "5.10.204"]}}
      unequal-groups: {basis: abi, known-bug: {fixed-in: ["6.6", "6.5.9", "6.1.60", "5.10.199"]}}
      taken: {basis: abi, finding: conformance.request-refused}
  - methods: [max-stack, mux-interval]
    finding: conformance.setting-ignored
    expect:
      value-taken: abi
  - methods: max-stack
    finding: conformance.setting-ignored
    expect:
      stack-limit: abi
      fixed-in-use: abi
  - methods: mux-interval
    finding: conformance.setting-ignored
    expect:
      zero-refused: abi
      turn-length: {basis: abi, unit: turns}
  - methods: idle-samples
    finding: conformance.idle-wrong
    expect:
      idle-left-out: abi
      others-kept: abi
  - methods: pmu-types
    finding: conformance.pmu-type-wrong
    expect:
      type-published: abi
      type-unique: abi
      type-fixed: abi
  - methods: [namespace-records, cgroup-records]
    finding: conformance.new-container-wrong
    expect:
      one-record: abi
      inodes: abi
      cgroup-announced: abi
      cgroup-sampled: abi
  - methods: blocked-sigtrap
    finding: conformance.sigtrap-wrong
    expect:
      survives: {basis: abi, known-bug: {fixed-in: ["5.19", "5.18.3", "5.15.46"]}}
      left-pending: abi
  - methods: sigtrap-at-switch
    finding: conformance.sigtrap-wrong
    expect:
      sent-after-switch: {basis: abi, unit: sleeps}
  - methods: lone-events
    finding: conformance.hook-missing
    expect:
      counted-alone: abi
      recorded-alone: abi
  - methods: fork-in-return-probe
    finding: conformance.return-probe-wrong
    expect:
      nested-returns: {basis: abi, unit: returns}
      child-returns: abi
  - methods: woken-task
    finding: conformance.wakeup-repeated
    expect:
      counted-when-woken: {basis: abi, finding: conformance.count-wrong}
      own-cpu-only: abi
