"""The advice of `pmucheck dt` is for the kernel that will boot the tree."""

import pytest
from support.cli import CACHE, assert_refused, pmucheck, report
from support.trees import DTBS, DTBS_64, amended, pmu

pytestmark = pytest.mark.trees
DK2 = DTBS / "stm32mp157c-dk2.dtb"
GIC = "&{/interrupt-controller@a0021000}"


@pytest.mark.parametrize("fragment, old, new", [
    (f"/delete-property/ interrupts; interrupts-extended = <{GIC} 0 200 4>, <{GIC} 0 201 4>;",
     {"dt.driver-too-old"}, set()),
    ("/delete-property/ interrupt-affinity;", set(), {"dt.affinity-missing"})])
def test_3_10_and_todays_kernel_differ(tmp_path, fragment, old, new):
    tree = amended(DK2, pmu(fragment, "/arm-pmu"), tmp_path / "t.dtb")
    assert (report("dt", tree, "--kernel-version", "3.10").codes(), report("dt", tree).codes()) == (old, new)


def test_the_version_comes_from_the_kernels_source(tmp_path):
    (tmp_path / "include/dt-bindings").mkdir(parents=True)
    (tmp_path / "Makefile").write_text("#\nVERSION = 3\nPATCHLEVEL = 10\nSUBLEVEL = 17\nEXTRAVERSION =\n")
    tree = amended(DK2, pmu("/delete-property/ interrupts;", "/arm-pmu"), tmp_path / "t.dtb")
    for run in report("dt", tree), report("dt", tree, "--kernel-tree", tmp_path):
        assert run.data["target"]["kernel"] == "3.10.17"
        assert "refuses every event" in run.finding("dt.irq-missing")["because"]


@pytest.mark.lab
def test_a_compatible_that_is_newer_than_the_kernel_gets_a_fallback(tmp_path):
    tree = DTBS_64 / "rockchip/rk3568-rock-3a.dtb"
    fix = report("dt", tree, "--kernel-version", "4.19").finding("dt.driver-too-old")["fix"]
    assert '"arm,cortex-a55-pmu", "arm,armv8-pmuv3"' in fix
    assert report("dt", amended(tree, fix, tmp_path / "t.dtb"), "--kernel-version", "4.19").codes() == set()
    assert report("dt", tree, "--kernel-version", "4.19", "--kernel-tree", CACHE / "source-6.1").code == 1
    assert report("dt", tree, "--kernel-tree", CACHE / "source-6.1").code == 0


def test_a_version_must_be_one():
    assert_refused(pmucheck("dt", DK2, "--kernel-version", "new"), "such as 4.19")
