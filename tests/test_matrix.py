"""`report`, `matrix` and Markdown. Results not from the lab are synthetic: copies of a stored one."""

import html
import json
import re
import time
from datetime import datetime, timezone

import pytest
from junitparser import JUnitXml
from support.cli import CACHE, PMUCHECK, ROOT, STORED, assert_refused, call, must, only, pmucheck, report
from support.lab import A15

BROKEN = STORED / "result-1.json"
HOSTILE = ("# x | `a` @all #1 !2 :x: <b>b</b> *i* _u_ [l](u) www.a.org http://a.org a@b.org &amp; ~~s~~ "
           "\\| $x$\n- y")
PROFILES = A15, "qemu-virt-a7", ROOT / "tests/lab/boards/virt-gicv3.yaml"
BOARDS = A15, "qemu-virt-a7", "virt-gicv3"


def result(folder, board, kernel, status="pass", **fields):
    data = {**json.loads(BROKEN.read_text()), **fields}
    data["target"].update(board=board, kernel=kernel)
    if status != "fail":
        for check in data["checks"]:
            check.update(status="pass", findings=[], blocked_by=[])
        data["checks"][0]["status"] = status
    path = folder / f"{len(list(folder.glob('*.json')))}.json"
    path.write_text(json.dumps(data))
    return path


def farm(lab):
    """Three boards by three real kernels, of which the lab's own has a fault switched on."""
    checks = only("irq", "control.period")
    kernels = ["armmp-6.1"], ["armmp-6.12"], ["small-traced", "--append", "lab_faults.name=period-late"]
    return [lab.boot(board, *kernel, *checks).folder / "r.json" for board in PROFILES for kernel in kernels]


def rendered(markdown):
    return must("cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough",
                input=markdown)


@pytest.mark.slow
def test_a_faulty_kernel_is_named_with_its_cause(lab):
    files = farm(lab)
    faulty = json.loads(files[2].read_text())["target"]["kernel"]
    run, text = report("matrix", *files), " ".join(pmucheck("matrix", *files).stdout.split())
    assert (run.code, run.causes, len(run.data["columns"])) == (1, ["control.period-ignored"], 3)
    assert {(cell["board"], cell["column"]) for cell in run.data["cells"] if cell["exit_code"]} == {
        (board, faulty) for board in BOARDS}
    assert text.count("FAIL control.period-ignored") == 1 and f"{', '.join(BOARDS)} with {faulty}" in text
    assert text.endswith(f"FAILED: 1 root cause on 3 of 3 boards, with {faulty}.")


def test_kernels_stand_in_order_and_what_changed_comes_first(tmp_path):
    statuses = {"6.10": "pass", "6.9.12": "pass", "6.10-rc2": "fail", "": "error", "6.9.2": "pass"}
    for kernel, status in statuses.items():
        result(tmp_path, "b", kernel, status)
    result(tmp_path, "a", "6.10")
    run = report("matrix", tmp_path)
    assert (run.data["boards"], run.data["columns"]) == (
        ["b", "a"], ["6.9.2", "6.9.12", "6.10-rc2", "6.10", "unknown kernel"])
    assert [(change["kind"], change["column"]) for change in run.data["changes"]
            if change["code"] == "dt.irq-number"] == [("new", "6.10-rc2"), ("gone", "6.10")]
    for form in "text", "markdown", "html":
        page = pmucheck("matrix", tmp_path, "--format", form).stdout
        assert page.index("New with 6.10-rc2") < page.index("6.9.12") < page.index("PPI 6")
    suite, = JUnitXml.fromstring(pmucheck("matrix", tmp_path, "--format", "junit").stdout.encode())
    assert (suite.tests, suite.failures, suite.errors) == (6, 1, 1)


@pytest.mark.parametrize("statuses, code, cell", [
    (["pass", "pass"], 0, "pass"), (["pass", "error"], 3, "UNDECIDED (1 of 2)"),
    (["fail", "error", "pass"], 1, "FAIL (1 of 3)")])
def test_a_cell_has_the_worst_of_its_results(tmp_path, statuses, code, cell):
    done = pmucheck("matrix", *[result(tmp_path, "b", "6.1", status) for status in statuses])
    assert done.returncode == code and f"\nb  {cell}\n" in done.stdout


def test_a_matrix_by_label_with_known_issues(tmp_path):
    for label, day in ("tuesday", 2), ("monday", 1), ("wednesday", 3):
        result(tmp_path, A15, "6.12", "fail", label=label, date=f"2026-06-0{day}T00:00:00Z")
    matrix = "matrix", tmp_path, "--by", "label", "--known-issues", STORED / "known-issues-1.yaml"
    assert report(*matrix).data["columns"] == ["monday", "tuesday", "wednesday"]
    text = must(PMUCHECK, *matrix)
    assert text.count("pass (known)") == 3 and "KNOWN dt.irq-number" in text and "FAIL" not in text


def test_what_is_no_result_of_a_run_is_refused(tmp_path):
    assert_refused(pmucheck("matrix", tmp_path), "has no .json file")
    pmucheck("matrix", BROKEN, "--json", tmp_path / "m.json")
    for command in "matrix", "report":
        assert_refused(pmucheck(command, tmp_path / "m.json"), "m.json: a matrix")
    sound = result(tmp_path, "b", "6.1")
    must(PMUCHECK, "matrix", tmp_path, "--json", tmp_path / "m.json")
    assert_refused(pmucheck("matrix", tmp_path, "--json", sound), "as an input")
    of_trees = result(tmp_path, "b", "6.1", tool={"command": "dt"})
    for command in "matrix", "compare":
        assert_refused(pmucheck(command, sound, of_trees), "a result of 'pmucheck dt'")


