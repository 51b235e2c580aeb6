format: 2
verdicts:
  - subject: Event ioctls and ring buffers
    checks: [control.switching, control]
    works: Events can be controlled as perf_event_open(2) says.
    broken: A part of the control of events is broken. The tools that use that part will go wrong.

# script.h explains the events and the steps. The expected counts are in batches of page faults.
checks:
  control.switching:
    title: An event counts only while it is enabled, and reset clears only the count
    method: script
    needs: env.perf
    params:
      events: switched=disabled steady=plain
      steps: >-
        open work              expect:switched=0,steady=1
        enable:switched work   expect:switched=1,steady=2
        disable:switched work  expect:switched=1,steady=3
        reset:steady           expect:switched=1,steady=0
        enable:switched work   expect:switched=2,steady=1
    scenario: >-
      open e1 page-faults task=main disabled; touch-pages main; read e1; enable e1; touch-pages main; disable e1;
      read e1; touch-pages main; read e1; reset e1; read e1; enable e1; touch-pages main; read e1
  control.modes:
    title: A software event tells user mode from the kernel
    method: script
    needs: control.switching
    params:
      events: user=plain both=both-modes kernel=both-modes+exclude_user
      steps: >-
        open work    expect:user=1,both=1,kernel=0
        kernel-work  expect:user=1,both=2,kernel=1
    scenario: >-
      fork main t1; open e1 page-faults task=t1; open e2 context-switches task=t1;
      open e3 context-switches task=t1 exclude_kernel; open e4 page-faults task=t1 exclude_user sampled; map e4;
      touch-pages t1; read e1; read e2; read e3; drain e4
  control.cpu:
    title: An event that is bound to a CPU counts only there
    method: script
    needs: control.switching
    params:
      events: anywhere=plain bound=on-other-cpu
      steps: >-
        open work  expect:anywhere=1,bound=0
        move work  expect:anywhere=2,bound=1
    scenario: >-
      fork main t1; open e1 page-faults task=t1; open e2 page-faults task=t1 cpu=1; touch-pages t1; read e1; read e2;
      migrate t1 1; touch-pages t1; read e1; read e2
  control.leader:
    title: Members run only with their leader, and go on when it is closed
    method: script
    needs: control.switching
    as-finding: control.group-wrong
    params:
      events: leader=disabled member=member late=member+disabled
      steps: >-
        open work                        expect:leader=0,member=0,late=0
        enable:leader work               expect:leader=1,member=1,late=0
        enable:late disable:member work  expect:leader=2,member=1,late=1
        reset:leader                     expect:leader=0,member=1,late=1
        disable:leader work              expect:leader=0,member=1,late=1
        enable:leader close:member work  expect:leader=1,late=2
    scenario: >-
      fork main t1; open e1 page-faults task=t1 disabled; open e2 page-faults task=t1 leader=e1;
      open e3 page-faults task=t1 leader=e1 disabled; touch-pages t1; read e2; enable e1; touch-pages t1; read e2;
      read e3; enable e3; disable e2; touch-pages t1; read e2; read e3; reset e1; read e1; read e3; disable e1;
      touch-pages t1; read e3; enable e1; close e1; touch-pages t1; read e3
  control.group-flag:
    title: With the group flag, enable, disable and reset reach every member
    method: script
    needs: control.leader
    as-finding: control.group-wrong
    params:
      events: leader=disabled first=member+disabled second=member+disabled
      steps: >-
        open enable-group:leader work           expect:leader=1,first=1,second=1
        disable-group:first enable:leader work  expect:leader=2,first=1,second=1
        reset-group:second                      expect:leader=0,first=0,second=0
    scenario: >-
      fork main t1; open e1 page-faults task=t1 disabled FORMAT_GROUP;
      open e2 page-faults task=t1 leader=e1 disabled; open e3 page-faults task=t1 leader=e1 disabled;
      enable-group e1; touch-pages t1; read e1; disable-group e2; enable e1; touch-pages t1; read e1; reset-group e3;
      read e1
  control.prctl:
    title: prctl turns the events that a task has opened off and on
    method: script
    needs: control.switching
    params:
      events: own=plain childs=of-child
      steps: >-
        fork open prctl-disable work child-work  expect:own=0,childs=0
        prctl-enable work child-work             expect:own=1,childs=1
    scenario: >-
      fork main t1; open e1 page-faults task=main; open e2 page-faults task=t1; prctl-disable; read e1;
      touch-pages main; touch-pages t1; read e1; read e2; prctl-enable; touch-pages main; touch-pages t1; read e1;
      read e2
  control.attach:
    title: An event can be attached to a running process, and outlives it
    method: script
    needs: control.switching
    params:
      events: attached=of-child own=inherit
      steps: >-
        fork child-work open work  expect:attached=0,own=1
        child-work                 expect:attached=1,own=1
        child-work exit            expect:attached=2,own=1
    scenario: >-
      fork main t1; touch-pages t1; open e1 page-faults task=t1; read e1; touch-pages t1; read e1; touch-pages t1;
      exit t1; read e1
  control.inherit:
    title: Threads and children are counted where inherit says so, and ioctls reach them
    method: script
    needs: control.switching
    as-finding: control.inherit-wrong
    params:
      events: inherited=inherit own=plain late=inherit+disabled
      steps: >-
        open thread-work                          expect:inherited=1,own=0,late=0
        fork child-work                           expect:inherited=2,own=0,late=0
        disable:inherited enable:late child-work  expect:inherited=2,own=0,late=1
        reset:late                                expect:inherited=2,own=0,late=0
        enable:inherited child-work exit          expect:inherited=3,own=0,late=1
    scenario: >-
      fork main t1; open e1 page-faults task=t1 inherit; open e2 page-faults task=t1;
      open e3 page-faults task=t1 inherit disabled; thread t1 t2; fork t1 t3; read e1; read e2; touch-pages t2;
      read e1; touch-pages t3; read e1; read e2; read e3; disable e1; enable e3; touch-pages t3; read e1; read e3;
      reset e3; read e3; enable e1; touch-pages t3; exit t3; read e1; read e3
  control.inherit-group:
    title: A child inherits a whole group, which reads as the sum of both
    method: script
    needs: [control.inherit, control.leader]
    since: "4.13"
    as-finding: control.inherit-wrong
    params:
      events: leader=inherit+read-as-group member=member+inherit
      steps: >-
        open work fork child-work  expect:leader=2,member=2
        exit work                  expect:leader=3,member=3
    scenario: >-
      fork main t1; open e1 page-faults task=t1 inherit FORMAT_GROUP; open e2 page-faults task=t1 leader=e1 inherit;
      fork t1 t2; read e1; touch-pages t2; read e1; touch-pages t2; exit t2; read e1
  control.inherit-thread:
    title: With inherit_thread, threads are counted and children are not
    method: script
    needs: control.inherit
    since: "5.13"
    as-finding: control.inherit-wrong
    params:
      events: threads=inherit+inherit_thread
      steps: >-
        open thread-work      expect:threads=1
        fork child-work exit  expect:threads=1
    scenario: >-
      fork main t1; open e1 page-faults task=t1 inherit inherit_thread; thread t1 t2; fork t1 t3; read e1;
      touch-pages t2; read e1; touch-pages t3; read e1
  control.enable-on-exec:
    title: An exec enables the events that wait for it, and no others
    method: script
    needs: control.attach
    as-finding: control.exec-wrong
    params:
      events: waiting=of-child+disabled+enable_on_exec off=of-child+disabled running=of-child
      steps: >-
        fork open child-work                           expect:waiting=0,off=0,running=1
        exec reset:waiting reset:running child-work    expect:waiting=1,off=0,running=1
        disable:waiting exec reset:waiting child-work  expect:waiting=0,off=0
    scenario: >-
      fork main t1; open e1 page-faults task=t1 disabled enable_on_exec; open e2 page-faults task=t1 disabled;
      touch-pages t1; read e1; exec t1; read e1; touch-pages t1; read e1; read e2; disable e1; exec t1;
      touch-pages t1; read e1
  control.remove-on-exec:
    title: An exec removes the events that ask for it
    method: script
    needs: control.attach
    since: "5.13"
    as-finding: control.exec-wrong
    params:
      events: removed=of-child+remove_on_exec kept=of-child
      steps: >-
        fork open child-work exec reset:kept child-work  expect:removed=1,kept=1
    scenario: >-
      fork main t1; open e1 page-faults task=t1 remove_on_exec; open e2 page-faults task=t1; exec t1; read e1;
      read e2; touch-pages t1; read e1; read e2
  control.cgroup:
    title: An event of a cgroup counts its tasks, and those of the cgroups below it
    method: cgroup-count
    needs: control.switching
    kconfig: CGROUP_PERF
    uses: cgroup
    reveals: true
    scenario: >-
      fork main t1; open e1 page-faults cgroup=outer cpu=0; open e2 page-faults cgroup=inner cpu=0; touch-pages t1;
      read e1; enter-cgroup t1 outer; touch-pages t1; read e1; read e2; enter-cgroup t1 inner; touch-pages t1;
      read e1; read e2
  # Not for page faults or tracepoints: Linux lets those run out one more old period.
  control.period:
    title: A new period takes effect at once on the timer
    method: new-period
    needs: samples.records
    params: {event: cpu-clock, period: 250000}
    scenario: >-
      fork main t1; open e1 cpu-clock task=t1 sampled; map e1; set-period e1 1; spin-long t1; drain e1;
      set-period e1 2; spin-long t1; drain e1
  control.period-pmu:
    title: A new period takes effect at once on the PMU
    method: new-period
    scope: cluster
    needs: [control.period, irq.delivery]
    params: {event: cycles, period: 1000000}
    scenario: >-
      fork main t1; open e1 cycles task=t1 sampled; map e1; set-period e1 1; spin-long t1; drain e1; set-period e1 2;
      spin-long t1; drain e1
  control.signals:
    title: Each overflow sends a signal, even without a ring
    method: overflow-signals
    needs: [control.switching, samples.wrap]
    scenario: >-
      fork main t1; open e1 page-faults task=t1 sampled wakeup O_ASYNC; touch-pages t1; take-signals e1; map e1;
      touch-pages t1; take-signals e1
  control.refresh:
    title: Refresh allows so many overflows, and then stops the event
    method: overflow-signals
    needs: control.signals
    as-finding: control.refresh-wrong
    params: {refresh: 2}
    scenario: >-
      fork main t1; open e1 tracepoint task=t1 sampled SAMPLE_PERIOD disabled; map e1; refresh e1 2; refresh e1 2;
      call-getpgid t1; drain e1; read e1; call-getpgid t1; read e1
  control.sigtrap:
    title: With sigtrap, each overflow sends a SIGTRAP that carries the event's data
    method: overflow-signals
    needs: [control.switching, samples.wrap]
    since: "5.13"
    as-finding: control.sigtrap-wrong
    params: {sigtrap: true}
  control.poll:
    title: A reader is woken after so many samples
    method: reader-wakeups
    needs: [control.attach, samples.wrap]
    scenario: fork main t1; open e1 page-faults task=t1 sampled wakeup epoll; map e1; touch-pages t1; poll e1
  control.watermark:
    title: A reader is woken after so many bytes
    method: reader-wakeups
    needs: control.poll
    params: {watermark: true}
    scenario: fork main t1; open e1 page-faults task=t1 sampled watermark epoll; map e1; touch-pages t1; poll e1
  control.hang-up:
    title: A reader is told when the task and all its descendants have exited
    method: hang-up
    needs: [control.poll, control.inherit]
    scenario: >-
      fork main t1; open e1 dummy task=t1 cpu=0 inherit; open e2 dummy task=t1; map e1; fork t1 t2; exit t1; poll e1;
      exit t2; poll e1
  control.pause:
    title: A paused ring takes nothing, and then tells what it missed
    method: paused-ring
    needs: [control.switching, samples.lost]
    since: "4.7"
    scenario: >-
      fork main t1; open e1 dummy task=t1 comm; map e1; pause e1; rename t1; drain e1; resume e1; rename t1;
      drain e1
  control.overwrite:
    title: A read-only ring keeps the newest samples
    method: overwritten-ring
    needs: [control.switching, samples.wrap]
  control.backward:
    title: A backward ring has them from the newest on
    method: overwritten-ring
    needs: control.overwrite
    since: "4.7"
    params: {backward: true}
    scenario: fork main t1; open e1 page-faults task=t1 sampled write_backward; map e1; touch-pages t1; drain e1
  control.page:
    title: A ring's first page has the event's count and times
    method: control-page
    needs: control.switching
    scenario: >-
      fork main t1; open e1 page-faults task=t1 cpu=0; open e2 task-clock task=t1 cpu=1; map e1; touch-pages t1;
      spin-long t1; spin t1; read-page e1; map e2; read-page e2
  control.refusals:
    title: Bad requests are refused, each with its errno
    method: refusals
    needs: env.perf
    scenario: >-
      open e1 page-faults task=main; misuse e1 0; misuse e1 7; misuse e1 9; refresh e1 1; set-period e1 2;
      set-filter e1 0; map e1; open e2 page-faults task=main use_clockid; redirect e2 e1;
      open e3 page-faults task=main cpu=0; redirect e3 e1; open e4 page-faults task=main write_backward;
      redirect e4 e1; open e5 page-faults task=main inherit; map e5
  control.permissions:
    title: A plain user gets no more than perf_event_paranoid allows
    method: permissions
    needs: env.perf

