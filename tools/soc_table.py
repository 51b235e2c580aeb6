#!/usr/bin/python3
"""Write pmu-db/socs/mainline.yaml from the ARM board trees of a kernel.

Usage: tools/soc_table.py KERNEL-TREE COMPILED-TREES VERSION > pmu-db/socs/mainline.yaml
COMPILED-TREES holds arm/NAME.dtb and arm64/NAME.dtb, as compiled_trees in tools/lab.sh leaves them.
It shares no code with pmucheck's own rules.
"""

import re
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from tree_nodes import Node, Specifier, Tree

# These stand for several SoCs, so a new member of the family must not inherit their numbers.
FAMILIES = {
    "altr,socfpga", "apple,arm-platform", "arm,vexpress", "atmel,sama5", "brcm,bcmbca", "brcm,brcmstb",
    "marvell,armada-370-xp", "marvell,berlin", "microchip,sama7", "samsung,exynos3", "samsung,exynos4",
    "samsung,exynos5", "simple-bus", "ti,keystone", "ti,omap4",
}
# A few boards name the wrong SoC, and must not take its entry from the rest.
MAJORITY = 0.8


def load(name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent.parent / "pmu-db" / name).read_text())


def as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


CORES = load("cores.yaml")["cores"]
CORE_OF = {name: core for core, entry in reversed(CORES.items()) for name in as_list(entry.get("cpu", []))}
PMU_COMPATIBLES = {"arm,armv8-pmuv3"}.union(*(as_list(entry.get("pmu", [])) for entry in CORES.values()))
CONTROLLERS = {name: entry for entry in load("linux/controllers.yaml")["controllers"]
               for name in as_list(entry["compatible"])}


@dataclass(frozen=True, order=True)
class Wiring:
    core: str
    controller: str
    interrupts: tuple[Specifier, ...]
    cpus: tuple[int, ...]


@dataclass
class Board:
    path: Path
    compatibles: list[str]
    gic: int | None
    wirings: tuple[Wiring, ...]
    pmu_name: str

    def outline(self) -> tuple[int | None, frozenset[Specifier]]:
        """What boards of one SoC agree on, however many of its CPUs they use."""
        return self.gic, frozenset(wiring.interrupts[0][:2] for wiring in self.wirings)


def known_name(controller: Node) -> str | None:
    return next((name for name in controller.strings("compatible") if name in CONTROLLERS), None)


def core_of(cpu: Node) -> str | None:
    return next((CORE_OF[name] for name in cpu.strings("compatible") if name in CORE_OF), None)


def pmu_nodes(tree: Tree) -> list[Node]:
    return [node for node in tree.nodes if b"pmu" in node.value("compatible")
            and PMU_COMPATIBLES & set(node.strings("compatible")) and node.strings("status") != ["disabled"]]


def is_per_cpu(kind: dict[str, Any], cells: Specifier) -> bool:
    return bool(cells[0] < kind.get("per-cpu-below", 0) if kind["style"] == "plain" else cells[0] == 1)


def owners_of(tree: Tree, pmu: Node, kind: dict[str, Any], cells: Specifier) -> list[Node]:
    """The CPUs that the node is meant for, in the order of its lines."""
    if kind.get("redistributors") and cells[3:] not in ((), (0,)):
        return tree.references(tree.phandles[cells[3]], "affinity")
    fitting = [cpu for cpu in tree.cpus()
               if set(as_list(CORES.get(core_of(cpu), {}).get("pmu", []))) & set(pmu.strings("compatible"))]
    named = [] if is_per_cpu(kind, cells) else tree.references(pmu, "interrupt-affinity")
    alone = len(pmu_nodes(tree)) == 1
    return named or (tree.cpus() if alone or not fitting else fitting)


def plain_cells(kind: dict[str, Any], cells: Specifier) -> Specifier:
    if kind["style"] in ("plain", "aic"):
        return cells
    # A PMU holds its line at a level, whatever an SPI's flags say in mainline. The fourth cell is a
    # phandle, which differs from board to board.
    return (0, cells[1], 4) if cells[0] == 0 and not kind.get("inverts") else cells[:3]


def wirings_of(tree: Tree, pmu: Node) -> list[Wiring]:
    lines = tree.interrupts(pmu)
    if not lines:
        return []
    controller = known_name(lines[0][0])
    if not controller:
        sys.exit(f"controllers.yaml lacks {lines[0][0].strings('compatible')}")
    kind = CONTROLLERS[controller]
    per_cpu = is_per_cpu(kind, lines[0][1])
    owners = owners_of(tree, pmu, kind, lines[0][1])
    # The core comes from the CPUs, because the PMU's own compatible is sometimes wrong.
    by_core = defaultdict(list)
    for cpu, (_, cells) in zip(owners, lines * len(owners) if per_cpu else lines):
        by_core[core_of(cpu)].append((cpu.number("reg"), plain_cells(kind, cells)))
    wirings = []
    for core, pairs in by_core.items():
        regs, specifiers = zip(*sorted(pairs))
        if core:
            wirings.append(Wiring(core, controller, specifiers[:1] if per_cpu else specifiers, regs))
    return wirings


