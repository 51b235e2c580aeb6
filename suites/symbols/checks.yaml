format: 2
verdicts:
  - subject: Kernel symbols
    checks: [symbols.kallsyms, symbols]
    works: Kernel symbols resolve.
    broken: Kernel symbols are missing or wrong, so perf report will misname kernel functions.

checks:
  symbols.kallsyms:
    title: /proc/kallsyms is readable, ordered and whole
    method: kallsyms
    kconfig: KALLSYMS
    capability: symbols
    reveals: true
    seconds: 120
  symbols.vmlinux:
    title: kallsyms and vmlinux agree, both ways
    method: symbol-file
    needs: symbols.kallsyms
    reveals: true
    seconds: 120
    params:
      kind: vmlinux
      places: >-
        /boot/vmlinux-{release} /usr/lib/debug/boot/vmlinux-{release} /lib/modules/{release}/build/vmlinux
        /usr/lib/debug/lib/modules/{release}/vmlinux /boot/vmlinux
  symbols.system-map:
    title: kallsyms and System.map agree, both ways
    method: symbol-file
    needs: symbols.kallsyms
    reveals: true
    seconds: 120
    params:
      kind: system-map
      places: /usr/lib/debug/boot/System.map-{release} /boot/System.map-{release}
  symbols.types:
    title: The symbols of code have its types, and those of System.map
    method: symbol-types
    reveals: true
    needs: symbols.kallsyms
  symbols.samples:
    title: Samples in the kernel resolve to its functions
    method: kernel-samples
    needs: [symbols.kallsyms, samples.records]
    reveals: true
    params: {event: cpu-clock, period: 250000, samples: 40}
    # Code that the kernel generates as it runs has no symbol.
    limits: {percent: 10}

findings:
  symbols.not-built:
    title: The kernel has no symbol table
    effect: perf report shows kernel addresses instead of names, unless it is given a vmlinux.
    fix: Set CONFIG_KALLSYMS=y.
  symbols.hidden:
    title: kallsyms hides its addresses from this user
    effect: perf report cannot name kernel functions, and symbols were not tested.
    fix: Run as root with kernel.kptr_restrict at 1 or 0. Other users need it at 0, and perf_event_paranoid at 1 or less.
    needs-root: true
    confirm: head -3 /proc/kallsyms
  symbols.malformed:
    title: kallsyms is damaged
    effect: perf report misnames kernel functions.
    fix: Rebuild the kernel from a clean tree, and look for 'Inconsistent kallsyms data' in the build's output.
  symbols.wrong-build:
    title: The symbol file is from another build of the kernel
    effect: With this file, perf report misnames kernel functions.
    fix: Use the vmlinux or System.map of the very build that is running.
    confirm: perf buildid-list -k
  symbols.mismatch:
    title: kallsyms and the symbol file disagree
    effect: perf report misnames the functions concerned.
    fix: Look for a step after linking that changes the image, and for 'Inconsistent kallsyms data' in the build's output.
  symbols.type-wrong:
    title: A symbol has the wrong type in kallsyms
    effect: perf keeps only symbols of some types, so it gives a function's samples to the one before.
    fix: Look at kallsyms_get_symbol_type, and at s_show in kernel/kallsyms.c.
  symbols.long-name-type:
    title: A symbol with a very long name has the wrong type in kallsyms
    effect: perf gives the samples of such functions, as Rust has them, to the one before.
    fix: Apply commit f3f9f42232de, which fixes the type of "big" symbols.
  symbols.swallowed:
    title: The kernel's build has lost a symbol that follows one without a name
    fix: Nothing is needed, unless that function matters to you. The cause is in scripts/kallsyms.c.
  symbols.stripped:
    title: The vmlinux has no symbols
    fix: Use the vmlinux from the top of the build tree, or from the distribution's debug package.
  symbols.placeholder:
    title: The System.map is Debian's placeholder
    fix: The real one is in the kernel's -dbg package.
  symbols.unresolved:
    title: Kernel samples lie outside every known function
    effect: perf report shows [unknown] or bare addresses for the kernel.
    fix: Check that kallsyms follows the kernel's relocation, and that the interrupt passes on the right registers.
