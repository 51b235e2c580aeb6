format: 1
# In the order in which they run. Tracepoints come early, so that the kernel can close them while
# the others run.
areas: [env, dt, events, counters, irq, tracepoints, samples, breakpoints, symbols, perf-tool]
# The options that turn a check on.
flags: [thorough, find-irq]
