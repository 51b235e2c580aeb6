#!/usr/bin/python3
"""Write pmu-db/socs/mainline.yaml from the 32-bit board trees of a kernel.

Usage: tools/soc_table.py KERNEL-TREE VERSION > pmu-db/socs/mainline.yaml
It needs cpp, dtc and Debian's python3-libfdt, and shares no code with pmucheck's own rules.
"""

import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import libfdt  # type: ignore[import]

# These stand for several SoCs, so a new member of the family must not inherit their numbers.
FAMILIES = {
    "arm,vexpress", "atmel,sama5", "brcm,bcmbca", "brcm,brcmstb", "marvell,armada-370-xp",
    "marvell,berlin", "microchip,sama7", "samsung,exynos3", "samsung,exynos4", "samsung,exynos5",
    "simple-bus", "ti,keystone", "ti,omap4",
}
# Cores that use a Cortex PMU's compatible.
BORROWERS = {"marvell,sheeva-v7": "arm,pj4b", "marvell,pj4b": "arm,pj4b",
             "brcm,brahma-b15": "arm,brahma-b15"}

Specifier = tuple[int, ...]


@dataclass(eq=False)
class Node:
    name: str
    parent: "Node | None"
    properties: dict[str, bytes] = field(default_factory=dict)

    def strings(self, name: str) -> list[str]:
        return self.properties.get(name, b"").decode().split("\0")[:-1]

    def cells(self, name: str) -> list[int]:
        data = self.properties.get(name, b"")
        return [int.from_bytes(data[at:at + 4], "big") for at in range(0, len(data), 4)]


@dataclass(frozen=True, order=True)
class Wiring:
    core: str
    controller: str
    interrupts: tuple[Specifier, ...]


@dataclass
class Board:
    path: Path
    compatibles: list[str]
    wirings: tuple[Wiring, ...]


def walk(fdt: libfdt.Fdt, offset: int, parent: Node | None) -> Iterator[Node]:
    node = Node(fdt.get_name(offset), parent)
    at = fdt.first_property_offset(offset, libfdt.QUIET_NOTFOUND)
    while at >= 0:
        found = fdt.get_property_by_offset(at)
        node.properties[found.name] = bytes(found)
        at = fdt.next_property_offset(at, libfdt.QUIET_NOTFOUND)
    yield node
    child = fdt.first_subnode(offset, libfdt.QUIET_NOTFOUND)
    while child >= 0:
        yield from walk(fdt, child, node)
        child = fdt.next_subnode(child, libfdt.QUIET_NOTFOUND)


def compile_tree(kernel: Path, path: Path, *output: str) -> bytes:
    source = subprocess.run(
        ["cpp", "-nostdinc", "-undef", "-D__DTS__", "-x", "assembler-with-cpp",
         "-I", "scripts/dtc/include-prefixes", str(path)],
        cwd=kernel, capture_output=True, check=True).stdout
    return subprocess.run(["dtc", "-qqq", "-f", "-i", str(path.parent), *output, "-"],
                          cwd=kernel, input=source, capture_output=True).stdout


def interrupts_of(node: Node, phandles: dict[int, Node]) -> list[tuple[Node, Specifier]]:
    extended = node.cells("interrupts-extended")
    cells = extended or node.cells("interrupts")
    parent: Node | None = node
    while parent and not extended and (parent is node or not parent.cells("#interrupt-cells")):
        link = parent.cells("interrupt-parent")
        parent = phandles[link[0]] if link else parent.parent
    lines = []
    while cells and parent:
        if extended:
            parent = phandles[cells.pop(0)]
        width = parent.cells("#interrupt-cells")[0]
        lines.append((parent, tuple(cells[:width])))
        cells = cells[width:]
    return lines


def through_map(controller: Node, cells: Specifier,
                phandles: dict[int, Node]) -> tuple[Node, Specifier]:
    """Follow a bus whose interrupt-map goes by the line's number alone."""
    table = controller.cells("interrupt-map")
    skipped = (controller.cells("#address-cells") or [2])[0]
    while table:
        key, table = table[skipped:skipped + len(cells)], table[skipped + len(cells):]
        parent = phandles[table[0]]
        start = 1 + (parent.cells("#address-cells") or [0])[0]
        end = start + parent.cells("#interrupt-cells")[0]
        if tuple(key) == cells:
            return parent, tuple(table[start:end])
        table = table[end:]
    return controller, cells


