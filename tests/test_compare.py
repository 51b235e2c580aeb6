import copy
import json

import pytest
from support.cli import Report, assert_refused, pmucheck, report
from support.lab import A15
from support.trees import DTBS, amended, pmu, spis


@pytest.fixture
def old(lab):
    return lab.boot(A15, "armmp-6.1")


def variant(run, folder, kernel, **statuses):
    """Synthetic: a real result, with another kernel's name and some statuses changed."""
    data = copy.deepcopy(run.data)
    data["target"]["kernel"] = kernel
    for check in data["checks"]:
        check["status"] = statuses.get(check["id"].replace(".", "_"), check["status"])
    data["checks"] = [check for check in data["checks"] if check["status"]]
    (folder / kernel).write_text(json.dumps(data))
    return folder / kernel


def kinds(run):
    return {(change["kind"], change["subject"]) for change in run.data["changes"]}


def test_a_feature_that_the_kernel_now_refuses_is_a_regression(lab, tmp_path):
    """Synthetic: a real result, less one feature."""
    data = copy.deepcopy(lab.healthy().data)
    Report(data, 0).checks["conformance.software"]["measurements"]["accepts inherit"] = 0
    (tmp_path / "less").write_text(json.dumps(data))
    files = lab.healthy().folder / "r.json", tmp_path / "less"
    lost = report("compare", *files)
    assert (lost.code, kinds(lost)) == (1, {("feature-lost", "conformance.software")})
    assert report("compare", *reversed(files)).code == 0


def test_another_answer_to_what_the_model_leaves_open_is_shown(lab, tmp_path):
    """Synthetic: a real result, with one answer changed."""
    data = copy.deepcopy(lab.healthy().data)
    answers = Report(data, 0).checks["conformance.software"]["measurements"]
    answers["COMM records for a member whose leader is disabled"] ^= 1
    (tmp_path / "other").write_text(json.dumps(data))
    run = report("compare", lab.healthy().folder / "r.json", tmp_path / "other")
    assert (run.code, kinds(run)) == (0, {("moved", "conformance.software")})


def test_healthy_kernels_show_no_regression(lab, old):
    run = report("compare", old.folder / "r.json", lab.boot(A15, "armmp-6.12").folder / "r.json")
    assert run.code == 0 and run.data["context"][0].startswith("kernel: 6.1.")


def test_the_wrong_ppi_is_a_regression_that_names_the_node(lab, old):
    new = lab.boot(A15, "armmp-6.12", "--pmu-ppi", 6)
    done = pmucheck("compare", old.folder / "r.json", new.folder / "r.json")
    text = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert "PMU node: /pmu: arm,cortex-a15-pmu, PPI 7 type 4 -> /pmu: arm,cortex-a15-pmu, PPI 6" in text
    back = report("compare", new.folder / "r.json", old.folder / "r.json")
    assert back.code == 0 and ("fixed", "irq.delivery.cpu0") in kinds(back)


@pytest.mark.slow
def test_a_changed_kconfig_is_shown(lab):
    traced = lab.boot(A15, "small-traced", "--dtb", lab.virt_tree(""))
    plain = lab.boot(A15, "small-plain", "--dtb", lab.virt_tree(""))
    run = report("compare", traced.folder / "r.json", plain.folder / "r.json")
    assert run.code == 1 and "CONFIG_FTRACE y -> n" in run.data["context"][0]


@pytest.mark.parametrize("before, after, kind, code", [
    ("pass", "fail", "new-failure", 1), ("pass", "skip", "lost", 1), ("pass", "blocked", "lost", 1),
    ("pass", "error", "lost", 1), ("pass", None, "vanished", 1), ("skip", "fail", "new-failure", 1),
    ("fail", "pass", "fixed", 0), (None, "pass", "appeared", 0), ("blocked", "fail", "revealed", 0),
    ("fail", "fail", None, 0)])
def test_each_change_of_status(old, tmp_path, before, after, kind, code):
    run = report("compare", variant(old, tmp_path, "6.1", samples_wrap=before),
                 variant(old, tmp_path, "6.2", samples_wrap=after))
    assert (run.code, kinds(run)) == (code, {(kind, "samples.wrap")} if kind else set())


