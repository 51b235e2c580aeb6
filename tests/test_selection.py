"""--only, --skip and --require neither hide a fault nor bring in one. The stored board has the wrong PPI."""

import pytest
from support.cli import CACHE, STORED, assert_refused, pmucheck, report

SNAPSHOT = STORED / "snapshot-1.gz"
MAP = CACHE / "small-plain/System.map"


def recorded(tmp_path, *selection):
    assert report("replay", SNAPSHOT, *selection, "--snapshot", tmp_path / "part").code == 0
    return tmp_path / "part"


@pytest.mark.lab
def test_what_a_snapshot_lacks_is_not_proven(tmp_path):
    part = recorded(tmp_path, "--only", "tracepoints")
    run = report("replay", part, "--require", "irq.delivery")
    assert (run.code, run.status("irq.delivery")) == (3, "error")
    assert_refused(pmucheck("replay", part, "--system-map", MAP), part, "--system-map")


def test_what_the_recorded_run_skipped_stays_skipped(tmp_path):
    part = recorded(tmp_path, "--only", "tracepoints", "--skip", "tracepoints.sched")
    run = report("replay", part, "--skip", "tracepoints.filter")
    assert run.code == 0 and run.status("tracepoints.sched") == run.status("tracepoints.filter") == "skip"


@pytest.mark.lab
def test_a_named_symbol_file_is_not_passed_over():
    run = report("replay", SNAPSHOT, "--only", "symbols", "--skip", "symbols.kallsyms", "--system-map", MAP)
    assert (run.code, run.status("symbols.system-map")) == (3, "error")


def test_a_check_that_will_not_run_brings_no_prerequisite():
    run = report("replay", SNAPSHOT, "--only", "counters")
    assert (run.code, run.status("counters.wrap"), run.statuses("irq")) == (0, "skip", {})
    assert report("replay", SNAPSHOT, "--only", "counters", "--require", "counters.wrap").code == 1


@pytest.mark.parametrize("format, sign", [("junit", 'errors="1"'), ("ktap", "not ok"), ("ptest", "FAIL"),
                                          ("lava", "RESULT=unknown")])
def test_a_run_that_tested_nothing_is_not_green(format, sign):
    done = pmucheck("replay", SNAPSHOT, "--only", "counters.loads", "--format", format)
    assert done.returncode == 3 and sign in done.stdout
    assert sign not in pmucheck("replay", SNAPSHOT, "--only", "counters", "--format", format).stdout


@pytest.mark.parametrize("selection", [["--skip", "dt.numbers"], ["--only", "dt.node"]])
def test_a_known_issue_that_was_left_out_is_not_fixed(tmp_path, selection):
    (tmp_path / "known").write_text("format: 1\nissues: [{code: dt.irq-number, reason: why}]\n")
    done = pmucheck("replay", SNAPSHOT, *selection, "--known-issues", tmp_path / "known")
    assert "passed" in done.stdout and "FIXED" not in done.stdout


@pytest.mark.parametrize("entry, hint", [("code: dt.irq-numbr", "'dt.irq-number'"),
                                         ("check: dt.numbres", "'dt.numbers'")])
def test_a_mistyped_known_issue_gets_a_suggestion(tmp_path, entry, hint):
    (tmp_path / "known").write_text(f"format: 1\nissues: [{{{entry}, reason: why}}]\n")
    done = pmucheck("replay", SNAPSHOT, "--known-issues", tmp_path / "known")
    assert done.returncode == 1 and hint in done.stderr
    assert pmucheck("replay", SNAPSHOT, "--known-issues", STORED / "known-issues-1.yaml").stderr == ""
