"""What Linux 3.10 and 4.1 make of a node. The evidence is SYNTHETIC: a stored survey gets their version,
and another tree. The right answers are those of Freescale's 3.10.17 and 4.1.15 on an emulated
vexpress-a15."""

import errno

import pytest
from support.cli import STORED, report
from support.snapshots import Snapshot
from support.trees import DTBS, affinity, amended, pmu, spis

pytestmark = pytest.mark.trees
NO_AFFINITY = "/delete-property/ interrupt-affinity;"
NO_LINES = "/delete-property/ interrupts;"
EXTENDED = "interrupts-extended = <&{/interrupt-controller@2c001000} 0 68 4>, " \
           "<&{/interrupt-controller@2c001000} 0 69 4>;"


def judged(tmp_path, release, fragment, open_error=0):
    """The SoC has SPIs 68 and 69."""
    snapshot = Snapshot(STORED / "snapshot-1.gz")
    for key in "request/board", "seen/irq.", "seen/counters.":
        snapshot.drop(key)
    snapshot["request/only"] = "dt\nenv.pmu"
    snapshot["run/steps"] = "\n".join(step for step in snapshot.text("run/steps").split()
                                      if step.startswith(("dt", "env")))
    snapshot["survey/release"] = release
    snapshot["survey/online"] = "0-1"
    snapshot["survey/cpuinfo"] = snapshot.text("survey/cpuinfo") + "\nprocessor: 1\n"
    snapshot["survey/tree"] = amended(DTBS / "vexpress-v2p-ca15-tc1.dtb", fragment,
                                      tmp_path / "t.dtb").read_bytes()
    snapshot["seen/env.pmu.cortex-a15/errno"] = open_error
    return report("replay", snapshot.save(tmp_path / "old"))


def test_affinity_is_advised_only_where_it_is_read(tmp_path):
    assert judged(tmp_path, "3.10.17", pmu(NO_AFFINITY)).findings() == []
    assert judged(tmp_path, "4.1.15", pmu(NO_AFFINITY)).codes() == {"dt.affinity-missing"}


@pytest.mark.parametrize("release, code", [("3.10.17", 0), ("4.1.15", 0), ("6.1.0", 1)])
def test_an_old_driver_falls_back_from_a_short_affinity(tmp_path, release, code):
    run = judged(tmp_path, release, pmu(affinity(0)))
    assert (run.code, run.codes()) == (code, {"dt.affinity-invalid"})


def test_linux_3_10_needs_the_interrupts_themselves_in_order(tmp_path):
    reversed_pairs = pmu(spis(69, 68) + affinity(1, 0))
    assert judged(tmp_path, "6.1.0", reversed_pairs).findings() == []
    run = judged(tmp_path, "3.10.17", reversed_pairs)
    fix = run.finding("dt.affinity-order")["fix"]
    assert run.causes == ["dt.affinity-order"] and "<0 68 4>, <0 69 4>" in fix and "affinity" not in fix
    assert judged(tmp_path, "3.10.17", reversed_pairs + fix).code == 0


@pytest.mark.parametrize("statements, error, cause", [
    (NO_LINES, errno.ENODEV, "dt.irq-missing"), (NO_LINES + EXTENDED, errno.ENODEV, "dt.driver-too-old"),
    (spis(68, 68), errno.EBUSY, "dt.irq-duplicate"),
    ("interrupts = <1 7 0x304>;", errno.EINVAL, "dt.driver-too-old")])
def test_a_line_that_linux_3_10_cannot_get_is_one_cause_in_the_tree(tmp_path, statements, error, cause):
    run = judged(tmp_path, "3.10.17", pmu(statements), error)
    assert run.causes == [cause] and run.finding("env.pmu-unusable")["caused_by"] == cause
    fixed = judged(tmp_path, "3.10.17", pmu(statements) + run.finding(cause)["fix"])
    assert (fixed.code, fixed.findings()) == (0, [])


def test_an_old_kernel_counts_on_a_cpu_without_a_line(tmp_path):
    effect = judged(tmp_path, "3.10.17", pmu(spis(68) + NO_AFFINITY)).finding("dt.cpu-uncovered")["effect"]
    assert "no hardware samples" in effect and "read 0" not in effect


def test_a_tree_without_cpus_is_judged_with_the_live_ones(tmp_path):
    run = judged(tmp_path, "3.10.17", pmu(spis(70, 69) + NO_AFFINITY) + "/ { /delete-node/ cpus; };")
    assert run.finding("dt.irq-number")["message"] == "cpu0 has SPI 70 where the SoC has SPI 68"