@pytest.mark.parametrize("form", ["text", "json", "junit", "ktap", "lava", "ptest", "markdown", "html"])
def test_a_stored_result_gives_what_its_run_gave(tmp_path, form):
    live = pmucheck("replay", STORED / "snapshot-1.gz", "--label", "x", "--json", tmp_path / "r", "--format",
                    form)
    again = pmucheck("report", tmp_path / "r", "--format", form)
    assert (again.returncode, again.stdout) == (1, live.stdout)


def test_a_list_of_known_issues_replaces_the_one_of_the_run(tmp_path):
    must(PMUCHECK, "report", BROKEN, "--known-issues", STORED / "known-issues-1.yaml", "--json",
         tmp_path / "r")
    (tmp_path / "none").write_text("format: 1\nissues: []\n")
    assert pmucheck("report", tmp_path / "r").returncode == 0
    assert pmucheck("report", tmp_path / "r", "--known-issues", tmp_path / "none").returncode == 1


def test_a_result_keeps_the_date_and_the_label_of_its_run(tmp_path):
    run = report("--only", "env.board", "--label", "Gr\u00f6\u00dfe", "--snapshot", tmp_path / "s")
    date = datetime.strptime(run.data["date"], "%Y-%m-%dT%H:%M:%SZ").replace(tzinfo=timezone.utc)
    assert abs(date.timestamp() - time.time()) < 60
    again = report("replay", tmp_path / "s").data
    assert (again["date"], again["label"]) == (run.data["date"], "Gr\u00f6\u00dfe")
    assert "date" not in report("report", BROKEN).data


@pytest.mark.browser
@pytest.mark.parametrize("command", ["report", "compare", "matrix"])
def test_hostile_text_stays_text_in_markdown(tmp_path, command):
    broken = result(tmp_path, HOSTILE, HOSTILE, "fail", label=HOSTILE,
                    verdict=["1. x", "- x", "/close", "==="])
    broken.write_text(broken.read_text().replace("PPI 6", json.dumps("\n```\n" + HOSTILE)[1:-1]))
    files = [broken] if command == "report" else [result(tmp_path, HOSTILE, "6.1"), broken]
    page = rendered(pmucheck(command, *files, "--format", "markdown").stdout)
    assert set(re.findall(r"<(\w+)", page)) <= set(
        "h2 h3 p strong code pre ul li table thead tbody tr th td details summary".split())
    assert HOSTILE.replace("\n", " ") in html.unescape(re.sub("<.*?>", "", page))
    assert not re.search(r"[@#!$]|:x:|/close", re.sub("<code>.*?</code>", "", page, flags=re.S))
    assert page.count("<h2>") == 1 and page.count("<th>") == {"report": 2, "compare": 0, "matrix": 3}[command]


def test_a_thousand_results_with_debians_configuration(lab, tmp_path):
    run = lab.boot(A15, "armmp-6.12", "--pmu-ppi", 6)
    text = pmucheck("replay", run.folder / "snapshot", "--kconfig", CACHE / "armmp-6.12/config", "--format",
                    "json").stdout
    assert len(text) > 150_000
    for number in range(1000):
        (tmp_path / f"{number}.json").write_text(
            text.replace(A15, f"board-{number % 40}").replace('"kernel":"6.12',
                                                              f'"kernel":"6.{number // 40}'))
    done = call("time", "-f", "%U %S %M", PMUCHECK, "matrix", tmp_path, "--html", tmp_path / "m.html")
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    assert "40 boards by 25 kernels" in done.stdout and user + system <= 5 and kilobytes <= 200_000


@pytest.mark.parametrize("statuses, says",
                         [(["fail", "fail"], "No regression, but every run FAILS: dt.irq-number."),
                          (["error", "error"], "No regression, but the last run is UNDECIDED."),
                          (["pass", "pass"], "No regression.")])
def test_compare_says_that_the_runs_fail(tmp_path, statuses, says):
    assert must(PMUCHECK, "compare",
                *[result(tmp_path, "b", "6.1", s) for s in statuses]).endswith(says + "\n")


@pytest.mark.parametrize("boards, models, code", [
    ("ab", "xy", 3), (["generic-armhf"] * 2, "xy", 3), (["generic-armhf", "b"], "xx", 1), ("aa", "xy", 1)])
def test_compare_says_that_the_boards_differ(tmp_path, boards, models, code):
    files = [result(tmp_path, board, "6.1", status) for board, status in zip(boards, ["pass", "fail"])]
    for file, model in zip(files, models):
        file.write_text(file.read_text().replace("linux,dummy-virt", model))
    run, text = report("compare", *files), pmucheck("compare", *files).stdout
    assert run.code == run.data["exit_code"] == code
    assert ("the boards differ" in text, "REGRESSION" in text) == (code == 3, code == 1)


def test_what_an_incomplete_run_did_not_reach_has_not_regressed(tmp_path):
    reached = [check for check in json.loads(BROKEN.read_text())["checks"] if check["status"] == "pass"]
    old = result(tmp_path, "b", "6.1", complete=False, checks=reached)
    run = report("compare", old, result(tmp_path, "b", "6.2", "fail"))
    assert run.code == 0 and "the earlier run is incomplete" in run.data["context"]
    assert {c["kind"] for c in run.data["changes"] if c["subject"] == "dt.numbers"} == {"revealed"}
