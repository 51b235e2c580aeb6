# This area has no checks of its own. `pmucheck program` states these findings, in review.cpp.
format: 2
findings:
  program.not-sampled:
    title: The program cannot be sampled
    fix: >-
      A user may sample their own programs where kernel.perf_event_paranoid is at most 2. A container's seccomp
      filter may forbid it all the same.
    confirm: pmucheck --only env.perf
  program.too-short:
    title: The program ran too briefly in user mode to tell
    fix: Give it more work, or run it in a loop. If it has gone into the background, name that process with --pid.
  program.outermost-unknown:
    title: It cannot be told whether the stacks are whole
    fix: Try again with a copy that has its symbols.
  program.no-frame-pointers:
    title: Code without frame pointers breaks the stacks
    effect: With perf record -g, the flame graph is flat, or full of [unknown].
    fix: Build it with -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer, or record with --call-graph dwarf.
  program.frame-layout:
    title: The kernel cannot follow this code's frames
    effect: >-
      With perf record -g, the flame graph is flat. On 32-bit ARM the kernel follows only APCS frames in ARM code,
      which neither Thumb code nor -fno-omit-frame-pointer alone gives.
    fix: Build it with GCC's -marm -mapcs-frame -fno-omit-frame-pointer, or record with --call-graph dwarf.
  program.stripped:
    title: A file has no symbols
    effect: perf shows addresses or [unknown] in place of its functions.
    fix: Install its debug package, or profile a copy that is not stripped.
  program.jit-unnamed:
    title: Generated code has no names
    effect: perf shows addresses or [unknown] in place of those functions.
    fix: >-
      Have the runtime write its map: node --perf-basic-prof, python -X perf, DOTNET_PerfMapEnabled=1, or
      java -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit.
  program.no-unwind-tables:
    title: A file has no unwind tables
    effect: With --call-graph dwarf too, the stacks break off there.
    fix: Build it with -fasynchronous-unwind-tables -g.
  program.stack-too-deep:
    title: The stacks are deeper than a dump
    effect: With --call-graph dwarf, they lose their outer frames.
    fix: Record with the advised size. Beyond 65528 bytes, only frame pointers help.
  program.chain-too-long:
    title: The stacks have more frames than perf keeps
    effect: They lose their outer frames, so they start in mid-air in the flame graph.
    fix: Raise the sysctl kernel.perf_event_max_stack before recording.
  program.perf-refuses:
    title: This machine's perf does not take the advised command
    fix: Run 'pmucheck --only perf-tool', which says what is wrong with that perf.
