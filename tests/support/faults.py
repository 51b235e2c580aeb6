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
    "arm64-max": (ROOT / "tests/lab/boards/max.yaml", "small-arm64"),
    "arm64-compat": ("qemu-virt-a53", "small-arm64", "--binary", BUILD / "armhf/pmucheck"),
    "x86": (ROOT / "tests/lab/boards/skylake.yaml", "small-x86"),
}
FAULTS = {name: fault for file in sorted((ROOT / "tests/lab/faults").glob("*.yaml"))
          for name, fault in yaml.safe_load(file.read_text()).items()}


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
