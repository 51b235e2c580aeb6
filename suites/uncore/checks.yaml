format: 2
verdicts:
  - subject: The other PMUs
    checks: [uncore.events, uncore]
    works: The other PMUs' events open, and their clocks move.
    broken: A PMU besides the cores' own does not count.

checks:
  uncore.registered:
    title: Each other PMU in the tree has registered
    method: uncore-registered
    needs: env.perf
  uncore.events:
    title: The other PMUs' events open, and their clocks move
    method: uncore-events
    needs: env.perf
    params: {rounds: 20000}
  uncore.sweep:
    title: Tells which of the other PMUs' events count
    method: uncore-events
    needs: env.perf
    flag: sweep
    seconds: 900
    params: {rounds: 20000, every-event: 1}

findings:
  uncore.not-registered:
    title: The tree has a PMU that the kernel has not registered
    effect: perf cannot count its events. The cores' own PMU is not affected.
    fix: Look for its driver's messages in dmesg.
    confirm: ls /sys/bus/event_source/devices
  uncore.event-refused:
    title: A PMU refuses an event that it lists
    effect: perf stat -a shows <not supported> for it.
    fix: Look at the driver's event_init. The event may need a further term, or another user may hold the PMU.
  uncore.clock-stopped:
    title: A PMU's clock does not move
    effect: Its other events probably read 0 too.
    fix: Check that the block is powered and clocked, and that the firmware allows non-invasive debug of it (NIDEN). In a virtual machine, suspect the hypervisor.
