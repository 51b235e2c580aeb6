"""The lab's kernel faults, and the machines on which they show."""

import base64
import gzip
import json
import re
import shutil
from pathlib import Path

import yaml

from support.cli import BUILD, CACHE, ROOT, Report
from support.lab import A15, APPLETS, cpio

MACHINES = {
    "arm": (A15, "small-traced"),
    "arm64": ("qemu-virt-a53", "small-arm64"),
    "arm64-bpf": ("qemu-virt-a53", "small-bpf"),
    "arm64-max": (ROOT / "tests/lab/boards/max.yaml", "small-arm64"),
    "arm64-compat": ("qemu-virt-a53", "small-arm64", "--binary", BUILD / "armhf/pmucheck"),
    "x86": (ROOT / "tests/lab/boards/skylake.yaml", "small-x86"),
}
FAULTS = {name: fault for file in sorted((ROOT / "tests/lab/faults").glob("*.yaml"))
          for name, fault in yaml.safe_load(file.read_text()).items()}
# Of those that a check of one feature finds. test_lab_scenarios.py has the rest.
CAUSES = yaml.safe_load("""
raw-cycles-miscoded: events.dead
cache-misses-miscoded: events.misleading
user-offset-wrong: counters.user-read-wrong
user-access-closed: counters.user-read-wrong
msr-stands-still: uncore.clock-stopped
whole-period: counters.wrap-wrong
group-validation: events.counter-count
node-events: events.not-refused
hotplug-interrupt: hotplug.interrupts-lost
long-counter: counters.long-wrong
hyp-uncounted: counters.kernel-uncounted
compat-pc: samples.compat-pc-wrong
callchain-pc: samples.callchain-wrong
tracepoint-registers: samples.tracepoint-chain-wrong
breakpoint-step: breakpoints.hangs
watchpoint-cut: breakpoints.range-cut
exit-parent: records.exit-parent
exit-twice: records.task-wrong
clock-period: records.period-wrong
mmap-offset: records.mapping-wrong
anonymous-protection: records.mmap2-wrong
signal-needs-ring: control.signal-wrong
period-late: control.period-ignored
group-flag: control.group-wrong
exclusive-rotation: scheduling.exclusive-wrong
child-enabled-time: scheduling.child-time-lost
compat-ioctl: control.compat-ioctl
empty-stack: samples.stack-wrong
first-hit-repeated: tracepoints.first-hit-repeated
syscall-prefix: tracepoints.not-built
syscall-names: tracepoints.syscall-missing
compat-result: tracepoints.compat-result
restart-untraced: tracepoints.restart-wrong
symbol-type: symbols.long-name-type

group-read-children: control.inherit-wrong
stream-id-parent: records.field-wrong
redirect-mixed-clocks: control.not-refused
attr-size-unreported: control.not-refused
refresh-replaces: control.refresh-wrong
thread-only-forks: control.inherit-wrong
switch-names-self: records.switch-wrong
data-mapping-unmarked: records.mapping-wrong
child-unfiltered: tracepoints.child-unfiltered
cgroup-descendants: control.cgroup-wrong
page-running-time: control.page-wrong
hangup-early: control.no-hang-up
paused-loss-unreported: control.pause-wrong
watermark-ignored: control.wakeup-wrong
chain-limit-ignored: samples.chain-uncut
kprobe-offset-dropped: tracepoints.probe-miscounted
sixth-argument: tracepoints.field-wrong
modify-skips-children: breakpoints.child-unmoved
read-watch-writes: breakpoints.hangs
user-not-excluded: counters.filter-leaks
reset-warns: env.kernel-warning
local-text-as-data: symbols.type-wrong

wakeup-events-as-bytes: control.wakeup-wrong
migration-charged-to-mover: scheduling.software-wrong
enable-backdated: scheduling.times-wrong
special-mapping-unnamed: samples.field-wrong

mprotect-unreported: records.mapping-wrong
cpu-side-band-doubled: records.task-wrong
fork-record-dropped: samples.record-missing
wrapped-copy-repeats: samples.unaccounted
redirect-across-cpus: control.not-refused
markers-use-depth: samples.chain-uncut
inherited-ring-maps: control.not-refused
counting-event-refreshes: control.not-refused

child-samples-own-id: records.field-wrong
negative-period-opens: control.not-refused
child-sample-size: samples.malformed
""")


def boot_with_fault(lab, name, *arguments):
    return lab.boot(*MACHINES[FAULTS[name]["machine"]], "--smp", 2,
                    "--append", f"lab_faults.name={name} sysctl.kernel.perf_user_access=1", *arguments)


def try_faults_in_one_boot(lab, machine, arguments_by_fault):
    """Each fault's report, from a pmucheck that runs in the guest while that fault is switched on."""
    board, *rest = MACHINES[machine]

    def make(folder):
        (folder / "extra").mkdir()
        if isinstance(board, Path):
            shutil.copy(board, folder / "extra/board.yaml")
        (folder / "extra/faults").write_text("".join(
            f"echo -n {name} >/sys/module/lab_faults/parameters/name\n"
            f"/pmucheck --board {'/board.yaml' if isinstance(board, Path) else board} -q --format json "
            f"{' '.join(arguments)} >/report\n"
            f"echo report {name} $? $(gzip -1 </report | base64 -w0)\n"
            for name, arguments in arguments_by_fault.items()))
        (folder / "root").write_bytes((CACHE / "root-shell/root.cpio").read_bytes() + cpio(folder / "extra"))

    root = lab.once(("faults", machine, arguments_by_fault), make) / "root"
    boot = lab.boot(board, *rest, "--smp", 2, "--append", "sysctl.kernel.perf_user_access=1",
                    "--initrd", root, "--wrapper", APPLETS + '. /faults; "$@"', "--only", "env.perf",
                    "--timeout", 300)
    return {name: Report(json.loads(gzip.decompress(base64.b64decode(text))), int(code))
            for name, code, text in re.findall(r"^report (\S+) (\d+) (\S+)$", boot.console, re.M)}
