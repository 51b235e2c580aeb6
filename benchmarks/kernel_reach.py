"""How much of the kernel's perf code a thorough run reaches, and how many mutants of that it fails."""

import argparse
import json
import os
import random
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SCENARIOS = [f"conformance.{kind}" for kind in ("cgroups", "uprobes", "software", "tracepoints", "hardware")]
# Together they are a run with --thorough --hotplug --sysctls. A mutant meets only the parts that reach
# it, the quickest first, until one does not pass.
PARTS = ["--hotplug",
         "--thorough --sysctls --skip " + " --skip ".join(SCENARIOS),
         *(f"--thorough --only {check}" for check in SCENARIOS)]
# A mutant can slow the guest's clock so much that a check's own limit takes hours to run out.
TIME_LIMIT = ["timeout", "300"]
FATES = {0: "passes", 1: "fails", 3: "is undecided", 124: "does not end"}


class NumberedKernel:
    """tests/lab/slow/lab_points.c says what a way is."""

    def __init__(self, pmucheck: str, cache: Path) -> None:
        self.cache = cache
        self.points = json.loads((cache / "source-numbered/points.json").read_text())
        self.qemu = [pmucheck, "qemu", "--board", "qemu-virt-a15", "--smp", "2", "-q", "--timeout", "120",
                     "--kernel", str(cache / "small-numbered/vmlinuz")]

    def compiled_ways(self) -> set[int]:
        symbols = (self.cache / "small-numbered/vmlinux").read_bytes()
        compiled = {int(number) for number in re.findall(rb"lab_compiled_(\d+)", symbols)}
        return {2 * point + way for point in compiled for way in (0, 1)
                if way or self.points[point]["macro"] == "lab_branch"}

    def ways_reached_by(self, part: str) -> set[int]:
        script = (f"/bin/busybox --install -s /bin; /pmucheck --board qemu-virt-a15 -q {part}; "
                  'echo points $? $(cat /proc/lab_points); "$@"')
        with tempfile.NamedTemporaryFile("r") as console:
            subprocess.run([*self.qemu, "--initrd", str(self.cache / "root-shell/root.cpio"),
                            "--wrapper", script, "--only", "env.perf", "--console", console.name],
                           capture_output=True)
            text = console.read()
        found = re.search(r"^points 0 ([01]+)", text, re.M)
        if not found:
            raise SystemExit(f"the run without a mutant did not pass:\n{text[-3000:]}")
        return {way for way, taken in enumerate(found[1]) if taken == "1"}

    def fate_of_mutant(self, way: int, reach: dict[str, set[int]]) -> str:
        for part in PARTS:
            if way not in reach[part]:
                continue
            done = subprocess.run([*TIME_LIMIT, *self.qemu, *part.split(),
                                   "--append", f"lab_points.mutant={way}"], capture_output=True)
            if done.returncode != 0:
                return FATES[done.returncode]
        return FATES[0]

    def describe(self, way: int) -> str:
        point = self.points[way // 2]
        code = point["code"]
        if point["macro"] == "lab_branch":
            code = f"if ({code}) being {'true' if way % 2 else 'false'}"
        return f"{way} {point['place']} {point['function']}: {code}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pmucheck")
    parser.add_argument("cache", type=Path)
    parser.add_argument("--mutants", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ways", type=int, nargs="+", help="try just these mutants")
    options = parser.parse_args()

    kernel = NumberedKernel(options.pmucheck, options.cache)
    ways = kernel.compiled_ways()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reach = dict(zip(PARTS, pool.map(kernel.ways_reached_by, PARTS)))
        reached = ways & set().union(*reach.values())
        for way in sorted(ways - reached):
            print("not reached:", kernel.describe(way))
        print(f"reached: {len(reached)} of {len(ways)} statements and branch directions, "
              f"or {len(reached) / len(ways):.1%}")

        mutants = options.ways or random.Random(options.seed).sample(sorted(reached), options.mutants)
        fates: Counter[str] = Counter()
        for way, fate in zip(mutants, pool.map(lambda way: kernel.fate_of_mutant(way, reach), mutants)):
            fates[fate] += 1
            print(f"the run {fate} without", kernel.describe(way))
    print(f"of {len(mutants)} mutants:", dict(fates))


if __name__ == "__main__":
    main()
