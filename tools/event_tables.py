#!/usr/bin/env python3
"""Writes pmu-db/arm-events.yaml and pmu-db/events/mainline from perf's tables in a kernel's source.

Usage: event_tables.py KERNEL-SOURCE VERSION PMU-DB

It takes names, codes and the numbers of errata, and no description.
"""

import json
import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

Entry = dict[str, str]
ARM64 = "tools/perf/pmu-events/arch/arm64"
# For each measure, the events that can serve it, best first, with what they count and the tolerance.
MEASURES = {
    "branches": [("br_retired", "branches", 1), ("pc_write_retired", "taken-branches-at-least", 1),
                 ("pc_write_spec", "taken-branches-at-least", 5)],
    "loads": [("ld_retired", "loads", 1), ("ld_spec", "loads", 5)],
    "stores": [("st_retired", "stores", 1), ("st_spec", "stores", 5)],
}


def core_events(folder: Path) -> Iterator[Entry]:
    for file in sorted(folder.glob("*.json")):
        for entry in json.loads(file.read_text()):
            if not {"Unit", "MetricName", "MetricExpr"} & set(entry):
                yield entry


def codes_of(entries: Iterable[Entry]) -> dict[str, int]:
    codes = {
        entry["EventName"].lower(): int(entry["EventCode"], 0)
        for entry in entries if "EventCode" in entry
    }
    return dict(sorted(codes.items(), key=lambda item: item[1]))


def block(key: str, words: Iterable[str]) -> str:
    text = textwrap.fill(" ".join(words), 120, initial_indent="  ", subsequent_indent="  ",
                         break_on_hyphens=False)
    return f"{key}: >-\n{text}\n" if text else ""


def pairs(codes: dict[str, int]) -> list[str]:
    return [f"{name}={code:#x}" for name, code in codes.items()]


def table(folder: Path, common: dict[str, int], source: str) -> str:
    entries = list(core_events(folder))
    own = codes_of(entries)
    standard = {entry.get("ArchStdEvent", "").lower() for entry in entries}
    has = [name for name, code in common.items() if name in standard or own.get(name) == code]
    adds = {name: code for name, code in own.items() if name not in has}
    errata = {entry.get("ArchStdEvent", entry.get("EventName", "")).lower(): entry["Errata"].split()[-1]
              for entry in entries if "Errata" in entry}
    text = f"format: 2\nextends: armv8\nsource: {source}\n"
    # A few list only what the core adds to the architecture's common events.
    text += "partial: false\n" if "inst_retired" in has else ""
    text += block("has", has) + block("adds", pairs(adds))
    measures = ""
    for measure, candidates in MEASURES.items():
        for name, counts, percent in [one for one in candidates
                                      if one[0] in has and one[0] not in errata][:1]:
            measures += (f"  {measure}: {{event: {common[name]:#04x}, counts: {counts}, percent: {percent}, "
                         "approximate: true}\n")
    text += f"measures:\n{measures}" if measures else ""
    rows = "".join(f"  - {{name: {name}, errata: see erratum {number}}}\n" for name, number in errata.items())
    return text + (f"events:\n{rows}" if rows else "")


def main() -> None:
    top, version, database = Path(sys.argv[1]) / ARM64, sys.argv[2], Path(sys.argv[3])
    head = "# Written by tools/event_tables.py.\n"
    common = codes_of(core_events(top))
    (database / "events/mainline").mkdir(parents=True, exist_ok=True)
    (database / "arm-events.yaml").write_text(
        f"{head}format: 1\nsource: Linux {version}, {ARM64}\n{block('events', pairs(common))}")
    rows = [
        line.split(",") for line in (top / "mapfile.csv").read_text().splitlines() if line.startswith("0x")
    ]
    for folder in sorted({row[2] for row in rows}):
        text = table(top / folder, common, f"Linux {version}, perf's table {folder}")
        (database / f"events/mainline/{Path(folder).name}.yaml").write_text(head + text)


if __name__ == "__main__":
    main()
