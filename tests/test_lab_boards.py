"""Healthy and broken boards, on real kernels under QEMU."""

import pytest
from support.cli import BUILD, CACHE, only, pmucheck, report
from support.lab import A15, kernel
from support.trees import UNKNOWN_SOC, amended, pmu

AREAS = "env dt events counters irq samples breakpoints tracepoints symbols".split()
BOARDS = [pytest.param(A15, "armmp-6.12", marks=pytest.mark.boot), (A15, "armmp-6.1"),
          pytest.param("qemu-virt-a7", "armmp-6.1", marks=pytest.mark.slow), ("qemu-virt-a7", "armmp-6.12")]


@pytest.mark.parametrize("board, linux", BOARDS + [("qemu-virt-a53", "arm64-6.12")])
def test_a_healthy_board_passes_in_every_area(lab, board, linux):
    run = lab.boot(board, linux)
    assert run.code == 0, run
    assert [area for area in AREAS if "pass" not in run.statuses(area).values()] == []
    assert run.codes("warning") == set()


@pytest.mark.parametrize("board, linux", BOARDS)
def test_the_wrong_ppi_is_one_root_cause(lab, board, linux):
    is_first = (board, linux) == BOARDS[0].values
    selection = [] if is_first else only("dt", "counters", "irq", "samples.hw-*")
    run = lab.boot(board, linux, "--pmu-ppi", 6, *selection)
    assert (run.code, run.causes) == (1, ["dt.irq-number"]), run
    assert run.finding("irq.not-delivered")["caused_by"] == "dt.irq-number"
    assert run.checks["irq.delivery.cpu0"]["measurements"]["samples"] == 0
    assert run.status("samples.hw-records") == "blocked"
    assert "\nperf record does not work" in run.text and "perf stat works." in run.data["working"]
    if is_first:
        for subject in "Event ioctls and ring buffers", "Records of tasks and mappings", "Sample fields":
            assert f"{subject}: not fully tested, because of the fault." in run.data["verdict"]


def test_what_qemus_a9_lacks_is_not_the_wandboards_fault(lab):
    run = lab.boot("wandboard-solo", "armmp-6.12")
    assert (run.code, run.causes) == (3, []), run
    assert run.finding("counters.dead")["rating"] == "undecided: QEMU's Cortex-A9 has no counters"


def test_a_real_wandboard_like_qemus_would_have_two_root_causes(lab):
    run = lab.boot_as_silicon("wandboard-solo", "armmp-6.12")
    assert (run.code, run.causes) == (1, ["counters.dead", "breakpoints.unsupported"]), run
    for passing in "dt", "tracepoints", "symbols.kallsyms", "symbols.samples", "samples.records":
        assert run.works(passing)
    assert "Sampling on the timer (perf record -e cpu-clock) works." in run.data["verdict"]


def test_an_a9_names_the_bit_that_oprofile_trips_over(lab):
    run = lab.boot("wandboard-solo", "armmp-6.12")
    refused = {f["subject"]: f["message"] for f in run.findings("events.profiler-refused")}
    assert refused == {"operf": "operf sets exclude_hv, which gives EINVAL",
                       "ocount": "ocount sets exclude_hv, which gives EINVAL",
                       "unprivileged": "unprivileged sets exclude_kernel, which gives EINVAL"}
    works = run.checks["events.profilers.cortex-a9"]["measurements"]
    assert works["perf-record"] == works["perf-stat"] == 1


def test_cpus_that_the_silicon_leaves_out_are_not_blamed(lab):
    run = lab.boot_as_silicon("wandboard-quad", "armmp-6.12", *only("dt", "irq.delivery"))
    assert run.causes == ["counters.dead"]
    assert run.finding("dt.cpu-uncovered")["severity"] == "warning"
    assert list(run.statuses("counters.alive").values()) == ["fail", "skip", "skip", "skip"]
    alone = report("replay", run.folder / "snapshot", "--only", "counters.alive")
    assert alone.statuses("counters") == run.statuses("counters")