findings:
  control.miscounted:
    title: An event counts when it should not, or not when it should
    effect: Tools that measure a part of a program, or another process, get wrong counts.
    fix: In kernel/events/core.c, follow the last steps that the message names.
  control.group-wrong:
    title: Enable, disable or reset does the wrong thing to a group
    effect: Programs that measure themselves with a group get zeros or stale counts from its members.
    fix: Look at perf_event_for_each and group_sched_in. Commit 724b6daa13e1 once fixed the group flag.
  control.inherit-wrong:
    title: Threads and children are counted wrongly
    effect: perf stat is wrong for programs that start threads or fork.
    fix: Look at inherit_event, sync_child_event and perf_event_for_each_child.
    confirm: perf stat -e page-faults sh -c 'ls; ls'
    explained-by: counters.count-lost
  control.exec-wrong:
    title: An exec does the wrong thing to its task's events
    effect: perf stat counts its own start-up or nothing, or an event follows into a program that it should not.
    fix: Look at perf_event_enable_on_exec and perf_event_remove_on_exec.
  control.cgroup-wrong:
    title: An event of a cgroup counts the wrong tasks
    effect: perf stat -G and perf record -G give wrong figures for containers.
    fix: Look at perf_cgroup_match and perf_cgroup_switch.
  control.period-ignored:
    title: A new period does not take effect at once
    effect: Tools that change an event's period as they run, such as rr, lose samples or get too many.
    fix: Look at __perf_event_period, and at the driver's start. Commit bad7192b842c once fixed this.
  control.signal-wrong:
    title: Overflows do not send their signals
    effect: Profilers that work by signals, such as PAPI's and gperftools', get no samples or wrong ones.
    fix: Look at __perf_event_overflow and perf_event_wakeup. Commit f506b3dc0ec4 once fixed signals without a ring.
  control.refresh-wrong:
    title: The limit of PERF_EVENT_IOC_REFRESH does not work
    effect: Profilers that ask for one overflow at a time get a flood, or stop.
    fix: Look at event_limit in __perf_event_overflow and _perf_event_refresh.
  control.sigtrap-wrong:
    title: Overflows do not send their SIGTRAP
    effect: Tools that use synchronous signals, such as watchpoint-based sanitizers, miss their events.
    fix: Look at perf_sigtrap and its callers.
  control.wakeup-wrong:
    title: A ring's reader is woken at the wrong time, or never
    effect: perf record loses samples once its ring is full, or wastes the CPU.
    fix: Look at perf_output_begin, perf_output_wakeup and perf_poll.
  control.no-hang-up:
    title: A ring's reader is told wrongly when its tasks have exited
    effect: perf record -p PID does not end with that process, or ends while its children still run.
    fix: Look at is_event_hup, and at the wake-up in perf_event_exit_event.
    confirm: sleep 1 & perf record -p $!
  control.pause-wrong:
    title: Pausing a ring does not work
    effect: perf record --overwrite reads a ring that is changing, or is not told of gaps.
    fix: Look at rb_toggle_paused and __perf_output_begin.
  control.overwrite-wrong:
    title: A ring that is overwritten does not keep the newest samples
    effect: Flight recorders (perf record --overwrite) show old samples, or nonsense.
    fix: Look at __perf_output_begin.
  control.page-wrong:
    title: A ring's first page disagrees with its event
    effect: Programs that read their counters without a syscall get wrong counts or times.
    fix: Look at perf_event_update_userpage.
  control.not-refused:
    title: A bad request is not refused as the manual says
    effect: Tools find out what a kernel can do by its refusals, and will use what is not there.
    fix: Look at perf_copy_attr, perf_event_open and _perf_ioctl.
  control.unguarded:
    title: A plain user can watch what perf_event_paranoid forbids
    effect: Any user can learn what other users' programs, or the kernel, are doing.
    fix: Look at perf_allow_kernel, perf_allow_cpu and the ptrace check in perf_event_open.
    confirm: su nobody -s /bin/sh -c 'perf stat -a -e page-faults true'
  control.compat-ioctl:
    title: A 32-bit program cannot use the ioctls that take a pointer
    effect: A 32-bit perf cannot set filters or move breakpoints on this 64-bit kernel.
    fix: Look at perf_compat_ioctl. Commit b3f207855f57 fixed filters and ids.
