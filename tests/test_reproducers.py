"""The C programs for checks of one feature. test_lab_scenarios.py has those of generated scenarios."""

import pytest
import yaml
from support.cli import PMUCHECK, ROOT, STORED, assert_refused, call, must, only, pmucheck, report
from support.faults import MACHINES, boot_with_fault
from support.reproducers import STRICT_C, exit_codes_in_guest

WITH_SCENARIO = [name for file in sorted(ROOT.glob("suites/*/checks.yaml"))
                 for name, check in yaml.safe_load(file.read_text()).get("checks", {}).items()
                 if "scenario" in check]
# The check that finds each fault. The programs of control.watermark and scheduling.exclusive do not show
# watermark-ignored and exclusive-rotation.
CHECKS = yaml.safe_load("""
arm:
  exit-parent: records.tasks
  exit-twice: records.tasks
  clock-period: records.period
  mmap-offset: records.mappings
  anonymous-protection: records.mmap2
  data-mapping-unmarked: records.mappings
  stream-id-parent: records.inherited
  period-late: control.period-pmu
  group-flag: control.group-flag
  group-read-children: control.inherit-group
  redirect-mixed-clocks: control.refusals
  refresh-replaces: control.refresh
  thread-only-forks: control.inherit-thread
  cgroup-descendants: control.cgroup
  page-running-time: control.page
  hangup-early: control.hang-up
  paused-loss-unreported: control.pause
  child-enabled-time: scheduling.inherited-times
  switch-names-self: records.switches-cpu-wide
  first-hit-repeated: tracepoints.periods
  child-unfiltered: tracepoints.filter-inherited
arm64:
  signal-needs-ring: control.signals
  modify-skips-children: breakpoints.modify-inherited
""")


def test_a_fault_of_a_default_run_has_a_reproducer(lab):
    run = boot_with_fault(lab, "group-flag", *only("control.group-flag"))
    assert exit_codes_in_guest(lab, "arm", run.folder / "snapshot", {"group-flag": ""}) == {
        "group-flag": (1, 0)}


@pytest.mark.slow
@pytest.mark.parametrize("machine", CHECKS)
def test_the_program_of_a_check_shows_the_fault_that_the_check_finds(lab, machine):
    snapshot = lab.boot(*MACHINES[machine], "--smp", 2).folder / "snapshot"
    assert exit_codes_in_guest(lab, machine, snapshot, CHECKS[machine]) == dict.fromkeys(
        CHECKS[machine], (1, 0))


@pytest.mark.slow
@pytest.mark.parametrize("machine", CHECKS)
def test_each_program_passes_where_its_check_does(lab, machine):
    run = lab.boot(*MACHINES[machine], "--smp", 2)
    passing = {check: check for check in WITH_SCENARIO if run.status(check) == "pass"}
    assert len(passing) > 40
    assert exit_codes_in_guest(lab, machine, run.folder / "snapshot", passing) == dict.fromkeys(
        passing, (0, 0))


@pytest.mark.usefixtures("as_root")
def test_a_named_check_has_a_program_that_passes_here(tmp_path):
    report(*only("control.inherit"), "--snapshot", tmp_path / "s")
    must(PMUCHECK, "repro", tmp_path / "s", "control.inherit", "--output", tmp_path / "bug.c")
    assert "have not been tried on that kernel" in (tmp_path / "bug.c").read_text()
    must("cc", *STRICT_C, tmp_path / "bug.c", "-o", tmp_path / "bug")
    assert must(tmp_path / "bug") == "OK\n"
    assert_refused(pmucheck("repro", tmp_path / "s", "control.nothing", "--output", tmp_path / "bug.c"),
                   "no finding or check")


def test_where_there_can_be_no_reproducer_it_says_why(tmp_path):
    report("replay", STORED / "snapshot-1.gz", "--board", "wandboard-solo", "--snapshot", tmp_path / "s")
    done = call(PMUCHECK, "repro", tmp_path / "s", "--output", tmp_path / "bug.c")
    assert done.returncode == 3 and "cannot be written as a scenario" in done.stderr
    assert not (tmp_path / "bug.c").exists()
