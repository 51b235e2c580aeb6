#!/usr/bin/env python3
"""Puts the faults of tests/lab/faults into the Linux source in the current directory.

Each is off until the kernel boots with lab_faults.name=NAME. An edit names a `file`, and an anchor
`at`, which is the first after the text `within`. It has one of:

    before    a line to put ahead of the anchor's line
    after     a line to put behind it
    instead   text for the anchor, in which @ stands for the anchor itself

In these, ON is true while the fault is on. Files are replaced, so the tree may be made of hard links.
"""

import re
import sys
from pathlib import Path

import yaml


def edited(text: str, edit: dict[str, str], name: str) -> str:
    anchor = edit["at"]
    start = text.index(anchor, text.index(edit.get("within", "")))
    end = start + len(anchor)
    how, = {"before", "after", "instead"} & set(edit)
    new = re.sub(r"\bON\b", f'lab_fault("{name}")', edit[how])
    if how == "instead":
        return text[:start] + new.replace("@", anchor) + text[end:]
    place = text.rfind("\n", 0, start) + 1 if how == "before" else text.index("\n", end) + 1
    return f"{text[:place]}\t{new}\n{text[place:]}"


def insert(name: str, edit: dict[str, str]) -> None:
    path = Path(edit["file"])
    try:
        text = edited(path.read_text(), edit, name)
    except ValueError:
        sys.exit(f"{name}: {path} has no place for {edit}")
    path.unlink()
    path.write_text(text)


def main() -> None:
    for file in sys.argv[1:]:
        for name, fault in yaml.safe_load(Path(file).read_text()).items():
            for edit in fault["edits"]:
                insert(name, edit)


if __name__ == "__main__":
    main()
