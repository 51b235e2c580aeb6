"""--sweep, --event-table and the other PMUs, on emulated cores and on this machine."""

import json
import shutil

import pytest
from support.cli import CACHE, ROOT, STORED, assert_refused, only, pmucheck, report
from support.faults import boot_with_fault
from support.lab import A15
from support.snapshots import Snapshot

A53 = "qemu-virt-a53"
PERF_TABLES = CACHE / "source-6.1/tools/perf/pmu-events/arch"
SWEEP = ("--sweep", *only("events"))


def moving(run, pmu=""):
    return {row["name"]: row["verdict"] for row in run.data["event_table"]
            if row["verdict"] in ("exact", "responds", "counts") and row["pmu"].startswith(pmu)}


# QEMU's target/arm/helper.c counts cycles and instructions; lab_counters.c those, and the fixed
# counter of reference cycles. Linux codes topdown-total-slots as cycles.
ARM = {"instructions": "exact", "inst_retired": "exact", "cycles": "responds", "cpu_cycles": "responds"}


@pytest.mark.parametrize("board, kernel, counted", [
    (A15, "small-traced", ARM | {"cycle_counter": "responds"}), (A53, "small-arm64", ARM),
    (ROOT / "tests/lab/boards/skylake.yaml", "small-x86",
     {"instructions": "exact", "cycles": "responds", "cpu-cycles": "responds", "ref-cycles": "responds",
      "topdown-total-slots": "counts"})])
def test_a_sweep_finds_just_what_is_counted(lab, board, kernel, counted):
    run = lab.boot(board, kernel, *SWEEP)
    assert (run.code, run.codes("warning"), moving(run)) == (0, set(), counted), run
    rows = {row["name"]: row["verdict"] for row in run.data["event_table"]}
    assert rows["L1-icache-prefetches"] == "refused" and {"dead", "silent"} <= set(rows.values())
    sweep, = (check for check in run.checks.values() if check["check"] == "events.sweep")
    assert sweep["seconds"] < 5 * len(rows) / 100
    assert "exact    generic   instructions" in run.text
    assert report("replay", run.folder / "snapshot").data["event_table"] == run.data["event_table"]


def board_with(folder, core):
    (folder / "core.yaml").write_text(
        f"format: 1\nextends: {A53}\ncpus: {{{core}: any}}\nqemu: {{cpu: {core}}}\n")
    return folder / "core.yaml"


@pytest.mark.parametrize("core", ["cortex-a35", "cortex-a57", "cortex-a76", "neoverse-n1", "max"])
def test_a_healthy_newer_core_passes_with_its_event_checks(lab, tmp_path, core):
    board = ROOT / "tests/lab/boards/max.yaml" if core == "max" else board_with(tmp_path, core)
    run = lab.boot(board, "small-arm64", "--sweep", "--append", "sysctl.kernel.perf_user_access=1")
    assert (run.code, moving(run), run.codes("warning")) == (0, ARM, set()), run
    for check in "events.sysfs", "events.format", "events.generic", "events.sweep", "counters.user-read":
        assert run.status(check) == "pass"


def test_user_reads_that_are_off_are_told_how(lab):
    run = lab.boot(A53, "small-arm64", *only("counters.user-read"))
    assert "sysctl kernel.perf_user_access=1" in run.checks["counters.user-read.cortex-a53"]["summary"]


def test_what_qemu_lacks_would_fail_on_silicon(lab):
    snapshot = Snapshot(lab.boot(A53, "small-arm64", *SWEEP).folder / "snapshot")
    snapshot.drop("request/emulator")
    # With virt's tree it would be a guest, whose hypervisor may filter events.
    snapshot.absent("survey/tree")
    snapshot["request/board"] = "silicon.yaml"
    snapshot["request/board-file"] = "format: 1\narch: arm64\npromises: [counting]\n"
    run = lab.run("replay", snapshot.save(lab.folder / "as-silicon"))
    assert run.causes == ["events.missing", "events.dead"], run


def test_compare_reports_the_event_that_died(lab):
    healthy = lab.boot(A15, "small-traced", *SWEEP)
    faulty = boot_with_fault(lab, "raw-cycles-miscoded", *SWEEP)
    run = report("compare", healthy.folder / "r.json", faulty.folder / "r.json")
    died = [(change["subject"], change["detail"]) for change in run.data["changes"]
            if change["kind"] == "event-died"]
    assert (run.code, died) == (1, [("armv7_cortex_a15/cpu_cycles", "responds turned to dead")])
    assert "compare.event-died" in run.codes()
    assert report("compare", healthy.folder / "r.json", healthy.folder / "r.json").data["changes"] == []


def test_an_old_snapshot_of_a_core_that_was_unknown_has_its_checks_judged(lab, tmp_path):
    """Synthetic: the A76's snapshot, as a release without that core or its table would have left it."""
    run = lab.boot(board_with(tmp_path, "cortex-a76"), "small-arm64", *only("events"))
    snapshot = Snapshot(run.folder / "snapshot")
    snapshot.drop("seen/events.generic")
    snapshot.drop("params/events.generic")
    snapshot.facts = {key.replace(".cortex-a76/", ".unknown/"): fact for key, fact in snapshot.facts.items()}
    snapshot.replace("run/steps", b".cortex-a76", b".unknown")
    old = report("replay", snapshot.save(tmp_path / "old"))
    assert (old.code, old.statuses()) == (0, run.statuses() | {"events.generic.cortex-a76": "skip"}), old


