"""PMUs that QEMU really wires to SPIs: rightly, and in each wrong way."""

import random

import pytest
from support.cli import assert_refused, only, pmucheck
from support.lab import A15, kernel
from support.trees import UNKNOWN_SOC, affinity, amended, pmu, spis

FIRST = 100
KINDS = ["crossed", "shifted", "rotated", "one-wrong", "one-dead"]


def named_lines(cpus):
    return list(range(FIRST, FIRST + cpus))


def tree_for(lab, cpus):
    return lab.virt_tree(UNKNOWN_SOC + pmu(spis(*named_lines(cpus)) + affinity(*range(cpus))), cpus=cpus)


def boot_wired(lab, tree, lines, *arguments):
    return lab.boot(A15, "small-traced", "--smp", len(lines), "--dtb", tree,
                    "--pmu-spis", ",".join(map(str, lines)), *arguments)


def miswire(seed):
    chance = random.Random(seed)
    kind = KINDS[seed % len(KINDS)]
    lines = named_lines(chance.randint(2, 4))
    one, other = chance.sample(range(len(lines)), 2)
    if kind == "crossed":
        lines[one], lines[other] = lines[other], lines[one]
    elif kind == "shifted":
        shift = chance.choice([-2, -1, 1, 2, 32])
        lines = [line + shift for line in lines]
    elif kind == "rotated":
        turn = chance.randrange(1, len(lines))
        lines = lines[turn:] + lines[:turn]
    else:
        lines[one] = "none" if kind == "one-dead" else chance.randint(110, 150)
    return lines


@pytest.mark.parametrize("board", ["imx6ul-evk", "vexpress-a15",
                                   pytest.param("orangepi-pc", marks=pytest.mark.slow)])
def test_a_real_board_passes_with_mainlines_tree(lab, board):
    run = lab.boot(board, "armmp-6.12")
    assert (run.causes, run.status("irq.delivery")) == ([], "pass"), run
    # Without -icount, a slow host makes interrupts late. Nothing else may leave the run undecided.
    undecided = [finding for finding in run.findings() if finding["weight"] == "undecided"]
    assert run.code == (3 if undecided else 0) and all(finding["noise"] for finding in undecided), run
    assert run.checks["breakpoints.count"]["skip_kind"] == "emulator"


@pytest.mark.parametrize("seed", [seed if seed < len(KINDS) else pytest.param(seed, marks=pytest.mark.slow)
                                  for seed in range(50)])
def test_a_wrong_wiring_has_one_cause_and_a_fix_that_works(lab, tmp_path, seed):
    lines = miswire(seed)
    tree = tree_for(lab, len(lines))
    run = boot_wired(lab, tree, lines, "--find-irq", *only("dt", "irq"))
    assert run.code == 1 and len(run.causes) == 1, (lines, run)
    fix = next(f for f in run.findings(run.causes[0]) if not f.get("caused_by"))["fix"]
    assert fix.endswith("};") == ("none" not in lines), (lines, run)
    if "none" not in lines:
        again = boot_wired(lab, amended(tree, fix, tmp_path / "fixed.dtb"), lines, *only("dt", "irq"))
        assert (again.code, again.status("irq.delivery")) == (0, "pass"), (lines, fix, again)


def test_a_shared_line_is_named(lab):
    run = boot_wired(lab, tree_for(lab, 2), [FIRST, FIRST], "--find-irq")
    assert len(run.causes) == 1, run
    assert "SPI 100 is shared by 2 CPUs" in run.finding("irq.line-found")["message"]


def test_a_clusters_checks_run_on_a_cpu_that_works(lab):
    run = boot_wired(lab, tree_for(lab, 2), [120, FIRST + 1])
    assert (run.causes, run.status("samples.hw-records")) == (["irq.not-delivered"], "pass"), run


def test_one_line_for_two_cpus_is_one_cause(lab):
    run = boot_wired(lab, lab.virt_tree(UNKNOWN_SOC + pmu(spis(FIRST)), cpus=2), [FIRST, FIRST])
    assert run.causes == ["dt.cpu-uncovered"], run


def test_late_interrupts_are_no_fault(lab):
    run = boot_wired(lab, tree_for(lab, 2), named_lines(2), "--no-icount")
    assert (run.causes, run.status("counters.instructions")) == ([], "skip"), run


def test_a_line_that_qemu_cannot_wire_is_not_the_boards_fault(lab):
    run = lab.boot("raspberrypi-2", "armmp-6.12", "--only", "irq.delivery.cpu0")
    assert (run.code, run.causes) == (3, []), run
    assert "QEMU does not wire" in run.finding("irq.not-delivered")["rating"]


@pytest.mark.lab
@pytest.mark.parametrize("lines, complaint", [("100,101", "2 lines for 1 CPU"), ("x", "'x' is no SPI"),
                                              ("900", "cannot be wired")])
def test_a_wiring_that_cannot_be_made_is_refused(lines, complaint):
    assert_refused(pmucheck("qemu", "--board", A15, "--kernel", kernel("small-traced"), "--pmu-spis", lines),
                   complaint)
