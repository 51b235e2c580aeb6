"""The lab's kernel faults, and the machines on which they show."""

import yaml

from support.cli import BUILD, ROOT
from support.lab import A15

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
