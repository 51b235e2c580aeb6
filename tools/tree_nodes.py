"""A compiled device tree as nodes, for soc_table.py.

Debian 12's libfdt module crashes Python after some thousand lookups of absent properties, so this
reads the blob itself.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

Specifier = tuple[int, ...]
BEGIN_NODE, END_NODE, PROPERTY, END = 1, 2, 3, 9


@dataclass(eq=False)
class Node:
    name: str
    parent: "Node | None"
    properties: dict[bytes, bytes] = field(default_factory=dict)

    def value(self, name: str) -> bytes:
        return self.properties.get(name.encode(), b"")

    def strings(self, name: str) -> list[str]:
        return self.value(name).decode().split("\0")[:-1]

    def cells(self, name: str) -> list[int]:
        data = self.value(name)
        return [int.from_bytes(data[at:at + 4], "big") for at in range(0, len(data), 4)]

    def number(self, name: str) -> int:
        return int.from_bytes(self.value(name), "big")


def walk(blob: bytes) -> Iterator[Node]:
    at, names = struct.unpack_from(">II", blob, 8)
    above: list[Node] = []
    while (tag := blob[at + 3]) != END:
        at += 4
        if tag == BEGIN_NODE:
            end = blob.index(0, at)
            above.append(Node(blob[at:end].decode(), above[-1] if above else None))
            yield above[-1]
            at = (end + 4) & ~3
        elif tag == END_NODE:
            above.pop()
        elif tag == PROPERTY:
            length, name = struct.unpack_from(">II", blob, at)
            key = blob[names + name:blob.index(0, names + name)]
            above[-1].properties[key] = blob[at + 8:at + 8 + length]
            at = (at + 11 + length) & ~3


class Tree:
    def __init__(self, blob: bytes) -> None:
        self.nodes = list(walk(blob))
        self.phandles = {node.number("phandle"): node for node in self.nodes if node.value("phandle")}

    def cpus(self) -> list[Node]:
        return [node for node in self.nodes if node.parent and node.parent.name == "cpus"
                and (node.name.split("@")[0] == "cpu" or node.strings("device_type") == ["cpu"])]

    def references(self, node: Node, name: str) -> list[Node]:
        return [self.phandles[phandle] for phandle in node.cells(name)]

    def interrupts(self, node: Node) -> list[tuple[Node, Specifier]]:
        extended = node.cells("interrupts-extended")
        cells = extended or node.cells("interrupts")
        parent: Node | None = node
        while parent and not extended and (parent is node or not parent.cells("#interrupt-cells")):
            link = parent.cells("interrupt-parent")
            parent = self.phandles[link[0]] if link else parent.parent
        lines = []
        while cells and parent:
            if extended:
                parent = self.phandles[cells.pop(0)]
            width = parent.cells("#interrupt-cells")[0]
            lines.append(self.through_map(parent, tuple(cells[:width])))
            cells = cells[width:]
        return lines

    def through_map(self, controller: Node, cells: Specifier) -> tuple[Node, Specifier]:
        """Follow a bus whose interrupt-map goes by the line's number alone."""
        table = controller.cells("interrupt-map")
        skipped = (controller.cells("#address-cells") or [2])[0]
        while table:
            key, table = table[skipped:skipped + len(cells)], table[skipped + len(cells):]
            parent = self.phandles[table[0]]
            start = 1 + (parent.cells("#address-cells") or [0])[0]
            end = start + parent.cells("#interrupt-cells")[0]
            if tuple(key) == cells:
                return parent, tuple(table[start:end])
            table = table[end:]
        return controller, cells
