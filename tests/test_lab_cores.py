"""Linux's own drivers on cores that QEMU lacks. The files in tests/lab stand in for the silicon."""

import pytest
from support.cli import CACHE
from support.lab import A15, BOARDS
from support.trees import UNKNOWN_SOC, affinity, core, pmu, spis


def test_a_healthy_a9(lab):
    tree = lab.virt_tree(UNKNOWN_SOC + core(0, "a9") + pmu('compatible = "arm,cortex-a9-pmu";'))
    run = lab.boot(BOARDS / "a9.yaml", "small-traced", "--dtb", tree)
    assert run.code == 0, run
    assert run.checks["env.pmu.cortex-a9"]["summary"] == "armv7_cortex_a9 is registered"
    assert run.status("counters.instructions") == run.status("irq.delivery") == "pass"


def big_little_tree(lab):
    little = f'/ {{ pmu-a7 {{ compatible = "arm,cortex-a7-pmu"; {spis(100)} {affinity(0)} }}; }};'
    return lab.virt_tree(UNKNOWN_SOC + core(0, "a7") + little + pmu(spis(101) + affinity(1)), cpus=2)


def test_perf_is_tested_on_each_cluster_and_misses_one(lab):
    run = lab.boot(BOARDS / "big-little.yaml", "small-traced", "--dtb", big_little_tree(lab),
                   "--initrd", lab.root("root-perf"), "--only", "perf-tool.hw-*")
    assert (run.code, run.status("perf-tool")) == (0, "pass"), run
    # perf record opens an event on each CPU, and so finds both PMUs.
    assert ["perf stat" in f["message"] for f in run.findings("perf-tool.cluster-missed")] == [True]


def test_a_big_little_pair(lab):
    run = lab.boot(BOARDS / "big-little.yaml", "small-traced", "--dtb", big_little_tree(lab))
    assert (run.code, run.status("counters.clusters")) == (0, "pass"), run
    assert run.finding("counters.cluster-missed")["severity"] == "warning"
    assert run.statuses("samples.hw-records") == {"samples.hw-records.cortex-a7": "pass",
                                                  "samples.hw-records.cortex-a15": "pass"}


@pytest.mark.parametrize("fault, cause", [("divide", "counters.inaccurate"),
                                          ("swap", "counters.filter-leaks")])
def test_a_fault_in_the_driver_is_one_cause(lab, fault, cause):
    run = lab.boot(A15, "small-traced", "--append", f"lab_cores.fault={fault}")
    assert (run.code, run.causes) == (1, [cause]), run


@pytest.mark.parametrize("model, clusters", [
    ("skylake", 1), ("hybrid", 2), ("zen-guest", 1),
    *(pytest.param(model, 1, marks=pytest.mark.slow) for model in ("skylake-guest", "atom", "zen"))])
def test_a_modelled_x86_passes(lab, model, clusters):
    run = lab.boot(BOARDS / f"{model}.yaml", "small-x86")
    assert run.code == 0, run
    assert list(run.statuses("samples.hw-records").values()) == ["pass"] * clusters
    assert run.status("counters.instructions") == "pass"


def test_qemus_own_x86_cannot_prove_its_counters(lab):
    run = lab.boot("qemu-pc", "small-x86", "--only", "counters.alive")
    assert (run.code, run.causes) == (3, []), run


def test_an_x86_vmlinux_matches_under_kaslr(lab):
    run = lab.boot(BOARDS / "skylake.yaml", "small-x86", "--only", "symbols",
                   "--vmlinux", CACHE / "small-x86/vmlinux", "--system-map", CACHE / "small-x86/System.map")
    assert run.status("symbols") == "pass", run
    assert "KASLR" in run.checks["symbols.vmlinux"]["summary"]


def test_preempt_rt_passes(lab):
    run = lab.boot(A15, "rt-6.12")
    assert (run.code, run.status("tracepoints.sched")) == (0, "pass"), run


def test_a_guest_whose_cpu_has_no_pmu_is_told_so(lab, tmp_path):
    board = tmp_path / "none.yaml"
    board.write_text('format: 1\nextends: qemu-virt-a53\nqemu: {cpu: "cortex-a53,pmu=off"}\n')
    run = lab.boot(board, "arm64-6.12", "--only", "dt", "--only", "env")
    assert run.causes == ["env.pmu-absent"], run
    assert "the hypervisor gives this machine none" in run.finding("env.pmu-absent")["because"]


def test_an_armv7_driver_stands_in_on_an_armv8_core(lab, tmp_path):
    board = tmp_path / "max.yaml"
    board.write_text("format: 1\nextends: qemu-virt-a15\ncpus: {cortex-a57: any}\nqemu: {cpu: max}\n")
    tree = lab.virt_tree(UNKNOWN_SOC + core(0, "a57")
                         + pmu('compatible = "arm,cortex-a57-pmu", "arm,cortex-a7-pmu";'))
    run = lab.boot(board, "small-traced", "--dtb", tree)
    assert (run.code, run.status("irq.delivery")) == (0, "pass"), run
    assert run.finding("env.pmu-wrong-driver")["severity"] == "warning"


@pytest.mark.slow
def test_many_cpus_take_no_more_than_their_share_of_time(lab):
    board = lab.board_file({"extends": "qemu-virt-a53", "qemu": {"machine": "virt,gic-version=3"}})
    runs = {cpus: lab.boot(board, "small-arm64", "--smp", cpus, "--timeout", 400) for cpus in (4, 16, 64)}
    assert {run.code for run in runs.values()} == {0}, runs
    seconds = {cpus: sum(check.get("seconds", 0) for check in run.checks.values())
               for cpus, run in runs.items()}
    print(seconds)
    assert seconds[16] < 4 * seconds[4] and seconds[64] < 4 * seconds[16]
