"""Builds what 'pmucheck repro' writes, and runs it in a guest."""

import re

from support.cli import CACHE, PMUCHECK, must, only
from support.faults import MACHINES
from support.lab import APPLETS, cpio

STRICT_C = "-O1", "-pthread", "-Wall", "-Wextra", "-Werror"
COMPILERS = {"arm": "arm-linux-gnueabihf-gcc", "arm64": "aarch64-linux-gnu-gcc"}


def exit_codes_in_guest(lab, machine, snapshot, names_by_fault):
    """Of each fault's reproducer: with that fault switched on, and then off. A name may be empty."""
    def make(folder):
        (folder / "extra").mkdir()
        for fault, name in names_by_fault.items():
            must(PMUCHECK, "repro", snapshot, *name.split(), "--output", folder / "bug.c")
            must(COMPILERS[machine], *STRICT_C, "-static", "-s", folder / "bug.c",
                 "-o", folder / "extra" / fault)
        (folder / "root").write_bytes((CACHE / "root-shell/root.cpio").read_bytes() + cpio(folder / "extra"))

    script = (f"{APPLETS}mount -t tracefs none /sys/kernel/tracing; mkdir /cgroup; "
              f"mount -t cgroup2 none /cgroup; for fault in {' '.join(names_by_fault)}; do "
              "codes=; for on in $fault none; do echo -n $on >/sys/module/lab_faults/parameters/name; "
              '/$fault; codes="$codes $?"; done; echo exited $fault $codes; done; "$@"')
    root = lab.once(("reproducers", snapshot, names_by_fault), make) / "root"
    boot = lab.boot(*MACHINES[machine], "--smp", 2, "--initrd", root, "--wrapper", script, *only("env.perf"))
    return {fault: (int(faulty), int(sound))
            for fault, faulty, sound in re.findall(r"^exited (\S+) (\d+) (\d+)$", boot.console, re.M)}
