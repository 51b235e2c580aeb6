"""What reports say, and what --fail-on makes of it.

Runs are replays of stored snapshots; changes to them are synthetic.
"""

import json
import re
import shutil

import pytest
from junitparser import JUnitXml
from support.cli import PMUCHECK, ROOT, STORED, assert_refused, must, only, pmucheck, report
from support.snapshots import Snapshot

HEALTHY = STORED / "healthy-a15.gz"
BROKEN = STORED / "snapshot-1.gz"
GUEST = ROOT / "tests/silicon/x86-guest-msr.snapshot"
LOST_TIME = "scheduling.child-time-lost"


def altered(tmp_path, name, **facts):
    snapshot = Snapshot(HEALTHY)
    for key, value in facts.items():
        snapshot[key] = value
    return snapshot.save(tmp_path / name)


@pytest.fixture
def warned(tmp_path):
    """Linux 7.2 loses a child's enabled time, which is a known bug."""
    return altered(tmp_path, "warned", **{"survey/release": "7.2.0",
                                          "seen/scheduling.inherited-times/elsewhere": [0, 100, 0]})


def result_of(snapshot, tmp_path, name, *arguments):
    pmucheck("replay", snapshot, "--json", tmp_path / name, *arguments)
    return tmp_path / name


def changes(run):
    return {(change["kind"], change.get("subject", change.get("code"))) for change in run.data["changes"]}


@pytest.mark.parametrize("snapshot, verdict", [(HEALTHY, "PASSED"), (BROKEN, "FAILED"), (GUEST, "PASSED")])
def test_the_verdict_is_the_first_line_and_the_last(snapshot, verdict):
    lines = pmucheck("replay", snapshot).stdout.splitlines()
    assert lines[0].startswith(verdict) and lines[0] == lines[-1]
    body = pmucheck("replay", snapshot, "--format", "html").stdout.partition("</head>")[2]
    page = re.sub(r"<[^>]*>", "", body)
    assert page.lstrip().startswith(verdict)


def test_a_passing_run_fits_25_lines_and_v_has_the_rest(warned):
    for snapshot in HEALTHY, warned:
        assert len(must(PMUCHECK, "replay", snapshot).splitlines()) <= 25
    short, long = (must(PMUCHECK, "replay", HEALTHY, *flags) for flags in ([], ["-v"]))
    for text in "perf stat works.", "runs only with --hotplug":
        assert text in long and text not in short


def test_a_guest_without_a_pmu_passes_and_says_what_that_is_worth():
    assert "only software events work" in must(PMUCHECK, "replay", GUEST).splitlines()[0]


def test_a_warning_takes_back_the_sentence_that_it_contradicts(warned):
    sentence, = (text for text in report("replay", HEALTHY).data["working"] if "timed" in text)
    run = report("replay", warned)
    assert sentence not in run.data["verdict"] and any(LOST_TIME in text for text in run.data["verdict"])


def test_each_expectation_is_stored_with_its_basis_and_unit(warned):
    check = report("replay", warned).checks["scheduling.inherited-times"]
    stated = {one["id"]: one for one in check["expectations"]}
    lost = stated.pop("child-enabled-elsewhere")
    assert (lost["holds"], lost["measured"], lost["basis"], lost["unit"]) == (False, 100, "estimate", "ns")
    assert len(stated) == 3 and all(one["holds"] for one in stated.values())


def test_a_known_bug_blocks_what_needs_it_but_leaves_the_exit_code(tmp_path):
    """Linux 4.1 on ARM supplied no registers for a tracepoint."""
    check = "seen/tracepoints.kernel-chain/"
    snapshot = Snapshot(HEALTHY)
    snapshot.drop(check)
    sample = bytes.fromhex("09000000 0000 1800") + bytes(16)
    for key, value in ("sample-type", 0x21), ("ring", sample * 8), ("loop", [0] * 6), ("function", 0):
        snapshot[check + key] = value
    for release, code, status in ("4.1.15", 0, "pass"), ("4.2.0", 1, "fail"):
        snapshot["survey/release"] = release
        checks = "tracepoints.kernel-chain", "tracepoints.registers"
        run = report("replay", snapshot.save(tmp_path / "s"), *only(*checks))
        assert [run.status(check) for check in checks] == [status, "blocked"]
        assert run.code == code, run


@pytest.mark.parametrize("choice, code", [("warning", 1), (LOST_TIME, 1), ("scheduling.*", 1),
                                          ("irq.*", 0), ("change", 0)])
def test_fail_on_fails_the_run_its_junit_and_the_bisection(warned, tmp_path, choice, code):
    assert pmucheck("replay", warned, "--fail-on", choice, "--bisect").returncode == code
    stored = result_of(warned, tmp_path, "r.json")
    done = pmucheck("report", stored, "--fail-on", choice, "--format", "junit")
    failures = sum(suite.failures for suite in JUnitXml.fromstring(done.stdout.encode()))
    assert (done.returncode, failures) == (code, code)


