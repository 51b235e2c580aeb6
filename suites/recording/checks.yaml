# This area has no checks of its own. `pmucheck recording` states these findings, in review.cpp.
format: 2
findings:
  recording.damaged:
    title: The file is damaged
    effect: Only what lies before that place has been judged.
    fix: Copy it again as a binary file, and see that no disk was full.
  recording.unfinished:
    title: perf did not finish the file
    effect: The end of the run is missing, and so are the build ids. perf report may refuse the file.
    fix: Record again, and end perf with Ctrl-C or SIGINT, not SIGKILL. Wait until it says that it has written the file.
  recording.too-few-samples:
    title: There are too few samples to trust
    effect: The profile says nothing of where the time went.
    fix: Record for longer, or at a higher rate with -F. If the run was long enough, the PMU's interrupt may not arrive.
    confirm: pmucheck --only irq
  recording.lost:
    title: Records were lost
    effect: The busiest moments lack samples, so their share is too low. A lost mapping leaves samples without names.
    fix: Give perf a larger ring with -m, a lower rate with -F, or smaller stack dumps. Write to a faster disk.
    confirm: pmucheck --only samples.lost
  recording.throttled:
    title: The kernel held sampling back
    effect: Until each next tick nothing was sampled, so the hottest code has too small a share.
    fix: Record with -F below the sysctl kernel.perf_event_max_sample_rate, or with a longer period.
    confirm: pmucheck --thorough --only samples.throttle
  recording.timer-fallback:
    title: The timer has stood in for the PMU
    effect: The profile shows time, which is right for user code. Kernel code that runs with interrupts off is missing.
    fix: Ask for -e cpu-clock if that is enough. Otherwise run pmucheck on that machine, to learn why it has no PMU.
    confirm: pmucheck --only env --only counters.alive
  recording.split-by-pmu:
    title: Each kind of core has a profile of its own
    effect: perf report shows one at a time, so each looks like the whole run.
    fix: Look at each, or record with -e cpu-clock for a single profile.
  recording.cpu-silent:
    title: A CPU worked, but gave no samples
    effect: All that ran there is missing from the profile.
    fix: Record with -e cpu-clock, or with an event for each kind of core. That CPU's PMU interrupt may be miswired.
    confirm: pmucheck --only irq
  recording.broken-stacks:
    title: The call chains are broken
    effect: The functions' own shares are right, but the flame graph is flat, or full of [unknown].
    fix: Record with --call-graph dwarf, or build the program and its libraries with -fno-omit-frame-pointer.
    confirm: pmucheck program -- COMMAND
  recording.stack-dump-empty:
    title: The stack dumps are empty
    effect: The functions' own shares are right, but no caller can be found.
    fix: Record with --call-graph fp, or use a newer kernel. This one does not copy the user's stack in an interrupt.
    confirm: pmucheck --only samples.stack-wrong
  recording.stack-dump-full:
    title: The stack dumps are too small
    effect: Deep stacks lose their outer frames, so they start in mid-air in the flame graph.
    fix: Record with larger dumps, up to --call-graph dwarf,65528, and a lower rate to make up for those.
    confirm: pmucheck program -- COMMAND