def test_a_series_names_the_first_bad_kernel(old, tmp_path):
    series = [variant(old, tmp_path, "6.1"), variant(old, tmp_path, "6.2", samples_lost="fail"),
              variant(old, tmp_path, "6.3"), variant(old, tmp_path, "6.4", samples_wrap="fail"),
              variant(old, tmp_path, "6.5", samples_wrap="fail")]
    run = report("compare", *series)
    assert run.data["first_bad"]["kernel"] == "6.4" and run.data["context"] == ["kernel: 6.3 -> 6.4"]
    assert kinds(run) == {("transient", "samples.lost"), ("new-failure", "samples.wrap")}
    assert "FAIL: samples.wrap\n" in pmucheck("compare", *series, "--format", "ptest").stdout


def test_measurements_and_events_are_news_but_no_regression(old, tmp_path):
    data = copy.deepcopy(old.data)
    checks = {check["id"]: check["measurements"] for check in data["checks"]}
    checks["counters.instructions.cpu0"]["spin"] += 5000
    checks["counters.instructions.cpu0"]["untaken"] += 5
    checks["breakpoints.slots"]["breakpoints"] -= 1
    data["target"]["events"][0] = "novel"
    (tmp_path / "new.json").write_text(json.dumps(data))
    run = report("compare", old.folder / "r.json", tmp_path / "new.json", "--json", tmp_path / "c.json")
    assert run.code == 0 and len(run.data["changes"]) == 4
    assert kinds(run) == {("moved", "counters.instructions.cpu0"), ("moved", "breakpoints.slots"),
                          ("event-new", "novel"), ("event-gone", old.data["target"]["events"][0])}
    assert_refused(pmucheck("compare", tmp_path / "c.json", tmp_path / "new.json"), "a comparison")


@pytest.mark.trees
def test_trees_are_paired_whatever_their_folder(tmp_path):
    for build, fault in ("old", ""), ("new", "/delete-node/ &{/pmu};"):
        (tmp_path / build).mkdir()
        amended(DTBS / "omap5-uevm.dtb", "", tmp_path / build / "omap-a.dtb")
        amended(DTBS / "omap5-uevm.dtb", fault, tmp_path / build / "omap-b.dtb")
        pmucheck("dt", tmp_path / build, "--json", tmp_path / f"{build}.json")
    run = report("compare", tmp_path / "old.json", tmp_path / "new.json")
    assert {subject.split()[0] for _, subject in kinds(run)} == {"omap-b.dtb"}


@pytest.mark.parametrize("before", [["nxp/a"], ["nxp/a", "nxp/b"], ["a", "b"]])
@pytest.mark.trees
def test_a_tree_that_is_added_or_moved_is_no_regression(tmp_path, before):
    for build, trees in ("old", before), ("new", ["nxp/a", "nxp/b", "ti/c"]):
        for tree in trees:
            (tmp_path / build / tree).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / build / f"{tree}.dtb").write_bytes((DTBS / "omap5-uevm.dtb").read_bytes())
        pmucheck("dt", tmp_path / build, "--json", tmp_path / f"{build}.json")
    run = report("compare", tmp_path / "old.json", tmp_path / "new.json")
    assert (run.code, {kind for kind, _ in kinds(run)}) == (0, {"appeared"})


@pytest.mark.parametrize("before, after, known, code", [
    (spis(200, 201, flags=8), spis(200, 11, flags=8), False, 1),
    (spis(200, 11, flags=8), spis(200, 201, flags=8), False, 0),
    (spis(200, 1500), spis(200, 11), False, 0), (spis(200, 1500), spis(200, 11), True, 1)],
    ids=["gained", "lost", "swapped", "swapped-for-a-known-one"])
@pytest.mark.trees
def test_a_check_that_fails_in_another_way(tmp_path, before, after, known, code):
    """SPI 11 is another device's. A GIC has no SPI 1500, and refuses type 8."""
    for name, lines in ("old", before), ("new", after):
        tree = amended(DTBS / "stm32mp157c-dk2.dtb", pmu(lines, "/arm-pmu"), tmp_path / "t.dtb")
        pmucheck("dt", tree, "--json", tmp_path / name)
    (tmp_path / "known").write_text("format: 1\nissues: [{code: dt.irq-number, reason: why}]\n")
    listed = ["--known-issues", tmp_path / "known"] if known else []
    run = report("compare", tmp_path / "old", tmp_path / "new", *listed)
    assert (run.code, {kind for kind, _ in kinds(run)}) == (code, {"other-fault"}), run.data["changes"]