def wiring_of(pmu: Node, cpus: list[Node], phandles: dict[int, Node],
              known: str) -> Wiring | None:
    lines = [through_map(*line, phandles) for line in interrupts_of(pmu, phandles)]
    if not lines:
        return None
    owners = [phandles[phandle] for phandle in pmu.cells("interrupt-affinity")]
    if len(lines) > 1 and len(owners) == len(lines):
        lines = [line for _, line in sorted(zip(owners, lines), key=lambda x: x[0].cells("reg"))]
    # The core comes from the CPUs, because the PMU's own compatible is sometimes wrong.
    cores = {name for cpu in owners or cpus for name in cpu.strings("compatible")
             if re.fullmatch(r"arm,cortex-a\d+", name)}
    if len(cores) > 1:
        cores &= {name.removesuffix("-pmu") for name in pmu.strings("compatible")}
    cores = cores or {BORROWERS[name] for cpu in cpus for name in cpu.strings("compatible")
                      if name in BORROWERS}
    names = [name for name in lines[0][0].strings("compatible") if name in known]
    if len(cores) != 1 or not names:
        print(f"left out: {pmu.name}, of {cores} on {lines[0][0].name}", file=sys.stderr)
        return None
    return Wiring(cores.pop()[4:], names[0], tuple(cells for _, cells in lines))


def read_board(kernel: Path, path: Path) -> Board:
    blob = compile_tree(kernel, path, "-O", "dtb")
    if not blob:
        print(f"left out: {path}, which this dtc cannot compile", file=sys.stderr)
        return Board(path, [], ())
    nodes = list(walk(libfdt.Fdt(blob), 0, None))
    phandles = {node.cells("phandle")[0]: node for node in nodes if node.cells("phandle")}
    cpus = [node for node in nodes if node.parent and node.parent.name == "cpus"]
    known = (Path(__file__).parent.parent / "pmu-db/linux/controllers.yaml").read_text()
    wirings = [wiring_of(node, cpus, phandles, known) for node in nodes
               if re.search(r"cortex-a\d+-pmu", str(node.strings("compatible")))
               and node.strings("status") != ["disabled"]]
    return Board(path, nodes[0].strings("compatible"), tuple(sorted(w for w in wirings if w)))


def origin(kernel: Path, board: Board) -> str:
    """The file in which the board's PMU gets its interrupts."""
    text = compile_tree(kernel, board.path, "-O", "dts", "--annotate").decode()
    node = re.search(r'cortex-a\d+-pmu".*?interrupts(?:-extended)? = .*?/\* (\S+?):', text, re.S)
    return str(node.group(1) if node else board.path).removeprefix("./")


def outline(board: Board) -> tuple[tuple[str, Specifier], ...]:
    """What boards of one SoC agree on, however many of its CPUs they use."""
    return tuple((wiring.core, wiring.interrupts[0][:2]) for wiring in board.wirings)


def group_by_soc(boards: list[Board]) -> dict[str, list[Board]]:
    """Each board goes under its most general compatible whose boards all agree."""
    outlines = defaultdict(set)
    for board in boards:
        for name in board.compatibles:
            outlines[name].add(outline(board))
    socs = defaultdict(list)
    for board in boards:
        names = [n for n in board.compatibles if n not in FAMILIES and len(outlines[n]) == 1]
        if names:
            socs[names[-1]].append(board)
        else:
            print(f"left out: {board.path}, whose SoC's boards disagree", file=sys.stderr)
    return socs


def print_soc(kernel: Path, version: str, name: str, boards: list[Board]) -> None:
    votes = Counter(board.wirings for board in boards)
    best = max(boards, key=lambda b: (sum(len(w.interrupts) for w in b.wirings), votes[b.wirings]))
    print(f"  - compatible: {name}")
    print(f"    source: {origin(kernel, best).removeprefix('arch/arm/boot/dts/')} in {version}")
    print("    pmus:")
    for wiring in best.wirings:
        # A PMU holds its line at a level, whatever an SPI's flags say in mainline.
        lines = [[0, cells[1], 4] if len(cells) == 3 and cells[0] == 0 and cells[2] != 8
                 else list(cells) for cells in wiring.interrupts]
        print(f'      - {{core: {wiring.core}, controller: "{wiring.controller}", '
              f"interrupts: {lines}}}")


def main(kernel: Path, version: str) -> None:
    paths = sorted(p.relative_to(kernel) for p in (kernel / "arch/arm/boot/dts").rglob("*.dts"))
    with ProcessPoolExecutor() as pool:
        boards = [b for b in pool.map(read_board, [kernel] * len(paths), paths) if b.wirings]
    print("# Written by tools/soc_table.py. Do not edit: corrections.yaml overrides it.")
    print("format: 1\nsocs:")
    for name, members in sorted(group_by_soc(boards).items()):
        print_soc(kernel, f"Linux {version}", name, members)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2])