def test_an_unwired_line_is_not_blamed_on_the_tree(lab):
    run = lab.boot("vexpress-a15", "armmp-6.12", "--pmu-spis", "none,none", "--find-irq",
                   "--require", "breakpoints.count", *only("dt", "irq", "breakpoints.count"))
    assert {"irq.not-delivered", "breakpoints.fires-once"} <= set(run.causes)
    assert not [code for code in run.codes("error") if code.startswith("dt.")]
    assert "no IRQ went pending" in run.finding("irq.line-not-found")["message"]


def test_two_cpus_are_each_measured(lab):
    run = lab.healthy()
    assert run.code == 0, run
    for check in "counters.instructions", "counters.cycles", "counters.slots", "irq.delivery":
        assert run.statuses(check) == {f"{check}.cpu0": "pass", f"{check}.cpu1": "pass"}
    for check in "counters.migration", "counters.multiplex", "counters.wrap":
        assert run.status(check) == "pass"
    # The loop has ten instructions, and the larger run has 100,000 rounds more.
    counted = run.checks["counters.instructions.cpu1"]["measurements"]["spin"]
    assert counted == pytest.approx(1_000_000, abs=10)


@pytest.mark.parametrize("cause, linux, fragment, arguments", [
    ("dt.compatible-mismatch", "small-traced", pmu('compatible = "arm,cortex-a9-pmu";'), []),
    ("dt.irq-missing", "small-traced", pmu("/delete-property/ interrupts;"), []),
    ("dt.pmu-missing", "small-traced", "/ { /delete-node/ pmu; };", []),
    ("env.pmu-absent", "armmp-6.12", "", ["--append", "initcall_blacklist=armv7_pmu_driver_init"]),
    pytest.param("tracepoints.not-built", "small-plain", "", [], marks=pytest.mark.slow),
])
def test_each_fault_is_exactly_one_root_cause(lab, cause, linux, fragment, arguments):
    run = lab.boot(A15, linux, "--dtb", lab.virt_tree(fragment), *arguments)
    assert (run.code, run.causes) == (1, [cause]), run
    blockers = {id for check in run.checks.values() for id in check["blocked_by"]}
    assert [cause in {f["code"] for f in run.checks[id]["findings"]} for id in blockers] == [True]


@pytest.mark.slow
def test_a_kernel_without_tracing_has_its_options_named(lab):
    run = lab.boot(A15, "small-plain", "--dtb", lab.virt_tree(""))
    assert "CONFIG_FTRACE_SYSCALLS" in run.finding("tracepoints.not-built")["because"]


@pytest.mark.parametrize("linux, fault", [("armmp-6.12", "interrupts = <1 6 0x304>;"),
                                          ("small-traced", "interrupts = <0 100 4>;"),
                                          ("small-traced", "/delete-property/ interrupts;")])
def test_find_irq_names_ppi_7_on_an_unknown_soc_and_its_fix_works(lab, tmp_path, linux, fault):
    tree = lab.virt_tree(UNKNOWN_SOC + pmu(fault))
    run = lab.boot(A15, linux, "--dtb", tree, "--find-irq", *only("dt", "irq", "samples.hw-*"))
    assert run.code == 1 and len(run.causes) == 1, run
    cause = run.finding(run.causes[0])
    assert "PPI 7 went pending" in cause["because"]
    fixed = amended(tree, cause["fix"], tmp_path / "fixed.dtb")
    assert lab.boot(A15, "small-traced", "--dtb", fixed, *only("dt", "irq")).code == 0


@pytest.mark.slow
def test_find_irq_says_why_it_cannot_look(lab):
    run = lab.boot(A15, "small-plain", "--pmu-ppi", 6, "--find-irq", "--only", "irq")
    assert "CONFIG_DEVMEM" in run.finding("irq.line-not-found")["message"]


def test_find_irq_reads_a_gicv3s_redistributors(lab, tmp_path):
    board = tmp_path / "v3.yaml"
    board.write_text("format: 1\narch: armhf\ncpus: {cortex-a15: any}\npromises: [sampling]\n"
                     "qemu: {machine: 'virt,gic-version=3', cpu: cortex-a15, console: ttyAMA0,\n"
                     "       icount: true}\n")
    run = lab.boot(board, "small-traced", "--smp", 2, "--pmu-ppi", 6, "--find-irq", "--only", "irq")
    found = run.finding("irq.line-found")
    assert (found["cpus"], "<1 7 4>" in found["fix"]) == ([0, 1], True)


