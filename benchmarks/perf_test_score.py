"""Which of the lab's kernel faults `perf test` notices. Usage: perf_test_score.py PMUCHECK CACHE"""

import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from whole_runs import PERF_TESTS

LAB = Path(__file__).resolve().parents[1] / "tests/lab"
# The rest of its C tests that use the kernel.
TESTS = [*PERF_TESTS, "dummy software event", "Track with sched_switch", "backward ring", "Event times",
         "Sigtrap", "Event groups"]
MACHINES = {"arm": ("qemu-virt-a15", "small-traced", "root-perf"),
            "arm64": ("qemu-virt-a53", "small-arm64", "root-perf-arm64"),
            "arm64-max": (str(LAB / "boards/max.yaml"), "small-arm64", "root-perf-arm64"),
            "arm64-compat": ("qemu-virt-a53", "small-arm64", "root-perf")}


def passing_tests(machine: str, fault: str) -> set[str]:
    board, kernel, root = MACHINES[machine]
    cache = Path(sys.argv[2])
    # The last lines of the console are shown when a run gives no answer.
    script = ("/bin/busybox --install -s /bin; mount -t tracefs none /sys/kernel/tracing; "
              f"echo passing $(perf test {shlex.join(TESTS)} 2>&1 | sed -n 's/:.*: Ok$//p') end")
    boot = [sys.argv[1], "qemu", "--board", board, "--kernel", str(cache / kernel / "vmlinuz"), "--smp", "2",
            "--no-icount", "--initrd", str(cache / root / "root.cpio"), "--wrapper", script,
            "--append", f"lab_faults.name={fault}", "--format", "json"]
    done = subprocess.run(boot, capture_output=True, text=True)
    found = re.search(r"passing ([\d. ]*)end", done.stdout)
    return set(found.group(1).split()) if found else set()


def main() -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sound = dict(zip(MACHINES, pool.map(lambda machine: passing_tests(machine, "none"), MACHINES)))
        for machine, tests in sound.items():
            print(f"{machine}: {len(tests)} tests pass without a fault")
        for file in LAB / "faults/invented.yaml", LAB / "faults/mainline.yaml":
            machines = {name: fault["machine"] for name, fault in yaml.safe_load(file.read_text()).items()}
            passing = pool.map(passing_tests, machines.values(), machines)
            noticed = {name: sorted(sound[machines[name]] - tests) for name, tests in zip(machines, passing)
                       if sound[machines[name]] - tests}
            print(f"{file.stem}: {len(noticed)} of {len(machines)}: {noticed}")


if __name__ == "__main__":
    main()
