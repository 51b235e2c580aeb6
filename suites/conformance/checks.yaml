format: 2
verdicts:
  - subject: Features in combination
    checks: [conformance.software, conformance]
    works: Features work together as perf_event_open(2) says.
    broken: Some features work alone, but not together. 'pmucheck repro' writes a C program that shows it.

# docs/scenarios.md explains the scenarios. A kind under `mixed-with` that does not open is left out.
# The seconds are for a one-core ARM, where each close of an event may wait 50 ms for RCU.
checks:
  # It stands first, since the others keep events open until the area is done.
  conformance.alone:
    title: A CPU's events see context switches while no task has an event
    method: lone-events
    flag: thorough
    since: "4.3"
    needs: [scheduling.software, records.switches-cpu-wide]
  conformance.software:
    title: Software events behave in any combination
    method: scenarios
    flag: thorough
    since: "3.12"
    uses: scenarios
    needs: control.switching
    seconds: 1200
    stall-seconds: 120
    params: {kinds: page-faults page-faults context-switches cpu-migrations task-clock cpu-clock dummy, fixed-set: software, unchosen: 120, percent: 28}
  conformance.tracepoints:
    title: Tracepoints behave in any combination, with filters and periods
    method: scenarios
    flag: thorough
    uses: scenarios
    since: "3.12"
    needs: [control.switching, tracepoints.syscalls]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: tracepoint, mixed-with: page-faults context-switches task-clock dummy, avoids: statistics-swapped, fixed-set: tracepoints, unchosen: 200, percent: 33}
  conformance.hardware:
    title: Hardware events behave in any combination, in groups with others and in competition for counters
    method: scenarios
    scope: cluster
    flag: thorough
    uses: scenarios
    since: "3.12"
    needs: [control.switching, counters.group, events.counters, irq.delivery]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: cycles instructions instructions, mixed-with: page-faults context-switches task-clock tracepoint, avoids: statistics-swapped, fixed-set: hardware, unchosen: 150, percent: 20}
  conformance.watchpoints:
    title: Watchpoints behave in any combination
    method: scenarios
    flag: thorough
    uses: scenarios
    since: "3.12"
    needs: [control.switching, breakpoints.watch-rw]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: watchpoint, mixed-with: page-faults tracepoint, avoids: statistics-swapped dead-after-limit, fixed-set: watchpoints, percent: 10}
  conformance.cgroups:
    title: The events of cgroups behave in any combination, as tasks move between those
    method: scenarios
    flag: thorough
    kconfig: CGROUP_PERF
    uses: [scenarios, cgroup]
    reveals: true
    since: "3.12"
    needs: [control.switching, control.cgroup]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: page-faults tracepoint tracepoint task-clock, mixed-with: cpu-clock context-switches, avoids: statistics-swapped, fixed-set: cgroups, percent: 4}
  conformance.hardware-cgroups:
    title: So do their hardware events
    method: scenarios
    scope: cluster
    flag: thorough
    kconfig: CGROUP_PERF
    uses: [scenarios, cgroup]
    reveals: true
    since: "3.12"
    needs: [control.switching, control.cgroup, counters.group, events.counters, irq.delivery]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: cycles instructions, mixed-with: page-faults tracepoint, avoids: statistics-swapped, fixed-set: hardware-cgroups, percent: 3}
  # Each probe that is closed waits for RCU, so these are few, and none is spent on shrinking a known bug.
  conformance.uprobes:
    title: Uprobes and uretprobes behave in any combination, made by perf or through tracefs
    method: scenarios
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: [scenarios, probe-event]
    since: "3.12"
    needs: [control.switching, tracepoints.uprobe]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: uprobe uretprobe uprobe-pair, mixed-with: page-faults, avoids: late-member statistics-swapped, fixed-set: uprobes, percent: 1}
  conformance.kprobes:
    title: Kprobes and kretprobes behave in any combination
    method: scenarios
    flag: thorough
    kconfig: KPROBE_EVENTS
    uses: scenarios
    since: "3.12"
    needs: [control.switching, tracepoints.kretprobe]
    seconds: 1200
    stall-seconds: 120
    params: {kinds: kprobe kretprobe, mixed-with: tracepoint, avoids: late-member statistics-swapped, fixed-set: kprobes, percent: 1}
  conformance.filter-names:
    title: Filters on strings and on the CPU pass just what they should
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    needs: tracepoints.filter
    params: {table: names}
  conformance.filter-odd-names:
    title: So do those on strings with digits, stars and spaces
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    needs: tracepoints.filter
    params: {table: odd-names}
  conformance.filter-globs:
    title: Each short glob matches the names that fnmatch(3) says
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    needs: tracepoints.filter
    seconds: 120
    params: {table: globs}
  conformance.filter-formulas:
    title: Tests that are joined by &&, || and ! pass what their logic says
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    needs: tracepoints.filter
    params: {table: formulas}
  conformance.filter-syntax:
    title: Filters that are malformed are refused
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    since: "5.10"
    needs: tracepoints.filter
    params: {table: malformed}
  conformance.filter-own-fields:
    title: A filter tells a tracepoint's own field comm from the current task's name
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    needs: tracepoints.filter
    params: {table: own-fields}
  conformance.filter-numbers:
    title: Filters on signed numbers pass just what they should
    method: filter-language
    flag: thorough
    kconfig: EVENT_TRACING
    needs: [tracepoints.filter, tracepoints.arguments]
    params: {table: numbers}
  conformance.filter-sizes:
    title: Each comparison works on numbers of each size, signed and unsigned
    method: filter-language
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: probe-event
    since: "5.4"
    needs: [tracepoints.filter, tracepoints.uprobe]
    params: {table: sizes}
  conformance.filter-user-strings:
    title: Filters on strings in user space pass just what they should
    method: filter-language
    flag: thorough
    kconfig: FTRACE_SYSCALLS
    needs: [tracepoints.filter, tracepoints.syscalls]
    params: {table: user-strings}
  conformance.probe-arguments:
    title: A uprobe fetches arguments of each type
    method: probe-arguments
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: probe-event
    reveals: true
    since: "5.4"
    needs: tracepoints.uprobe
  conformance.probe-syntax:
    title: Definitions of uprobes are taken or refused as their grammar says
    method: probe-syntax
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: probe-event
    since: "5.10"
    needs: [tracepoints.available, tracepoints.uprobe]
  conformance.uprobe-definitions:
    title: Uprobes that are defined in tracefs count, and their conflicts are refused
    method: uprobe-definitions
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: [probe-event, scratch]
    since: "5.10"
    needs: [tracepoints.available, tracepoints.uprobe]
    seconds: 120
  conformance.kprobe-definitions:
    title: The same for kprobes
    method: kprobe-definitions
    flag: thorough
    kconfig: KPROBE_EVENTS
    uses: probe-event
    since: "5.10"
    needs: [tracepoints.available, tracepoints.kretprobe]
    seconds: 120
  conformance.uprobe-fetches:
    title: A uprobe fetches from registers, the stack and memory, and copes with what it cannot read
    method: uprobe-fetches
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: probe-event
    since: "5.10"
    needs: [tracepoints.available, tracepoints.uprobe]
  conformance.kprobe-fetches:
    title: The same for kprobes
    method: kprobe-fetches
    flag: thorough
    kconfig: KPROBE_EVENTS
    uses: probe-event
    since: "5.10"
    needs: [tracepoints.available, tracepoints.kretprobe]
  conformance.uprobe-tasks:
    title: A uprobe counts just its own task, through threads, execs, signals and jumps
    method: uprobe-tasks
    flag: thorough
    kconfig: UPROBE_EVENTS
    since: "5.10"
    needs: tracepoints.uprobe
  conformance.code-under-uprobes:
    title: Each kind of instruction does under a uprobe what it does without
    method: code-under-uprobes
    flag: thorough
    kconfig: UPROBE_EVENTS
    uses: probe-event
    since: "5.10"
    needs: [tracepoints.available, tracepoints.uprobe]
  conformance.code-under-breakpoints:
    title: The same under a breakpoint
    method: code-under-breakpoints
    flag: thorough
    kconfig: HAVE_HW_BREAKPOINT
    since: "5.10"
    needs: breakpoints.count
    on-timeout: breakpoints.hangs
  conformance.breakpoint-cases:
    title: Breakpoints and watchpoints count rightly together, and across faults and signals
    method: breakpoint-cases
    flag: thorough
    kconfig: HAVE_HW_BREAKPOINT
    since: "5.10"
    needs: breakpoints.watch-write
    on-timeout: breakpoints.hangs
  conformance.uprobe-mappings:
    title: A uprobe fires in each private mapping of its file
    method: uprobe-mappings
    flag: thorough
    kconfig: UPROBE_EVENTS
    needs: tracepoints.uprobe
  conformance.return-probes:
    title: A uretprobe counts nested calls, and a child that is forked in one returns from it
    method: fork-in-return-probe
    flag: thorough
    kconfig: UPROBE_EVENTS
    needs: tracepoints.uprobe
  conformance.woken-task:
    title: A task's wake-ups are counted on the CPU that wakes it, and only there
    method: woken-task
    flag: thorough
    kconfig: EVENT_TRACING
    since: "4.19"
    needs: tracepoints.sched
  conformance.frequency:
    title: In frequency mode, the period follows an event's rate up and down
    method: changing-rate
    flag: thorough
    needs: [control.switching, samples.wrap]
    seconds: 120
  conformance.cpu-turns:
    title: A CPU's events take turns where they do not all fit, and each turn is timed
    method: shared-turns
    scope: cluster
    flag: thorough
    needs: [scheduling.pinned, scheduling.times-cpu-wide]
    params: {event: instructions}
  conformance.cgroup-turns:
    title: The same for a cgroup's events
    method: shared-turns
    scope: cluster
    flag: thorough
    kconfig: CGROUP_PERF
    uses: cgroup
    reveals: true
    needs: [conformance.cpu-turns, control.cgroup]
    params: {event: instructions}
  conformance.throttling:
    title: An event is throttled after just the samples that perf_event_max_sample_rate allows
    method: sample-rate-limit
    flag: thorough
    needs: samples.clock
  conformance.one-sample-a-tick:
    title: The same, with that sysctl lowered to one sample a tick
    method: sample-rate-limit
    flag: sysctls
    needs: samples.clock
    restores: /proc/sys/kernel/perf_event_max_sample_rate
    params: {samples-per-tick: 1}
  conformance.three-samples-a-tick:
    title: The same, with that sysctl lowered to three samples a tick
    method: sample-rate-limit
    flag: sysctls
    needs: samples.clock
    restores: /proc/sys/kernel/perf_event_max_sample_rate
    params: {samples-per-tick: 3}
  conformance.throttled-member:
    title: The same for a member of a group
    method: sample-rate-limit
    flag: sysctls
    since: "5.10"
    needs: [samples.clock, control.leader]
    restores: /proc/sys/kernel/perf_event_max_sample_rate
    params: {samples-per-tick: 3, as-member: true}
  conformance.max-stack:
    title: A new perf_event_max_stack takes effect
    method: max-stack
    flag: sysctls
    since: "4.18"
    needs: samples.records
    restores: /proc/sys/kernel/perf_event_max_stack
  conformance.mux-interval:
    title: A new perf_event_mux_interval_ms takes effect
    method: mux-interval
    scope: cluster
    flag: sysctls
    since: "5.10"
    needs: scheduling.exclusive
    restores: /sys/bus/event_source/devices/{pmu}/perf_event_mux_interval_ms
  conformance.bad-settings:
    title: perf's sysctls refuse values that are out of range
    method: bad-settings
    flag: sysctls
    since: "5.10"
    needs: env.perf
    restores: /proc/sys/kernel/perf_cpu_time_max_percent
  conformance.cpu-time-limit:
    title: Slow interrupts lower the sample rate, as perf_cpu_time_max_percent says
    method: cpu-time-limit
    flag: sysctls
    since: "5.10"
    needs: [irq.delivery, conformance.bad-settings]
    restores: [/proc/sys/kernel/perf_cpu_time_max_percent, /proc/sys/kernel/perf_event_max_sample_rate]
  conformance.tracepoints-beside-ftrace:
    title: A tracepoint counts while ftrace traces it too, and afterwards
    method: tracepoints-beside-ftrace
    flag: sysctls
    kconfig: EVENT_TRACING
    uses: probe-event
    since: "5.10"
    needs: tracepoints.filter
  conformance.kprobes-beside-ftrace:
    title: The same for kprobes
    method: kprobes-beside-ftrace
    flag: sysctls
    kconfig: KPROBE_EVENTS
    uses: probe-event
    since: "5.10"
    needs: [tracepoints.available, tracepoints.kretprobe]
  conformance.plain-user:
    title: A plain user may trace its own syscalls, but neither the kernel nor a setuid program
    method: plain-user
    flag: thorough
    since: "5.10"
    needs: [control.permissions, control.attach]
  conformance.locked-memory:
    title: Rings beyond perf_event_mlock_kb are charged to their process, and given back
    method: locked-memory
    flag: thorough
    needs: samples.wrap
  conformance.lowered-allowance:
    title: Once perf_event_mlock_kb is lowered, a new ring is charged only for itself
    method: lowered-allowance
    flag: sysctls
    needs: samples.wrap
    restores: /proc/sys/kernel/perf_event_mlock_kb
  conformance.largest-record:
    title: A sample of the largest size comes whole
    method: record-sizes
    flag: thorough
    needs: [samples.lost, samples.registers]
    params: {stack-bytes: 65528, ring-pages: 64}
  conformance.oversized-record:
    title: A sample that is larger than its ring is reported lost
    method: record-sizes
    flag: thorough
    needs: [samples.lost, samples.registers]
    params: {stack-bytes: 8192, ring-pages: 1}
  conformance.rare-requests:
    title: Rare requests are taken or refused as the manual says
    method: rare-requests
    flag: thorough
    since: "5.10"
    needs: control.refusals
    seconds: 120
  conformance.rare-counts:
    title: In rare cases too, an event counts when it should
    method: rare-counts
    flag: thorough
    since: "5.10"
    needs: [control.switching, samples.wrap]
  conformance.rare-records:
    title: Rare overflows and records are as the manual says
    method: rare-records
    flag: thorough
    since: "5.10"
    needs: [control.refresh, records.fields, records.mappings]
  conformance.ring-cases:
    title: A ring of any size describes itself, and wakes its reader when half full
    method: ring-cases
    flag: thorough
    since: "5.10"
    needs: [samples.wrap, control.watermark]
  conformance.exec-cases:
    title: Events go on counting right after an exec
    method: exec-cases
    flag: thorough
    uses: cgroup
    reveals: true
    since: "5.10"
    needs: [control.enable-on-exec, control.inherit]
  conformance.bpf:
    title: A BPF program on an event runs, filters, reads and writes, and its loading is recorded
    method: bpf-cases
    flag: thorough
    uses: probe-event
    since: "5.10"
    needs: [samples.wrap, control.inherit, records.fields]
  conformance.page-clock:
    title: The mapped page turns the CPU's time counter into perf's time
    method: page-clock
    flag: thorough
    since: "5.10"
    needs: [control.page, records.times]
  conformance.sampled-pages:
    title: A sample has the physical address and the size of its page
    method: sampled-pages
    flag: thorough
    since: "5.10"
    needs: records.fields
  conformance.tracepoint-cases:
    title: The raw data of common tracepoints is as their formats say
    method: tracepoint-cases
    flag: thorough
    kconfig: EVENT_TRACING
    since: "5.10"
    needs: [tracepoints.raw-syscalls, tracepoints.sched]
  conformance.idle:
    title: A clock with exclude_idle samples all tasks but the idle one
    method: idle-samples
    flag: thorough
    needs: samples.clock
  conformance.pmu-types:
    title: Each PMU has a number of its own in sysfs
    method: pmu-types
    flag: thorough
    needs: env.perf
  conformance.namespace-records:
    title: A new namespace has its record, with the true inodes
    method: namespace-records
    flag: thorough
    since: "4.12"
    needs: records.tasks
  conformance.cgroup-records:
    title: A new cgroup has its record, and samples carry its id
    method: cgroup-records
    flag: thorough
    since: "5.7"
    kconfig: CGROUP_PERF
    uses: cgroup
    reveals: true
    needs: [records.tasks, control.cgroup]
  conformance.blocked-sigtrap:
    title: An event's SIGTRAP waits while the task has blocked it
    method: blocked-sigtrap
    flag: thorough
    since: "5.13"
    needs: control.sigtrap
  # Before 6.1 the kernel loses this signal, and warns.
  conformance.sigtrap-at-switch:
    title: An event that overflows in a context switch sends its SIGTRAP
    method: sigtrap-at-switch
    flag: thorough
    since: "6.1"
    needs: control.sigtrap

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
  conformance.filter-wrong:
    title: A tracepoint's filter is refused, or passes the wrong hits
    effect: perf record --filter and perf trace miss events, or show some that were not asked for.
    fix: Look at parse_pred and the filter_pred functions in kernel/trace/trace_events_filter.c.
    follows: [tracepoints.*, conformance.c*, conformance.record-wrong]
  conformance.argument-wrong:
    title: A probe fetches an argument wrongly
    effect: perf probe shows wrong values for variables.
    fix: Look at process_fetch_insn and fetch_store_string in kernel/trace.
    follows: [tracepoints.*, conformance.c*, conformance.record-wrong, conformance.filter-wrong]
  conformance.probe-wrong:
    title: A kprobe or a uprobe is defined or placed wrongly
    effect: perf probe fails, or its events miss calls or count them twice.
    fix: Look at how kernel/trace/trace_probe.c parses a definition, and at where kernel/events/uprobes.c puts its breakpoints.
    follows: [tracepoints.*, conformance.c*, conformance.record-wrong, conformance.filter-wrong, conformance.argument-wrong]
  conformance.step-wrong:
    title: A probed instruction is counted wrongly, or does not do what it should
    effect: A program computes something else or crashes while it has a uprobe or a breakpoint, or hits are missed.
    fix: Look at how the architecture emulates or steps over that instruction or the one before it, in its uprobes.c or hw_breakpoint.c.
    follows: [tracepoints.*, breakpoints.*, conformance.c*, conformance.record-wrong, conformance.probe-wrong]
  conformance.plain-user-wrong:
    title: A plain user is given too much, or too little
    effect: A user can watch the kernel or a setuid program, or cannot trace its own.
    fix: Look at perf_trace_event_perm, at the callers of perf_allow_kernel, and at perf_event_exit_task in begin_new_exec.
    follows: [control.*, tracepoints.*, conformance.call-wrong]
  conformance.rare-case-wrong:
    title: A count, an overflow or a record is wrong in a rare case
    effect: A tool that meets this case gets wrong counts, addresses, names or pids.
    fix: Follow the case that the message names, from kernel/events/core.c into the architecture's code.
    follows: [samples.*, records.*, control.*, tracepoints.*, scheduling.*, breakpoints.*, conformance.c*, conformance.record-wrong, conformance.sigtrap-wrong]
  conformance.bpf-wrong:
    title: perf and BPF do not work together as they should
    effect: Profilers that are built on BPF miss samples or read wrong counts, or perf report cannot name BPF programs.
    fix: Look at bpf_overflow_handler, perf_event_read_local and perf_event_bpf_event, and at kernel/trace/bpf_trace.c.
    follows: [samples.*, records.*, control.*, tracepoints.*, scheduling.*, conformance.c*, conformance.time-wrong, conformance.record-wrong]
  conformance.hook-missing:
    title: An event works only while some task has one too
    effect: perf stat -a or perf record -a misses context switches, unless another profiler runs.
    fix: Look at account_event, and at the users of perf_sched_events.
    confirm: sleep 2; perf stat -a -e context-switches sleep 1
  conformance.return-probe-wrong:
    title: A uretprobe misses nested calls, or kills a child
    effect: Tracing a function's return with perf probe gives too few hits, or crashes a program that forks.
    fix: Look at prepare_uretprobe and uprobe_copy_process.
    follows: conformance.probe-wrong
  conformance.wakeup-repeated:
    title: A task's wake-up is given to its events on all CPUs
    effect: perf record -e sched:sched_wakeup -p PID shows each wake-up once for each CPU.
    fix: Look at how perf_tp_event treats the events of the task that is woken.
    follows: [tracepoints.*, conformance.count-wrong]
  conformance.frequency-wrong:
    title: In frequency mode, the period does not follow the event's rate
    effect: perf record -F gives too few samples of a rare event, or too many of a frequent one.
    fix: Look at perf_adjust_period and its callers.
    follows: [samples.*, records.*, conformance.c*, conformance.record-wrong]
  conformance.turns-wrong:
    title: The events of a CPU or a cgroup do not take turns, or their turns are not timed
    effect: With more events than counters, perf stat -a or -G scales counts wrongly, or says that some were not counted.
    fix: Look at perf_rotate_context, and at where it updates the times of the context and of the cgroup.
    follows: [counters.*, scheduling.*, control.*, conformance.c*, conformance.time-wrong]
  conformance.throttling-wrong:
    title: The limit on the rate of samples is not kept exactly
    effect: Profilers are throttled too early or for too long, or take more of the CPU than was allowed.
    fix: Look at __perf_event_account_interrupt, at the callers of perf_log_throttle, and at perf_event_max_sample_rate's handler.
    follows: [samples.*, conformance.c*, conformance.record-wrong]
  conformance.locked-memory-wrong:
    title: The memory of rings is accounted wrongly
    effect: A plain user's perf record fails with "Permission error mapping pages", or may lock too much.
    fix: Look at perf_mmap and perf_mmap_close.
    confirm: grep VmPin /proc/$(pidof perf)/status
  conformance.large-record-wrong:
    title: A very large sample is damaged, or dropped without a word
    effect: perf record --call-graph dwarf writes a file that cannot be read, or misses samples unnoticed.
    fix: Look at perf_sample_ustack_size, and at ring_buffer_has_space in kernel/events/ring_buffer.c.
    follows: [samples.*, conformance.c*, conformance.record-wrong]
  conformance.request-taken:
    title: A bad request is taken, or refused with the wrong errno
    effect: A program's mistake goes unnoticed, or is reported as another.
    fix: Look at the checks in perf_copy_attr, perf_event_alloc, perf_mmap and _perf_ioctl.
    follows: [control.not-refused, conformance.call-wrong]
  conformance.request-refused:
    title: A valid request is refused
    effect: A tool that uses this part of the interface fails.
    fix: Look at the checks in perf_copy_attr and perf_event_open, or for a ring at perf_mmap_open.
    follows: [control.*, conformance.call-wrong]
  conformance.setting-ignored:
    title: A change to one of perf's settings has the wrong effect
    effect: Call chains, the turns of events or the limits on sampling are not as the administrator has asked.
    fix: Look at that sysctl's handler in kernel/events, or at perf_event_mux_interval_ms_store.
    follows: [samples.*, scheduling.*, conformance.call-wrong, conformance.request-taken, conformance.throttling-wrong]
  conformance.idle-wrong:
    title: exclude_idle leaves out the wrong samples
    effect: perf record -a -e cpu-clock:I shows the idle task, or nothing.
    fix: Look at perf_swevent_hrtimer.
    follows: [samples.*, records.*, conformance.c*, conformance.record-wrong]
  conformance.pmu-type-wrong:
    title: A PMU's number in sysfs is missing or wrong
    effect: perf cannot open an event that names this PMU, or opens another PMU's.
    fix: Look at perf_pmu_register and pmu_dev_is_visible. Linux 6.1.77 has the fix for missing files, "Fix the nr_addr_filters fix".
    confirm: grep . /sys/bus/event_source/devices/*/type
  conformance.new-container-wrong:
    title: The record of a namespace or a cgroup is missing or wrong
    effect: perf record --namespaces or --all-cgroups gives samples to the wrong container.
    fix: Look at perf_event_namespaces and perf_event_cgroup.
    follows: [samples.*, records.*, control.cgroup-wrong, conformance.c*, conformance.record-wrong]
  conformance.sigtrap-wrong:
    title: An event's SIGTRAP is lost, or does not wait while it is blocked
    effect: A program that watches itself with sigtrap is killed, or misses overflows.
    fix: Look at perf_sigtrap, send_sig_perf and event_sched_out.
    follows: [control.*]
