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
  tracepoints.syscalls:
    title: N open syscalls count N, with the right arguments and results
    method: syscalls
    kconfig: FTRACE_SYSCALLS
    needs: tracepoints.available
    capability: tracepoints
    params: {calls: 50}
  tracepoints.cpus:
    title: Syscalls are counted on the CPU that made them
    method: syscalls-per-cpu
    kconfig: FTRACE_SYSCALLS
    needs: tracepoints.syscalls
    params: {calls: 10}
  tracepoints.sched:
    title: sched_switch and sched_wakeup name the right tasks
    method: sched
    kconfig: EVENT_TRACING
    reveals: true
    needs: tracepoints.available
    capability: tracepoints
    params: {wakeups: 5}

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
  tracepoints.miscounted:
    title: A tracepoint's count is wrong
    effect: perf trace and perf stat miss or invent syscalls.
    fix: Look at the architecture's syscall entry code (TIF_SYSCALL_TRACEPOINT) and its syscall table's metadata.
  tracepoints.field-wrong:
    title: A tracepoint's field is wrong
    effect: perf trace, perf script and trace viewers show wrong values.
    fix: Compare the tracepoint's format file with its definition, and look at the architecture's asm/syscall.h.
