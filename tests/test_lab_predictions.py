"""The real kernel does with a faulty tree what `pmucheck dt` predicts."""

import re

import pytest
from support.cli import only, report
from support.lab import A15
from support.snapshots import Snapshot
from support.trees import UNKNOWN_SOC, affinity, pmu, spis

# What the measurements show, as the statuses of the PMU, each CPU's counter and cpu0's samples.
NO_PMU = ["fail", "blocked", "blocked", "blocked"]
NO_SAMPLES = ["pass", "pass", "pass", "fail"]
NO_SECOND_CPU = ["pass", "pass", "fail", "fail"]  # virt wires no SPI to the PMU
WORKS = ["pass"] * 4

FAULTS = {
    "absent": ("dt.pmu-missing", "/ { /delete-node/ pmu; };", NO_PMU),
    "disabled": ("dt.pmu-disabled", pmu('status = "disabled";'), NO_PMU),
    "misplaced": ("dt.pmu-misplaced", "/ { /delete-node/ pmu; core { pmu { "
                  'compatible = "arm,cortex-a15-pmu"; interrupts = <1 7 0x304>; }; }; };', NO_PMU),
    "misspelt": ("dt.compatible-unknown", pmu('compatible = "arm,cortex-a15_pmu";'), NO_PMU),
    "other-core": ("dt.compatible-mismatch", pmu('compatible = "arm,cortex-a9-pmu";'), NO_PMU),
    "no-interrupts": ("dt.irq-missing", pmu("/delete-property/ interrupts;"), NO_SAMPLES),
    "dangling-parent": ("dt.irq-malformed", pmu("interrupt-parent = <0x7777>;"), NO_SAMPLES),
    "cut-short": ("dt.irq-malformed", pmu("interrupts = <0 100 4>, <0 101>;"), NO_SECOND_CPU),
    "one-spi": ("dt.cpu-uncovered", pmu(spis(100)), NO_SECOND_CPU),
    "no-affinity": ("dt.affinity-missing", pmu(spis(100, 101)), NO_SAMPLES),
    "extra-line": ("dt.irq-extra", pmu(spis(100, 101, 102)), NO_SAMPLES),
    "short-affinity": ("dt.affinity-invalid", pmu(spis(100, 101) + affinity(0)), NO_PMU),
    "cpu-twice": ("dt.affinity-invalid", pmu(spis(100, 101) + affinity(0, 0)), NO_PMU),
    "not-a-cpu": ("dt.affinity-invalid",
                  pmu(spis(100, 101) + "interrupt-affinity = <&{/cpus/cpu@0}>, <&{/timer}>;"),
                  NO_SECOND_CPU),
    "mixed": ("dt.irq-mixed", pmu("interrupts = <0 100 4>, <1 7 0x304>;"), NO_PMU),
    "same-spi": ("dt.irq-duplicate", pmu(spis(100, 100) + affinity(0, 1)), NO_PMU),
    "timers-ppi": ("dt.irq-clash", pmu("interrupts = <1 11 0x304>;"), NO_PMU),
    "level-low": ("dt.irq-type", pmu(spis(100, 101, flags=8) + affinity(0, 1)), NO_PMU),
    "type-none": ("dt.irq-type", pmu("interrupts = <1 7 0x300>;"), WORKS),
    "out-of-range": ("dt.irq-number", pmu(spis(2000, 2001) + affinity(0, 1)), NO_SAMPLES),
}


@pytest.mark.parametrize("code, fragment, effect", FAULTS.values(), ids=FAULTS)
def test_the_kernel_does_as_predicted(lab, code, fragment, effect):
    tree = lab.virt_tree(UNKNOWN_SOC + fragment, cpus=2)
    predicted = report("dt", tree).finding(code)
    run = lab.boot(A15, "small-traced", "--smp", 2, "--dtb", tree, *only("dt", "irq.delivery"))
    checks = "env.pmu", "counters.alive.cpu0", "counters.alive.cpu1", "irq.delivery.cpu0"
    assert [run.status(check) for check in checks] == effect
    log = Snapshot(run.folder / "snapshot").text("survey/log")
    if "WARNING" not in predicted.get("log", "WARNING"):
        assert re.search(re.sub(r"IRQn|irq N", r"(IRQ|irq )\\d+", re.escape(predicted["log"])
                                .replace("\\ ", " ")), log), log
    if effect == NO_PMU:
        assert run.causes == [code]


def test_two_nodes_on_one_ppi_both_bind_to_every_cpu(lab):
    second = '/ { pmu2 { compatible = "arm,cortex-a7-pmu"; interrupts = <1 7 0x304>; }; };'
    tree = lab.virt_tree(second, cpus=2)
    assert "each driver binds to all" in report("dt", tree).finding("dt.affinity-missing")["because"]
    run = lab.boot(A15, "small-traced", "--smp", 2, "--dtb", tree, "--only", "env")
    snapshot = Snapshot(run.folder / "snapshot")
    for name in "armv7_cortex_a15", "armv7_cortex_a7":
        assert snapshot.text(f"survey/pmu-cpus/{name}") == "0-1\n"


def test_secure_access_kills_a_non_secure_boot(lab):
    tree = lab.virt_tree(pmu("secure-reg-access;"))
    assert report("dt", tree).causes == ["dt.secure-access-forbidden"]
    lost = lab.boot(A15, "small-traced", "--dtb", tree).finding("env.target-lost")
    assert "undefined instruction" in lost["because"]


def test_the_uarts_line_costs_the_console(lab):
    tree = lab.virt_tree(UNKNOWN_SOC + pmu(spis(1)))
    predicted = report("dt", tree).finding("dt.irq-clash")
    run = lab.boot(A15, "small-traced", "--dtb", tree, "--only", "env", "--timeout", 10)
    assert predicted["log"] in run.finding("env.target-lost")["log"]


def test_a_table_that_the_hardware_contradicts_does_not_fail_the_board(lab, tmp_path):
    (tmp_path / "socs").mkdir()
    (tmp_path / "socs/wrong.yaml").write_text("""format: 1
socs:
  - compatible: linux,dummy-virt
    source: a wrong manual
    pmus: [{core: cortex-a15, controller: "arm,gic-400", interrupts: [[1, 3, 4]]}]
""")
    run = lab.boot(A15, "small-traced", "--data-dir", tmp_path, *only("dt", "irq"))
    assert run.code == 0
    assert "contradicts" in run.finding("dt.irq-number")["rating"]
