format: 2
verdicts:
  - subject: Features in combination
    checks: [conformance.software, conformance]
    works: Features work together as perf_event_open(2) says.
    broken: Some features work alone, but not together. 'pmucheck repro' writes a C program that shows it.

# docs/scenarios.md explains the scenarios. A kind under `mixed-with` that does not open is left out.
checks:
  conformance.software:
    title: Software events behave in any combination
    method: scenarios
    flag: thorough
    since: "3.12"
    uses: scenarios
    needs: control.switching
    seconds: 300
    params: {kinds: page-faults page-faults context-switches cpu-migrations task-clock cpu-clock dummy, fixed: 200, percent: 28}
  conformance.tracepoints:
    title: Tracepoints behave in any combination, with filters and periods
    method: scenarios
    flag: thorough
    uses: scenarios
    since: "3.12"
    needs: [control.switching, tracepoints.syscalls]
    seconds: 300
    params: {kinds: tracepoint, mixed-with: page-faults context-switches task-clock dummy, fixed: 250, percent: 36}
  conformance.hardware:
    title: Hardware events behave in any combination, in groups with others and in competition for counters
    method: scenarios
    scope: cluster
    flag: thorough
    uses: scenarios
    since: "3.12"
    needs: [control.switching, counters.group, events.counters, irq.delivery]
    seconds: 300
    params: {kinds: cycles instructions instructions, mixed-with: page-faults context-switches task-clock tracepoint, fixed: 150, percent: 20,
             pair-seeds: 218 263 317 375 572 768 1684}
  conformance.watchpoints:
    title: Watchpoints behave in any combination
    method: scenarios
    flag: thorough
    uses: scenarios
    since: "3.12"
    needs: [control.switching, breakpoints.watch-rw]
    seconds: 300
    params: {kinds: watchpoint, mixed-with: page-faults tracepoint, fixed: 60, percent: 10}
  conformance.cgroups:
    title: The events of cgroups behave in any combination, as tasks move between those
    method: scenarios
    flag: thorough
    kconfig: CGROUP_PERF
    uses: [scenarios, cgroup]
    reveals: true
    since: "3.12"
    needs: [control.switching, control.cgroup]
    seconds: 300
    params: {kinds: page-faults tracepoint tracepoint task-clock, mixed-with: cpu-clock context-switches, fixed: 40, percent: 4}
  # Each probe that is closed waits for RCU, so these are few, and none is spent on shrinking a known bug.
  conformance.uprobes:
    title: Uprobes and uretprobes behave in any combination, made by perf or through tracefs
    method: scenarios
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: [scenarios, uprobe-event]
    since: "3.12"
    needs: [control.switching, tracepoints.uprobe]
    seconds: 300
    params: {kinds: uprobe uretprobe uprobe-pair, mixed-with: page-faults, avoids: late-member, fixed: 15, percent: 1}
  conformance.kprobes:
    title: Kprobes and kretprobes behave in any combination
    method: scenarios
    flag: thorough
    kconfig: KPROBE_EVENTS
    uses: scenarios
    since: "3.12"
    needs: [control.switching, tracepoints.kretprobe]
    seconds: 300
    params: {kinds: kprobe kretprobe, mixed-with: tracepoint, avoids: late-member, fixed: 6, percent: 1}

# One bug often shows in several ways. Each finding follows from those above it, and from any that
# a check of one feature has found.
findings:
  conformance.call-wrong:
    title: A valid call is refused, or an invalid one is taken
    effect: A tool that combines these features fails, or gets an event that cannot work.
    fix: "'pmucheck repro' writes these steps as a C program, for a bug report or for git bisect. It needs the run's --snapshot."
    follows: [counters.*, irq.*, tracepoints.*, samples.*, records.*, control.*, scheduling.*, breakpoints.*]
  conformance.count-wrong:
    title: An event's count is wrong after certain steps
    effect: A tool that combines these features shows wrong counts.
    fix: "'pmucheck repro' writes these steps as a C program, for a bug report or for git bisect. It needs the run's --snapshot."
    follows: [counters.*, irq.*, tracepoints.*, samples.*, records.*, control.*, scheduling.*, breakpoints.*, conformance.call-wrong]
  conformance.time-wrong:
    title: An event's enabled or running time is wrong after certain steps
    effect: A tool that combines these features scales its counts wrongly, or says that nothing was counted.
    fix: "'pmucheck repro' writes these steps as a C program, for a bug report or for git bisect. It needs the run's --snapshot."
    follows: [counters.*, irq.*, tracepoints.*, samples.*, records.*, control.*, scheduling.*, breakpoints.*, conformance.c*]
  conformance.record-wrong:
    title: A record is missing, unexpected or wrong after certain steps
    effect: A profile that combines these features lacks samples, or gives them the wrong names.
    fix: "'pmucheck repro' writes these steps as a C program, for a bug report or for git bisect. It needs the run's --snapshot."
    follows: [counters.*, irq.*, tracepoints.*, samples.*, records.*, control.*, scheduling.*, breakpoints.*, conformance.c*, conformance.time-wrong]
  conformance.wakeup-wrong:
    title: A reader is not woken or signalled as it asked, after certain steps
    effect: A tool that combines these features waits for ever, or loses records.
    fix: "'pmucheck repro' writes these steps as a C program, for a bug report or for git bisect. It needs the run's --snapshot."
    follows: [counters.*, irq.*, tracepoints.*, samples.*, records.*, control.*, scheduling.*, breakpoints.*, conformance.*-wrong]
  conformance.differs:
    title: An old kernel differs from the model of perf_event_open(2)
    effect: This is a bug of that version, or a behaviour that has changed since.
    fix: "'pmucheck repro' writes these steps as a C program, for a bug report or for git bisect. It needs the run's --snapshot."