def read_board(path: Path) -> Board:
    tree = Tree(path.read_bytes())
    pmus = pmu_nodes(tree)
    gics = [int(node.name.split("@")[1].split(",")[-1], 16) for node in tree.nodes
            if "@" in node.name and node.value("#interrupt-cells") and node.strings("status") != ["disabled"]
            and CONTROLLERS.get(known_name(node) or "", {}).get("style") == "gic"]
    return Board(path, tree.nodes[0].strings("compatible"), gics[0] if len(gics) == 1 else None,
                 tuple(sorted({wiring for pmu in pmus for wiring in wirings_of(tree, pmu)})),
                 pmus[-1].name if pmus else "")


def origin(kernel: Path, board: Board) -> str:
    """The file in which the board's PMU gets its interrupts."""
    path = next((kernel / "arch" / board.path.parent.name / "boot/dts").rglob(board.path.stem + ".dts"))
    prefixes = kernel / "scripts/dtc/include-prefixes"
    source = subprocess.check_output(
        ["cpp", "-nostdinc", "-undef", "-D__DTS__", "-x", "assembler-with-cpp", "-I", prefixes, path])
    text = subprocess.check_output(
        [kernel / "scripts/dtc/dtc", "-q", "-i", path.parent, "-i", prefixes, "-O", "dts", "-T", "-T", "-"],
        input=source).decode()
    nodes = re.findall(rf"\s{re.escape(board.pmu_name)} {{[^{{}}]*}}", text)
    written = re.search(r"interrupts(?:-extended)? = [^;]*; /\* (\S+?):", "".join(nodes))
    return str(Path(written.group(1)).resolve() if written else path).split("/boot/dts/")[-1]


def group_by_soc(boards: list[Board]) -> dict[str, list[Board]]:
    """Each board goes under its most general compatible whose boards agree."""
    outlines: dict[str, Counter[object]] = defaultdict(Counter)
    for board in boards:
        for name in board.compatibles:
            outlines[name][board.outline()] += 1
    agreed = {name: votes.most_common(1)[0][0] for name, votes in outlines.items()
              if name not in FAMILIES and max(votes.values()) >= MAJORITY * votes.total()}
    socs = defaultdict(list)
    for board in boards:
        names = [name for name in board.compatibles if name in agreed]
        if names and agreed[names[-1]] == board.outline():
            socs[names[-1]].append(board)
        else:
            print(f"left out: {board.path.stem}, which disagrees with its SoC's boards", file=sys.stderr)
    return socs


def entry_for(kernel: Path, version: str, name: str, boards: list[Board]) -> str:
    """pmu-db/loader/socs.cpp finds an entry, and its GIC, by the layout of their lines."""
    votes = Counter(wiring for board in boards for wiring in board.wirings)
    fullest = {wiring.core: wiring for wiring in sorted(votes, key=lambda w: (len(w.cpus), votes[w], w))}
    wirings = sorted(wiring for wiring in votes if (wiring == fullest[wiring.core] or (
        wiring.interrupts[0] != fullest[wiring.core].interrupts[0]
        and not set(wiring.cpus) & set(fullest[wiring.core].cpus))))
    best = max(boards, key=lambda board: len(set(board.wirings) & set(wirings)))
    lines = [f"  - compatible: {name}", f"    source: {origin(kernel, best)} in Linux {version}"]
    if best.gic is not None:
        lines.append(f"    gic: {best.gic:#x}")
    lines.append("    pmus:")
    for wiring in wirings:
        lines.append(f'      - {{core: {wiring.core}, controller: "{wiring.controller}", '
                     f"interrupts: {[list(cells) for cells in wiring.interrupts]}, "
                     f"cpus: [{', '.join(f'{reg:#x}' for reg in wiring.cpus)}]}}")
    return "\n".join(lines)


def main(kernel: Path, trees: Path, version: str) -> None:
    with ProcessPoolExecutor() as pool:
        boards = [board for board in pool.map(read_board, sorted(trees.glob("*/*.dtb")), chunksize=32)
                  if board.wirings]
        entries = [pool.submit(entry_for, kernel, version, name, members)
                   for name, members in sorted(group_by_soc(boards).items())]
        print("# Written by tools/soc_table.py. Do not edit: corrections.yaml overrides it.")
        print("format: 1\nsocs:")
        for entry in entries:
            print(entry.result())


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), sys.argv[3])
