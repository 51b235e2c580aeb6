format: 2
verdicts:
  - subject: CPU hotplug
    checks: [hotplug.cycle, hotplug]
    works: perf still works on a CPU that has been offline.
    broken: perf does not work as before on a CPU that has been offline, as after a suspend.

# Each needs its twin from before the cycle, so that only a change is blamed on it.
checks:
  hotplug.cycle:
    title: The CPU goes offline and comes back
    method: hotplug-cycle
    scope: cpu
    flag: hotplug
    needs: control.switching
    kconfig: HOTPLUG_CPU
    restores: /sys/devices/system/cpu/cpu{cpu}/online
    params: {milliseconds: 10}
  hotplug.counting:
    title: Afterwards, its instructions are counted as before
    method: slope
    scope: cpu
    flag: hotplug
    needs: [counters.instructions, hotplug.cycle]
    as-finding: hotplug.counting-lost
    params: {measure: instructions, workloads: spin, rounds: 100000, repeats: 7}
  hotplug.interrupts:
    title: Afterwards, its overflows give samples as before
    method: delivery
    scope: cpu
    flag: hotplug
    needs: [irq.delivery, hotplug.cycle, hotplug.counting]
    as-finding: hotplug.interrupts-lost
    params: {event: cycles, period: 1000000, overflows: 40}
    limits: {percent: 10}
  hotplug.breakpoints:
    title: Afterwards, a breakpoint fires there as before
    method: breakpoint-fires
    scope: cpu
    flag: hotplug
    needs: [breakpoints.fires, hotplug.cycle]
    as-finding: hotplug.breakpoints-lost
    on-timeout: hotplug.breakpoints-lost
    seconds: 5
    params: {kind: execute, hits: 1}

findings:
  hotplug.stays-offline:
    title: A CPU does not come back online
    effect: The machine has a CPU less until it boots again.
    fix: Look in dmesg for the hotplug state that failed, and at the CPU's enable-method in the tree.
    confirm: cat /sys/devices/system/cpu/cpu{cpu}/online
  hotplug.counting-lost:
    title: A CPU that has been offline no longer counts correctly
    effect: After a suspend or a hotplug, perf stat is wrong on that CPU.
    fix: Look at the reset in the PMU driver's starting_cpu, and at what the firmware restores when it powers a core up.
    confirm: chcpu -d {cpu}; chcpu -e {cpu}; perf stat -e instructions taskset -c {cpu} true
  hotplug.interrupts-lost:
    title: A CPU that has been offline no longer gets its PMU's interrupts
    effect: After a suspend or a hotplug, perf record has no hardware samples from that CPU.
    fix: The driver must enable the line, and give it back to its CPU, when that comes online. On ARM, commit c09adab01e4a did the former.
    confirm: chcpu -d {cpu}; chcpu -e {cpu}; perf record -e cycles taskset -c {cpu} timeout 1 yes >/dev/null
  hotplug.breakpoints-lost:
    title: Breakpoints no longer fire on a CPU that has been offline
    effect: After a suspend or a hotplug, perf's mem:ADDRESS events and gdb's hbreak miss that CPU.
    fix: Look at how the architecture's hw_breakpoint code resets the debug unit of a CPU that comes online.