@pytest.mark.usefixtures("as_root")
def test_this_machines_msr_pmu_counts():
    run = report("--sweep", *only("uncore"))
    if "msr" not in {row["pmu"] for row in run.data.get("event_table", [])}:
        pytest.skip("this machine has no msr PMU")
    assert (run.code, run.status("uncore.events"), moving(run, "msr")["tsc"]) == (0, "pass", "responds"), run


def test_a_cache_controller_without_its_driver_is_named_with_the_option(lab):
    run = lab.boot("wandboard-solo", "armmp-6.12", "--kconfig", CACHE / "armmp-6.12/config", *only("uncore"))
    finding, = run.findings("uncore.not-registered")
    assert "cache-controller" in finding["node"] and "set CONFIG_CACHE_L2X0_PMU=y" in finding["fix"]


def test_perfs_table_for_the_core_is_chosen_and_swept(lab, tmp_path):
    top = shutil.copytree(PERF_TABLES / "arm64", tmp_path / "arm64")
    (top / "arm/cortex-a53/mine.json").write_text('[{"EventName": "MINE", "EventCode": "0x8"}]')
    run = lab.boot(A53, "small-arm64", "--event-table", top, *SWEEP)
    assert (run.code, moving(run)) == (0, ARM | {"mine": "counts"}), run
    assert run.checks["events.table"]["summary"] == "arm/cortex-a53 has 31 events"
    assert len([key for key in Snapshot(run.folder / "snapshot").facts if "perf-table/" in key]) == 1


def judged(folder, *tables):
    """By the A15 of the stored snapshot, whose event field has 8 bits."""
    for number, table in enumerate(tables):
        (folder /
         f"{number}.json").write_bytes(table if isinstance(table, bytes) else json.dumps(table).encode())
    return report("replay", STORED / "snapshot-1.gz", "--event-table", folder, *only("events.table"))


def event(name, code, **more):
    return {"EventName": name, "EventCode": code, **more}


@pytest.mark.parametrize("table, code, severity, says", [
    ([event("A", "0x1"), event("a", "0x2")], "events.table-name-twice", "error", "a (0.json)"),
    ([event("A", "0x1"), event("B", "1")], "events.table-code-twice", "warning", "a and b"),
    ([{"ArchStdEvent": "L1D_CASH"}], "events.table-unknown-event", "error", "l1d_cash"),
    ([event("A", "0x100")], "events.table-misfit", "error", "config:0-7"),
    ([event("A", "0x1", UMask="0x2")], "events.table-misfit", "warning", "no term 'umask'")])
def test_a_fault_in_a_table_is_found(tmp_path, table, code, severity, says):
    finding, = judged(tmp_path, table).findings()
    assert (finding["code"], finding["severity"]) == (code, severity) and says in finding["message"]


def test_a_table_as_windows_saves_it_is_sound(tmp_path):
    text = json.dumps([event("A", "0x1"), {"MetricName": "ipc", "MetricExpr": "a / b"}], indent=2)
    run = judged(tmp_path, b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(), {"Group": "a metric group"})
    assert (run.code, run.findings()) == (0, [])


def test_a_map_without_this_cpu_proves_nothing(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/x.json").write_text(json.dumps([event("A", "0x1")]))
    for part, code in ("c07", 3), ("c0f", 0):
        (tmp_path / "mapfile.csv").write_text(f"# CPUs\r\n0x00000000410f{part}0,v1,a,core\r\n")
        assert judged(tmp_path).code == judged(tmp_path / "a").code == code


def test_a_named_folder_is_not_for_a_cpu_that_an_earlier_row_takes(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "x.json").write_text(json.dumps([event("A", "0x1")]))
    (tmp_path / "mapfile.csv").write_text("0x00000000410fc0f0,v1,a,core\n.*,v1,b,core\n")
    assert (judged(tmp_path / "a").code, judged(tmp_path / "b").code) == (0, 3)


@pytest.mark.parametrize("text, says",
                         [("[{", "not JSON"), ("[1]", "list of objects"), ("[]", "holds no events"),
                          ('[{"EventName": "A", "EventCode": "ten"}]', "its EventCode is 'ten'")])
def test_what_is_no_table_is_refused(tmp_path, text, says):
    (tmp_path / "x.json").write_text(text)
    assert_refused(pmucheck("--event-table", tmp_path), tmp_path, says)


@pytest.mark.lab
@pytest.mark.parametrize("arch", ["x86", "arm64"])
def test_every_table_of_a_real_kernel_is_read_and_has_no_unknown_event(tmp_path, arch):
    top = shutil.copytree(PERF_TABLES / arch, tmp_path / arch)
    folders = {
        line.split(",")[2]
        for line in (top / "mapfile.csv").read_text().splitlines() if line.endswith(",core")
    }
    (top / "mapfile.csv").write_text("# So that each folder is for any CPU.\n")
    assert len(folders) > 20
    for folder in folders:
        unwanted = {"events.table-unknown-event", "events.table-name-twice"}
        if arch == "x86":
            unwanted.add("events.table-code-twice")
        assert not unwanted & judged(top / folder).codes(), folder
