format: 2
verdicts:
  - subject: Scheduling of events
    checks: [scheduling.times, scheduling]
    works: Events are scheduled and timed correctly.
    broken: Events are scheduled or timed wrongly, so some of perf stat's figures mislead.

checks:
  scheduling.times:
    title: An event's times and the software clocks run only while its task does
    method: event-times
    needs: control.switching
    scenario: >-
      fork main t1; open e1 task-clock task=t1 FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING;
      open e2 cpu-clock task=t1 FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING; spin-long t1; read e1; read e2;
      spin-long main; read e1; read e2
  scheduling.times-cpu-wide:
    title: For a whole CPU, they run while it is idle too
    method: event-times
    needs: scheduling.times
    params: {cpu-wide: true}
    scenario: >-
      open e1 cpu-clock cpu=0 FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING; sleep main; read e1;
      spin-long main; read e1
  scheduling.inherited-times:
    title: A child's enabled and running times are added to its parent's
    method: inherited-times
    needs: [scheduling.times, control.inherit]
    scenario: >-
      fork main t1; open e1 page-faults task=t1 inherit FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING;
      open e2 page-faults task=t1 cpu=1 inherit FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING;
      open e3 dummy task=t1; fork t1 t2; spin-long t2; exit t2; read e1; read e2
  scheduling.software:
    title: Switches, migrations and faults are counted as the kernel accounts them
    method: software-counts
    needs: control.switching
    scenario: >-
      fork main t1; open e1 context-switches task=t1; open e2 cpu-migrations task=t1; open e3 page-faults task=t1;
      touch-pages t1; migrate t1 1; read e1; read e2; read e3
  scheduling.pinned:
    title: Too many events take turns, and a pinned one keeps its counter
    method: pinned
    scope: cluster
    needs: [scheduling.times, counters.slots, events.counters]
    params: {event: instructions}
    scenario: >-
      fork main t1; fill-counters t1;
      open e1 instructions task=t1 pinned FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING;
      open e2 instructions task=t1 FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING; spin-long t1; read e1;
      read e2
  scheduling.exclusive:
    title: Exclusive events take turns, and never run together
    method: exclusive
    scope: cluster
    needs: scheduling.pinned
    params: {event: instructions}
    scenario: >-
      fork main t1; open e1 instructions task=t1 exclusive FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING;
      open e2 instructions task=t1 exclusive FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING; spin-long t1;
      read e1; read e2
  scheduling.live-reads:
    title: A running group reads fresh, from its own CPU and from another
    method: live-reads
    scope: cluster
    needs: [counters.slots, counters.group]
    params: {event: instructions, rounds: 20000}
    scenario: >-
      open e1 instructions task=main FORMAT_GROUP; open e2 instructions task=main leader=e1; spin main; read e1;
      spin main; read e1

findings:
  scheduling.times-wrong:
    title: An event's enabled or running time is wrong
    effect: perf stat's task-clock, and every count that it scales, are wrong.
    fix: Look at __perf_update_times and update_context_time.
    confirm: perf stat -v -e task-clock sleep 1
  scheduling.child-time-lost:
    title: An inherited event loses enabled time when its child exits
    effect: Scaled counts are too low where an event is off the PMU at the exit, as on big.LITTLE.
    fix: >-
      The child's times must be brought up to date before sync_child_event adds them to its
      parent's, as commit a3c3c66670ce did. In Linux 7.2, perf_event_exit_event adds them first.
    explained-by: scheduling.times-wrong
  scheduling.software-wrong:
    title: A software event's count is wrong
    effect: perf stat's figure for it misleads.
    fix: Look at that event's perf_sw_event call, in the scheduler or the fault handler.
    confirm: perf stat -e cs,migrations,minor-faults,major-faults sleep 1
  scheduling.no-rotation:
    title: Events that do not all fit do not take turns
    effect: With more events than counters, perf stat shows <not counted> for some, or does not scale them.
    fix: Look at perf_rotate_context, and at the timer that calls it (perf_event_mux_interval_ms).
    confirm: perf stat -ddd timeout 1 yes >/dev/null
  scheduling.pinned-wrong:
    title: A pinned event does not keep its counter, or does not say that it has none
    effect: Events with :D have gaps that nothing tells of.
    fix: Look at merge_sched_in and ctx_resched.
    explained-by: scheduling.no-rotation
  scheduling.exclusive-wrong:
    title: Exclusive events do not take turns
    effect: Of several events with :e, one counts all the time and the others never, or all count at once.
    fix: Look at group_can_go_on and merge_sched_in. Commit 2714c3962f30 once fixed their rotation.
  scheduling.stale-read:
    title: Reading a running event gives an old count
    effect: perf stat -I and programs that measure themselves see counts that stand still, and then jump.
    fix: Look at perf_event_read and __perf_event_read, and at the driver's read.
