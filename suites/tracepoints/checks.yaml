format: 2
verdicts:
  - subject: Tracepoints
    checks: [tracepoints.available, tracepoints]
    works: Tracepoints work.
    broken: Tracepoints do not work as they should.

checks:
  tracepoints.available:
    title: The kernel has tracepoints, and they can be reached
    method: tracefs
    always-asked: true
    kconfig: [FTRACE, FTRACE_SYSCALLS, EVENT_TRACING]
    needs: env.perf
    capability: tracepoints
  tracepoints.raw-syscalls:
    title: raw_syscalls shows each syscall's number, arguments and result
    method: raw-syscalls
    kconfig: [HAVE_SYSCALL_TRACEPOINTS, EVENT_TRACING]
    needs: tracepoints.available
    capability: tracepoints
    params: {calls: 20}
  tracepoints.filter:
    title: A filter lets one syscall through, and keeps others out
    method: trace-filter
    kconfig: EVENT_TRACING
    needs: tracepoints.raw-syscalls
    params: {calls: 20}
    scenario: fork main t1; open e1 tracepoint task=t1; set-filter e1 0; call-getpgid t1; read e1
  tracepoints.filter-inherited:
    title: The filter holds in a child too
    method: trace-filter
    kconfig: EVENT_TRACING
    needs: tracepoints.filter
    as-finding: tracepoints.child-unfiltered
    params: {calls: 20, in-child: true}
    scenario: >-
      fork main t1; open e1 tracepoint task=t1 inherit; open e2 dummy task=t1; set-filter e1 0; fork t1 t2;
      call-getpgid t2; read e1
  tracepoints.arguments:
    title: All six arguments and the whole result are traced
    method: whole-calls
    kconfig: EVENT_TRACING
    needs: tracepoints.raw-syscalls
    reveals: true
  tracepoints.restart:
    title: A resumed sleep is traced as restart_syscall
    method: restarted-sleep
    kconfig: EVENT_TRACING
    needs: tracepoints.raw-syscalls
    reveals: true
  tracepoints.periods:
    title: A tracepoint is sampled by its period, and in frequency mode
    method: trace-periods
    kconfig: EVENT_TRACING
    needs: tracepoints.raw-syscalls
    scenario: >-
      fork main t1; open e1 tracepoint task=t1 sampled period-3; map e1; call-getpgid t1; call-getpgid t1; drain e1;
      close e1; open e2 tracepoint task=t1 sampled; map e2; call-getpgid t1; drain e2
  tracepoints.registers:
    title: A tracepoint's sample carries the user's registers and stack
    method: sampled-state
    kconfig: EVENT_TRACING
    needs: tracepoints.kernel-chain
    since: "3.16"
    reveals: true
    params: {event: raw_syscalls/sys_enter, period: 1, samples: 8}
  tracepoints.kernel-chain:
    title: A tracepoint's sample has the kernel's call chain, and then the user's
    method: kernel-chains
    kconfig: EVENT_TRACING
    needs: tracepoints.raw-syscalls
    reveals: true
    params: {event: raw_syscalls/sys_enter, period: 1, samples: 8}
  tracepoints.group:
    title: A tracepoint's sample carries the counts of its group
    method: sampled-group
    kconfig: EVENT_TRACING
    needs: tracepoints.raw-syscalls
    reveals: true
    params: {event: raw_syscalls/sys_enter, period: 1, samples: 8}
    scenario: >-
      fork main t1; open e1 tracepoint task=t1 sampled SAMPLE_PERIOD SAMPLE_READ FORMAT_GROUP FORMAT_ID;
      open e2 page-faults task=t1 leader=e1; map e1; touch-pages t1; call-getpgid t1; drain e1
  tracepoints.syscalls:
    title: N open syscalls count N, with the right arguments and results
    method: syscalls
    kconfig: FTRACE_SYSCALLS
    needs: tracepoints.available
    capability: tracepoints
    params: {calls: 50}
    scenario: >-
      fork main t1; open e1 tracepoint task=t1 sampled SAMPLE_PERIOD SAMPLE_RAW; map e1; call-getpgid t1; read e1;
      drain e1
  tracepoints.cpus:
    title: Syscalls are counted on the CPU that made them
    method: syscalls-per-cpu
    kconfig: FTRACE_SYSCALLS
    needs: tracepoints.syscalls
    params: {calls: 10}
    scenario: >-
      fork main t1; open e1 tracepoint task=t1 cpu=0; open e2 tracepoint task=t1 cpu=1; call-getpgid t1; read e1;
      read e2; migrate t1 1; call-getpgid t1; read e1; read e2
  tracepoints.spread:
    title: Syscalls that are wrapped, renamed or new have tracepoints too
    method: syscall-spread
    kconfig: FTRACE_SYSCALLS
    needs: tracepoints.syscalls
  tracepoints.sched:
    title: sched_switch and sched_wakeup name the right tasks
    method: sched
    kconfig: EVENT_TRACING
    reveals: true
    needs: tracepoints.available
    capability: tracepoints
    params: {wakeups: 5}
  tracepoints.kprobe:
    title: A kprobe counts each call of its function
    method: dynamic-probe
    kconfig: KPROBE_EVENTS
    needs: tracepoints.available
    params: {pmu: kprobe, calls: 20}
    scenario: fork main t1; open e1 kprobe task=t1; call-getpgid t1; read e1
  tracepoints.kretprobe:
    title: A kretprobe counts each return
    method: dynamic-probe
    kconfig: KPROBE_EVENTS
    needs: tracepoints.kprobe
    params: {pmu: kprobe, at-return: true, calls: 20}
    scenario: fork main t1; open e1 kretprobe task=t1; call-getpgid t1; read e1
  tracepoints.kprobe-offset:
    title: A kprobe can be set within a function
    method: kprobe-offset
    kconfig: KPROBE_EVENTS
    needs: tracepoints.kprobe
    reveals: true
    params: {pmu: kprobe, calls: 1}
  tracepoints.uprobe:
    title: A uprobe counts each call of its function
    method: dynamic-probe
    kconfig: UPROBE_EVENTS
    needs: tracepoints.available
    params: {pmu: uprobe, calls: 20}
    scenario: fork main t1; open e1 uprobe task=t1; call-probed t1; read e1

