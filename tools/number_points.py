#!/usr/bin/env python3
"""Numbers the conditions and one-line statements of the perf code in the Linux source in the current
directory, and lists them in points.json.

Each then goes through a macro of tests/lab/slow/lab_points.h, which notes the way that it went, and
can force the other. Files are replaced, so the tree may be made of hard links.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FILES = ["kernel/events/core.c", "kernel/events/ring_buffer.c", "kernel/events/callchain.c",
         "kernel/events/hw_breakpoint.c", "drivers/perf/arm_pmu.c", "arch/arm/kernel/perf_callchain.c",
         "kernel/trace/trace_event_perf.c"]
# No program can reach these in the emulated board. Address filters take a PMU with an AUX area.
UNREACHABLE = re.compile(r"__init\b|aux|bpf|nmi|itrace|addr_filter|pmu_(un)?register|pmu_dev_"
                         r"|armpmu_(alloc|free|register|request)")
# To drop one of these gives a crash, a leak or a race, and says nothing of the checks.
PLUMBING = re.compile(r"(?<![a-z])(un|try)?lock|rcu|\b(get|put)_|_(get|put)\b|free|alloc|refcount|guard\("
                      r"|WARN|BUG|barrier|smp_[rw]?mb|preempt_|local_irq|INIT_|_init\(&|IS_ENABLED")
DECLARATION = re.compile(r"DECLARE_|DEFINE_|LIST_HEAD")
FUNCTION = re.compile(r"^(?P<head>\w[^;{}#]*?\))\s*\n\{\n.*?^\}", re.M | re.S)
CALL_OR_STORE = r"\w+\(.*\)|[\w*]+(->|\.)[\w.>\[\]-]+(\s*[-+|&]?= .*|\+\+|--)"
STATEMENT = re.compile(rf"^\t+(?P<code>{CALL_OR_STORE});", re.M)


class Point(NamedTuple):
    macro: str
    start: int
    end: int


def code_only(text: str) -> str:
    """Comments, strings and preprocessor lines become spaces."""
    other = re.compile(r'/\*.*?\*/|//[^\n]*|"(\\.|[^"\\\n])*"|^#(\\\n|[^\n])*', re.M | re.S)
    return other.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def closing_parenthesis(code: str, start: int) -> int:
    depth = 1
    for at in range(start, len(code)):
        depth += {"(": 1, ")": -1}.get(code[at], 0)
        if depth == 0:
            return at
    raise ValueError("a parenthesis is not closed")


def points_between(code: str, start: int, end: int) -> Iterator[Point]:
    for condition in re.compile(r"\bif \(").finditer(code, start, end):
        yield Point("lab_branch", condition.end(), closing_parenthesis(code, condition.end()))
    for statement in STATEMENT.finditer(code, start, end):
        is_whole = code[start:statement.start()].rstrip().endswith((";", "{", "}", ")", ":", "else"))
        if is_whole and statement["code"].count("(") == statement["code"].count(")"):
            yield Point("lab_statement", *statement.span("code"))


def number_points(path: Path, listed: list[dict[str, str]]) -> None:
    text = path.read_text()
    code = code_only(text)
    numbered, copied = "#include <linux/lab_points.h>\n", 0
    for function in FUNCTION.finditer(code):
        if UNREACHABLE.search(function["head"].split("(")[0]):
            continue
        for macro, start, end in sorted(points_between(code, *function.span()), key=lambda p: p.start):
            if PLUMBING.search(code, start, end) or DECLARATION.match(code, start):
                continue
            numbered += f"{text[copied:start]}{macro}({len(listed)}, {text[start:end]})"
            copied = end
            line = text.count("\n", 0, start) + 1
            listed.append({"macro": macro, "place": f"{path.name}:{line}",
                           "function": re.findall(r"(\w+)\(", function["head"])[0],
                           "code": " ".join(code[start:end].split())})
    path.unlink()
    path.write_text(numbered + text[copied:])


def main() -> None:
    listed: list[dict[str, str]] = []
    for file in FILES:
        number_points(Path(file), listed)
    Path("points.json").write_text(json.dumps(listed))


if __name__ == "__main__":
    main()