def test_fail_on_refuses_a_typo():
    assert_refused(pmucheck("replay", HEALTHY, "--fail-on", "warnings"), "did you mean 'warning'")


def test_fail_on_change_fails_for_a_known_issue_that_has_gone(tmp_path):
    (tmp_path / "known").write_text("format: 1\nissues: [{code: irq.not-delivered, reason: why}]\n")
    replay = "replay", HEALTHY, "--known-issues", tmp_path / "known"
    assert (pmucheck(*replay).returncode, pmucheck(*replay, "--fail-on", "change").returncode) == (0, 1)


def test_compare_and_matrix_show_a_warning_that_comes_and_goes(warned, tmp_path):
    old, new = result_of(HEALTHY, tmp_path, "old"), result_of(warned, tmp_path, "new")
    forward = report("compare", old, new)
    assert forward.code == 0 and ("new-warning", "scheduling.inherited-times") in changes(forward)
    assert LOST_TIME in pmucheck("compare", old, new).stdout
    assert ("warning-gone", "scheduling.inherited-times") in changes(report("compare", new, old))
    for choice in "warning", "change", LOST_TIME:
        assert pmucheck("compare", old, new, "--fail-on", choice).returncode == 1
    assert changes(report("matrix", old, new)) == {("new-warning", LOST_TIME)}


def test_compare_keeps_a_runs_own_reason_for_doubt(tmp_path):
    shared = altered(tmp_path, "busy", **{f"seen/counters.instructions.cpu{cpu}/small/spin": [5000, 1000, 300]
                                          for cpu in (0, 1)})
    done = pmucheck("compare", result_of(HEALTHY, tmp_path, "old"), result_of(shared, tmp_path, "new"))
    assert done.returncode == 3 and "counters.disturbed" in done.stdout and "likely cause" not in done.stdout


def test_a_cause_is_not_gone_from_a_run_that_left_its_check_out(tmp_path):
    files = [result_of(BROKEN, tmp_path, name, "--label", name, *arguments)
             for name, arguments in (("a", []), ("b", only("tracepoints")))]
    run = report("matrix", *files, "--by", "label")
    assert run.data["changes"] == [] and [cell["partial"] for cell in run.data["cells"]] == [False, True]


def test_skipped_checks_that_vanish_are_no_regression(tmp_path):
    assert report("compare", result_of(BROKEN, tmp_path, "replayed"), STORED / "result-1.json").code == 0


def test_a_finding_code_selects_and_names_its_check(warned):
    run = report("replay", warned, *only(LOST_TIME))
    assert (run.code, run.codes()) == (0, {LOST_TIME}) and "irq.delivery.cpu0" not in run.checks
    text = must(PMUCHECK, "explain", LOST_TIME)
    assert "scheduling.inherited-times" in text and "suites/scheduling/times.cpp" in text


def test_a_plain_user_gets_one_line_on_what_root_would_add(tmp_path):
    snapshot = Snapshot(HEALTHY)
    snapshot["survey/uid"] = 1000
    for check in "counters.kernel.cortex-a15", "counters.idle.cortex-a15", "tracepoints.available":
        snapshot.refuse(check, 13)
    done = pmucheck("replay", snapshot.save(tmp_path / "s"))
    assert done.returncode == 3 and "(perf stat): works in user mode" in done.stdout
    assert done.stdout.count("Running as root would add") == 1 and "undecided." not in done.stdout


@pytest.mark.parametrize("entry, cause", [("{unit: ns}", "basis"), ("hunch", "basis"),
                                          ("{basis: abi, severity: note}", "severity")])
def test_an_expectation_needs_a_basis_and_cannot_choose_a_severity(tmp_path, entry, cause):
    shutil.copytree(ROOT / "suites/irq", tmp_path / "suites/irq",
                    ignore=shutil.ignore_patterns("*.cpp", "*.h"))
    path = tmp_path / "suites/irq/expectations.yaml"
    path.write_text(path.read_text().replace("each-gives-samples: architecture",
                                             f"each-gives-samples: {entry}"))
    assert_refused(pmucheck("replay", HEALTHY, "--data-dir", tmp_path), "expectations.yaml:", cause)


def test_a_result_of_release_2_opens_whole():
    stored = json.loads((STORED / "result-2.json").read_text())
    snapshot = ROOT / "tests/silicon/qemu-a15-wrong-ppi.snapshot"
    for run in report("report", STORED / "result-2.json"), report("replay", snapshot):
        assert (run.code, run.causes) == (stored["exit_code"], stored["root_causes"])
        assert set(stored) <= set(run.data)
        for check in stored["checks"]:
            assert run.checks[check["id"]]["status"] == check["status"]
            assert set(check) <= set(run.checks[check["id"]])
