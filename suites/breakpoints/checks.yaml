format: 2
verdicts:
  - subject: Hardware breakpoints
    checks: [breakpoints.count, breakpoints]
    works: Hardware breakpoints work.
    broken: Hardware breakpoints do not work as they should.

checks:
  breakpoints.fires:
    title: An execute breakpoint fires at all
    method: breakpoint-fires
    kconfig: HAVE_HW_BREAKPOINT
    needs: env.perf
    capability: breakpoints
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: execute, hits: 1}
  breakpoints.each-cpu:
    title: An execute breakpoint fires on this CPU too
    method: breakpoint-fires
    kconfig: HAVE_HW_BREAKPOINT
    scope: cpu
    needs: breakpoints.fires
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: execute, hits: 1}
  breakpoints.count:
    title: Every hit is counted, and nothing else
    method: breakpoint-count
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.fires
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: execute, hits: 200}
  breakpoints.overflow:
    title: 10,000 hits at period 100 give 100 samples
    method: breakpoint-count
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.count
    on-timeout: breakpoints.hangs
    seconds: 60
    params: {kind: execute, hits: 10000, period: 100}
  breakpoints.signal:
    title: Each overflow sends a signal
    method: breakpoint-signal
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.count
    on-timeout: breakpoints.hangs
    seconds: 5
    # On ARM a signal for every hit would return onto the hit for ever.
    params: {kind: execute, hits: 500, period: 100}
  breakpoints.thumb:
    title: A breakpoint on a Thumb instruction counts every hit
    method: breakpoint-count
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.count
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: thumb, hits: 200}
  breakpoints.watch-rw:
    title: A read-write watchpoint counts loads and stores
    method: breakpoint-count
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.count
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: read-write, hits: 100}
    scenario: >-
      fork main t1; open e1 watchpoint task=t1 sampled SAMPLE_ADDR; map e1; write-watched t1; read e1; drain e1
  breakpoints.watch-write:
    title: A write watchpoint counts stores alone
    method: breakpoint-count
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.watch-rw
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: write, hits: 100}
  breakpoints.watch-read:
    title: A read watchpoint counts loads alone
    method: breakpoint-count
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.watch-rw
    on-timeout: breakpoints.hangs
    seconds: 5
    params: {kind: read, hits: 100}
  breakpoints.ranges:
    title: A watchpoint of any length and offset is refused, or watches just its bytes
    method: watched-ranges
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.watch-rw
    on-timeout: breakpoints.hangs
    seconds: 5
  breakpoints.slots:
    title: Every slot fires, the next is refused, and closing frees them
    method: breakpoint-slots
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.fires
    on-timeout: breakpoints.hangs
    seconds: 5
  breakpoints.sharing:
    title: Tasks and CPUs share the slots, and a changed watchpoint keeps just one
    method: slot-sharing
    flag: thorough
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.slots
    since: "5.10"
  breakpoints.modify:
    title: A breakpoint can be moved to another address
    method: breakpoint-modify
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.count
    on-timeout: breakpoints.hangs
    seconds: 5
    since: "4.17"
    params: {hits: 50}
    scenario: >-
      fork main t1; open e1 watchpoint task=t1; write-watched t1; read e1; move-watchpoint e1; write-watched t1;
      read e1
  breakpoints.modify-inherited:
    title: It moves in the children that have inherited it too
    method: breakpoint-modify
    kconfig: HAVE_HW_BREAKPOINT
    needs: breakpoints.modify
    on-timeout: breakpoints.hangs
    seconds: 5
    as-finding: breakpoints.child-unmoved
    params: {hits: 50, in-child: true}
    scenario: >-
      fork main t1; open e1 watchpoint task=t1 inherit; open e2 dummy task=t1; fork t1 t2; move-watchpoint e1;
      write-watched t2; read e1
  breakpoints.changes:
    title: It moves while it is disabled too, and a refused move changes nothing
    method: breakpoint-changes
    kconfig: HAVE_HW_BREAKPOINT
    flag: thorough
    needs: breakpoints.fires
    on-timeout: breakpoints.hangs
    seconds: 5
    since: "4.19"

findings:
  breakpoints.unsupported:
    title: The kernel offers no hardware breakpoints
    effect: perf's mem:ADDRESS events and gdb's hbreak and watch fail.
    fix: Look for 'hw-breakpoint' in dmesg. The core's debug unit must be powered and in monitor mode, and the kernel needs CONFIG_HAVE_HW_BREAKPOINT.
    confirm: dmesg | grep hw-breakpoint
  breakpoints.silent:
    title: A breakpoint opens, but never fires
    effect: perf's mem:ADDRESS events count 0, and gdb's hbreak and watch never stop.
    fix: >-
      On ARMv7 with Linux 4.19 to 5.2, first see that the kernel has commit 310aa0a25b33, as 4.19.80 does; without it, the kernel
      may arm a wrong address. Otherwise invasive debug is probably off. Where Linux runs in the secure state it needs SPIDEN as well
      as DBGEN, which fuses or the boot loader set.
  breakpoints.fires-once:
    title: A breakpoint fires once, and never again
    effect: perf's mem:ADDRESS events count 1.
    fix: ARMv7 Linux steps over a hit with a mismatch breakpoint. Check that the core, or the emulator, has them.
  breakpoints.hangs:
    title: A breakpoint keeps its task on one instruction for ever
    effect: A program hangs when it reaches a breakpoint of perf's.
    fix: Detach any JTAG debugger, which may halt the core at a hit. The architecture's handler must step over each hit. On ARMv7, kernels from about 4.7 need commit a506bd575629 for that.
  breakpoints.miscounted:
    title: Hits, samples or signals are miscounted
    effect: perf's mem:ADDRESS events give wrong figures.
    fix: Look at the architecture's hw_breakpoint handler. In a virtual machine, suspect the hypervisor.
    explained-by: control.signal-wrong
  breakpoints.child-unmoved:
    title: An inherited breakpoint does not follow its parent's
    effect: Tools that move a breakpoint in all of a program's threads miss hits in most of them.
    fix: Look at the walk over child_list in perf_event_modify_attr.
    explained-by: control.inherit-wrong
  breakpoints.range-wrong:
    title: A watchpoint does not watch the bytes that it was given
    effect: perf's mem:ADDRESS/LENGTH events and gdb's watch miss accesses, or report others.
    fix: Look at how the architecture's hw_breakpoint_arch_parse turns length and offset into a byte mask.
  breakpoints.range-cut:
    title: A watchpoint across a doubleword's end opens, but is cut there
    effect: An unaligned watchpoint misses accesses to its last bytes, where it should have been refused.
    fix: On arm64, apply commit 4cc70f75853b, "reject unaligned watchpoints that would truncate BAS".
    explained-by: breakpoints.range-wrong
  breakpoints.slots-wrong:
    title: The kernel miscounts its breakpoint slots
    effect: Fewer breakpoints can be set than the core has, or one cannot be changed.
    fix: Close any debugger, and compare with the numbers that 'hw-breakpoint' gives in dmesg. The accounting is in kernel/events/hw_breakpoint.c.