findings:
  tracepoints.not-built:
    title: The kernel was built without tracepoints
    effect: perf trace, perf sched and events such as syscalls:* do not work.
    fix: Set CONFIG_FTRACE=y and CONFIG_FTRACE_SYSCALLS=y, which select CONFIG_EVENT_TRACING. Before Linux 4.1, also CONFIG_DEBUG_FS=y.
    confirm: grep -e tracefs -e debugfs /proc/filesystems
  tracepoints.not-mounted:
    title: The tracing file system is not mounted
    effect: Tools that do not mount it themselves find no tracepoints. pmucheck tested them in a private mount.
    fix: Add 'tracefs /sys/kernel/tracing tracefs defaults 0 0' to /etc/fstab. Before Linux 4.1, mount debugfs on /sys/kernel/debug.
  tracepoints.denied:
    title: This user may not reach the tracing file system
    effect: Tracepoints were not tested.
    fix: Run as root, with CAP_SYS_ADMIN if it has to be mounted, on a kernel that is not locked down.
    needs-root: true
  tracepoints.miscounted:
    title: A tracepoint's count is wrong
    effect: perf trace and perf stat miss or invent syscalls.
    fix: Look at the architecture's syscall entry code (TIF_SYSCALL_TRACEPOINT) and its syscall table's metadata.
  tracepoints.field-wrong:
    title: A tracepoint's field is wrong
    effect: perf trace, perf script and trace viewers show wrong values.
    fix: Compare the tracepoint's format file with its definition, and look at the architecture's asm/syscall.h.
  tracepoints.child-unfiltered:
    title: A filter does not hold in the children that inherit its event
    effect: perf stat --filter and perf trace -e count what a program's children do wrongly.
    fix: Look at perf_tp_filter_match, which must take the filter of the parent's event.
    explained-by: control.inherit-wrong
  tracepoints.compat-result:
    title: A 32-bit task's failed syscall is traced with a positive result
    effect: perf trace --failure, and filters for negative results, miss the failures of 32-bit programs.
    fix: >-
      Apply commit e30e8d46cf60, "arm64: fix compat syscall return truncation".
    explained-by: tracepoints.field-wrong
  tracepoints.syscall-missing:
    title: Some syscalls have no tracepoint
    effect: perf trace does not decode them, and syscalls:* does not count them.
    fix: >-
      Look at arch_syscall_match_sym_name and NR_syscalls. ARM needs "ARM: 8632/1: ftrace: fix syscall name matching".
    confirm: perf list 'syscalls:*'
  tracepoints.restart-wrong:
    title: A resumed syscall is traced under the wrong number
    effect: perf trace and strace show a stopped and continued sleep as a new one.
    fix: Look at the architecture's restart code. ARM needs commit cf007647475b.
  tracepoints.first-hit-repeated:
    title: A tracepoint's first hit gives samples that are not due
    effect: perf record -F shows that hit several times. With the default period of 1, nothing is wrong.
    fix: >-
      Apply commit afe5960dc208, "trace/trace_event_perf: remove duplicate samples on the first tracepoint event".
    explained-by: tracepoints.miscounted
  tracepoints.probe-miscounted:
    title: A kprobe or a uprobe misses its hits, or has them elsewhere
    effect: Events that perf probe has added give wrong counts.
    fix: See that debugfs' kprobes/enabled is 1. Then look at kprobe_perf_func, uprobe_perf_func and the architecture's probes.
