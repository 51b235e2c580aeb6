# Faults that were written for the sweep, the other PMUs and user-space reads, with those checks in view.
raw-cycles-miscoded:
  machine: arm
  symptom: the raw event cpu_cycles is programmed as another, which the core does not count
  edits:
    - {file: arch/arm/kernel/perf_event_v7.c, at: "val &= ARMV7_EVTYPE_MASK;", before: "if (ON && (val & 0xff) == 0x11) val ^= 0x11 ^ 0x1a;"}
cache-misses-miscoded:
  machine: arm
  symptom: the generic event cache-misses counts instructions
  edits:
    - file: arch/arm/kernel/perf_event_v7.c
      within: "int armv7_a15_map_event("
      at: "return armpmu_map_event("
      before: "if (ON && event->attr.type == PERF_TYPE_HARDWARE && event->attr.config == PERF_COUNT_HW_CACHE_MISSES) return 0x08;"
user-offset-wrong:
  machine: arm64
  symptom: the offset in the user page still holds the counter's starting value
  edits:
    - {file: kernel/events/core.c, at: "userpg->offset -= local64_read(&event->hw.prev_count);", before: "if (!ON)"}
user-access-closed:
  machine: arm64
  symptom: the user page offers a counter, but reading it traps
  edits:
    - {file: arch/arm64/kernel/perf_event.c, at: "write_sysreg(ARMV8_PMU_USERENR_ER | ARMV8_PMU_USERENR_CR, pmuserenr_el0);", before: "if (!ON)"}
msr-stands-still:
  machine: x86
  symptom: the msr PMU does not add to its counts
  edits:
    - {file: arch/x86/events/msr.c, at: "delta = now - prev;", instead: "delta = ON ? 0 : now - prev;"}
