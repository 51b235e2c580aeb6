format: 1
# In the order in which they run. Tracepoints come early, so that the kernel can close them while
# the others run.
areas: [env, dt, acpi, kconfig, recording, program, events, counters, irq, tracepoints, samples, records, control, scheduling, uncore, breakpoints, symbols, conformance, perf-tool, hotplug]
# The options that turn a check on.
flags: [thorough, find-irq, hotplug, sysctls, sweep, event-table]
