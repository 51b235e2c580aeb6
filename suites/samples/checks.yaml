format: 2
verdicts:
  - subject: Timer sampling (perf record -e cpu-clock)
    checks: [samples.records, samples.mmap2, samples.wrap, samples.lost, samples.clock, samples.frequency, samples.attribution, samples.callchain, samples.throttle]
    works: Sampling on the timer (perf record -e cpu-clock) works.
    broken: Sampling on the timer (perf record -e cpu-clock) gives wrong profiles.

checks:
  samples.records:
    title: The records of a known child are whole, ordered and its own
    method: records
    needs: env.perf
    params: {event: cpu-clock, period: 1000000}
  samples.mmap2:
    title: MMAP2 and comm_exec records describe the child's program
    method: records
    needs: samples.records
    since: "3.16"
    params: {event: cpu-clock, period: 1000000, mmap2: true}
  samples.wrap:
    title: Records that cross the ring's end come out whole
    method: ring-wrap
    needs: env.perf
    params: {pages: 512, drain-every: 16}
  samples.lost:
    title: Samples and LOST records add up when the ring is full
    method: ring-lost
    needs: samples.wrap
    params: {pages: 512, drain-every: 0}
  samples.clock:
    title: The software clocks sample at their period
    method: period
    needs: samples.records
    params: {event: task-clock, period: 1000000, samples: 30, slowdowns: 1 8 64}
    limits: {percent: 10}
  samples.frequency:
    title: Frequency mode gives the asked rate on the timer
    method: period
    needs: samples.records
    params: {event: cpu-clock, frequency: 1000, samples: 30, slowdowns: 1 8 64}
    limits: {percent: 10}
  samples.attribution:
    title: A workload of 60, 30 and 10 percent is profiled so on the timer
    method: attribution
    needs: samples.records
    seconds: 60
    params: {event: cpu-clock, period: 250000, samples: 800, depth: 3}
    # A healthy machine strays beyond five standard deviations once in 600,000 runs.
    limits: {sigmas: 5}
  samples.callchain:
    title: Call chains have the depth that the workload has
    method: callchain
    needs: samples.records
    params: {event: cpu-clock, period: 500000, samples: 30, depth: 8}
  samples.throttle:
    title: Each THROTTLE record is followed by its UNTHROTTLE
    method: throttle
    needs: samples.records
    flag: thorough
    seconds: 120
    params: {event: cpu-clock, period: 10000, samples: 20000}
  samples.hw-records:
    title: The records of a known child are whole, ordered and its own, with cycles
    method: records
    reveals: true
    scope: cluster
    needs: [samples.records, irq.delivery]
    params: {event: cycles, period: 1000000}
  samples.hw-frequency:
    title: Frequency mode finds the period for the asked rate, with cycles
    method: period
    reveals: true
    scope: cluster
    needs: samples.hw-records
    params: {event: cycles, frequency: 1000, samples: 120, slowdowns: 1}
    # The kernel steers the period by the rate that it sees, while the CPU's clock may change.
    limits: {percent: 50}
  samples.hw-attribution:
    title: A workload of 60, 30 and 10 percent is profiled so with cycles
    method: attribution
    reveals: true
    scope: cluster
    needs: samples.hw-records
    seconds: 60
    params: {event: cycles, period: 400009, samples: 800, depth: 3}
    limits: {sigmas: 5}

findings:
  samples.malformed:
    title: The ring holds a record that cannot be read
    effect: perf report stops with an error, or shows nonsense.
    fix: Look for vendor changes to kernel/events. On a CPU with aliasing caches, check CONFIG_PERF_USE_VMALLOC.
  samples.none:
    title: An event gave no samples
    effect: perf record captures nothing.
    fix: For the timer, check the clock event device in /proc/timer_list. For cycles, run the irq checks.
  samples.record-missing:
    title: A record about the task is missing or wrong
    effect: perf report cannot name the program or its functions.
    fix: Look for vendor changes to the perf hooks in exec, mmap, fork and exit.
  samples.field-wrong:
    title: A field of a sample is wrong
    effect: perf report gives samples to the wrong task, CPU or address.
    fix: Look for vendor changes to perf_prepare_sample and the architecture's perf_callchain and perf_regs.
  samples.out-of-order:
    title: Time runs backwards between records of one CPU
    effect: perf report and trace viewers put events in the wrong order.
    fix: Check the board's sched_clock source, and its wrap time in dmesg.
  samples.unaccounted:
    title: Samples were dropped without a word
    effect: A profile has gaps that perf cannot warn of.
    fix: Look for vendor changes to kernel/events/ring_buffer.c.
  samples.period-wrong:
    title: Samples do not come at the asked rate
    effect: Times worked out from sample counts are wrong.
    fix: Check the clock event device and its rate in the device tree (clock-frequency).
  samples.coarse-clock:
    title: The timer samples only once a tick
    effect: perf record -e cpu-clock takes far fewer samples than asked.
    fix: Set CONFIG_HIGH_RES_TIMERS=y.
  samples.too-few:
    title: There were too few samples to judge
    fix: Raise kernel.perf_event_max_sample_rate, and run again on an idle machine.
  samples.misattributed:
    title: The profile does not match where the time went
    effect: perf report blames the wrong functions.
    fix: Check that the interrupt is not delayed or shared, and that the handler passes on the interrupted registers.
  samples.callchain-wrong:
    title: Call chains are cut short or wrong
    effect: perf record -g and flame graphs show wrong callers.
    fix: Check kernel.perf_event_max_stack, and the architecture's perf_callchain_user.
  samples.throttle-unpaired:
    title: Throttling is not reported in pairs
    effect: An event may stay throttled, and its profile end early.
    fix: Look at perf_event_task_tick, and whether the tick runs on this CPU (nohz_full).