def test_a_wrong_profile_fails(lab, tmp_path):
    board = tmp_path / "other.yaml"
    board.write_text("format: 1\narch: armhf\ncpus: {cortex-a9: 1}\npromises: [counting]\n"
                     "qemu: {machine: virt, cpu: cortex-a15, console: ttyAMA0, icount: true}\n")
    run = lab.boot(board, "small-traced", "--dtb", lab.virt_tree(""))
    assert (run.code, run.causes) == (1, ["env.board-mismatch"])
    assert run.data["target"]["board"] == A15


@pytest.mark.parametrize("arch", ["arm64", "armhf"])
def test_breakpoints_work_on_the_a53(lab, arch):
    run = lab.boot("qemu-virt-a53", "arm64-6.1", "--binary", BUILD / arch / "pmucheck")
    assert run.code == 0, run
    statuses = run.statuses("breakpoints")
    assert statuses.pop("breakpoints.sharing") == statuses.pop("breakpoints.changes") == "skip"
    assert statuses.pop("breakpoints.thumb") == ("pass" if arch == "armhf" else "skip")
    assert set(statuses.values()) == {"pass"}
    assert run.checks["breakpoints.overflow"]["measurements"] == {"hits": 10_000, "samples": 100}
    assert run.status("tracepoints.syscalls") == ("skip" if arch == "armhf" else "pass")


def test_an_armhf_snapshot_replays_here_with_the_same_verdicts(lab):
    for run in lab.boot("wandboard-solo", "armmp-6.12"), lab.boot(A15, "armmp-6.12"):
        again = report("replay", run.folder / "snapshot")
        assert (again.code, again.data) == (run.code, run.data)


def test_a_panic_shows_the_console(lab):
    run = lab.boot(A15, "small-traced", "--append", "rdinit=/none")
    lost = run.finding("env.target-lost")
    assert run.code == 3 and not run.data["complete"]
    assert "Kernel panic" in lost["because"] and "Kernel panic" in lost["log"]


@pytest.mark.lab
def test_a_boot_that_hangs_shows_the_console():
    done = pmucheck("qemu", "--board", A15, "--kernel", kernel("small-traced"), "--no-icount",
                    "--timeout", 8, "--append", "rdinit=/none rootdelay=3600")
    assert done.returncode == 3
    assert "silent for 8 s" in done.stdout and "before mounting root" in done.stdout


def test_throttling_is_accounted(lab):
    run = lab.boot(A15, "small-traced", "--thorough", "--only", "samples.throttle",
                   "--append", "sysctl.kernel.perf_event_max_sample_rate=20000")
    assert run.checks["samples.throttle"]["measurements"]["pairs"] > 10


def test_symbols_match_on_the_thumb_2_kernel(lab):
    for check in "symbols.vmlinux", "symbols.system-map":
        figures = lab.healthy().checks[check]["measurements"]
        assert figures["mismatches"] == 0 and figures["symbols"] > 10_000


@pytest.mark.slow
def test_another_kernels_files_are_one_finding(lab):
    for option, name in ("--vmlinux", "vmlinux"), ("--system-map", "System.map"):
        run = report("replay", lab.healthy().folder / "snapshot", option,
                     CACHE / "small-plain" / name)
        assert (run.code, run.causes) == (1, ["symbols.wrong-build"])
        assert len(run.findings("symbols.wrong-build")) == 1 and "symbols.mismatch" not in run.codes()


@pytest.mark.slow
@pytest.mark.parametrize("board, linux", [(A15, "armmp-6.12"), ("qemu-virt-a53", "arm64-6.12")])
def test_symbols_match_on_debians_kernels(lab, board, linux):
    files = CACHE / f"{linux}-dbg"
    run = lab.boot(board, linux, "--only", "symbols", "--vmlinux", files / "vmlinux",
                   "--system-map", files / "System.map")
    assert run.status("symbols") == "pass", run
    assert ("KASLR" in run.checks["symbols.vmlinux"]["summary"]) == (linux == "arm64-6.12")
