"""Trees as vendors write them. The numbers are mainline's; the trees themselves are synthetic."""

import pytest
import yaml
from support.cli import PMUCHECK, assert_refused, must, pmucheck, report
from support.trees import SOURCE, spis

pytestmark = pytest.mark.trees
XAVIER_REGS = [0x10000, 0x10001, 0x100, 0x101, 0x200, 0x201, 0x10300, 0x10301]
V8_PMU = 'compatible = "arm,armv8-pmuv3";'


def affinity(cpus):
    return "interrupt-affinity = " + ", ".join(f"<&c{cpu}>" for cpu in cpus) + ";"


def body(soc, cores, nodes):
    """`cores` has each CPU's compatible and reg."""
    cpus = "".join(f'c{number}: cpu@{number} {{ compatible = "{name}"; reg = <{reg}>; }};\n'
                   for number, (name, reg) in enumerate(cores))
    return f"""/ {{
compatible = "acme,board", "{soc}"; interrupt-parent = <&gic>;
cpus {{
#address-cells = <1>; #size-cells = <0>;
{cpus}}};
gic: gic {{ compatible = "arm,gic-400"; interrupt-controller; #interrupt-cells = <3>; }};
{nodes}
}};
"""


def tree(folder, soc, cores, nodes):
    (folder / "board.dts").write_text("/dts-v1/;\n" + body(soc, cores, nodes))
    return folder / "board.dts"


def pmu(*statements):
    return "pmu {\n" + "\n".join(statements) + "\n};"


def alike(name, count):
    return [(name, reg) for reg in range(count)]


def xavier(folder, *nodes):
    cores = [("nvidia,tegra194-carmel", reg) for reg in XAVIER_REGS]
    return tree(folder, "nvidia,tegra194", cores, "".join(nodes))


def test_the_order_is_not_judged_by_a_reg_that_is_not_the_tables(tmp_path):
    run = report("dt", xavier(tmp_path, pmu(V8_PMU, spis(*range(384, 392)), affinity(range(8)))))
    assert (run.code, run.findings(), run.status("dt.numbers")) == (0, [], "pass")


def test_wrong_numbers_there_are_replaced_in_the_nodes_own_order(tmp_path):
    run = report("dt", xavier(tmp_path, pmu(V8_PMU, spis(*range(385, 393)), affinity(range(8)))))
    fix = run.finding("dt.irq-number")["fix"]
    assert spis(*range(384, 392))[:-1] in fix and "affinity" not in fix


def test_no_node_is_written_where_the_order_would_be_a_guess(tmp_path):
    run = report("dt", xavier(tmp_path), "--patch", tmp_path / "p")
    assert (run.causes, (tmp_path / "p").read_text()) == (["dt.pmu-missing"], "")


def test_a_macro_can_be_defined(tmp_path):
    source = tree(tmp_path, "qcom,msmnile", alike("arm,armv8", 4), pmu(V8_PMU, "interrupts = <1 PPI 4>;"))
    source.write_text('#ifndef PPI\n#error "which one?"\n#endif\n' + source.read_text())
    assert_refused(pmucheck("dt", source), "-D")
    assert report("dt", source, "-D", "PPI=5").findings() == []
    assert report("dt", source, "-DPPI=7").causes == ["dt.irq-number"]
    assert yaml.safe_load(must(PMUCHECK, "board", "new", source, "-DPPI=5"))["arch"] == "arm64"


def test_an_unknown_soc_is_never_called_wrong(tmp_path):
    source = tree(tmp_path, "acme,soc", alike("arm,armv8", 4), pmu(V8_PMU, "interrupts = <1 5 4>;"))
    done = pmucheck("dt", source)
    assert done.returncode == 0 and "Arm recommends" in done.stdout and "number is wrong" not in done.stdout
    assert report("dt", source, "--soc", "qcom,sm8250").causes == ["dt.irq-number"]
    assert_refused(pmucheck("dt", source, "--soc", "qcom,sm8251x"), "--soc", "qcom,sm8250")


@pytest.mark.parametrize("root, soc", [("fsl,imx8mm", "xlnx,zynqmp"), ("acme,soc", "fsl,imx6q")])
def test_a_soc_that_the_tree_contradicts_is_refused(tmp_path, root, soc):
    source = tree(tmp_path, root, alike("arm,cortex-a53", 4), pmu(V8_PMU, "interrupts = <1 7 4>;"))
    assert_refused(pmucheck("dt", source, "--soc", soc), "--soc is " + soc)


def test_a_file_of_ones_own_is_not_taken_for_mainlines_of_that_name(tmp_path):
    node = pmu('compatible = "arm,cortex-a9-pmu";', spis(60, 61), affinity(range(2)))
    (tmp_path / "zynq-7000.dtsi").write_text(body("acme,soc", alike("arm,cortex-a9", 2), node))
    (tmp_path / "board.dts").write_text('/dts-v1/;\n#include "zynq-7000.dtsi"\n')
    assert report("dt", tmp_path / "board.dts").findings() == []


@pytest.mark.parametrize("name", ["cpu-pmu", "counters"])
def test_a_misspelt_compatible_is_named_and_renamed_on_a_bus_too(tmp_path, name):
    node = f'soc {{ compatible = "simple-bus";\n{name} {{\n{V8_PMU[1:]}\ninterrupts = <1 7 4>;\n}};\n}};'
    run = report("dt", tree(tmp_path, "acme,soc", alike("arm,armv8", 2), node), "--patch", tmp_path / "p")
    assert "'ompatible' is not read" in run.finding("dt.compatible-unknown")["message"]
    assert f"+{V8_PMU}" in (tmp_path / "p").read_text()


def test_the_fix_for_a_type_has_the_right_numbers_too(tmp_path):
    node = pmu(V8_PMU, spis(*range(120, 124), flags=8), affinity(range(4)))
    run = report("dt", tree(tmp_path, "altr,socfpga-stratix10", alike("arm,cortex-a53", 4), node))
    assert spis(*range(170, 174))[:-1] in run.finding("dt.irq-type")["fix"]


def test_a_kernel_that_serves_one_cluster_is_not_told_to_add_a_node(tmp_path):
    cores = [("arm,cortex-a7", 0x100), ("arm,cortex-a15", 0)]
    source = tree(tmp_path, "acme,soc", cores, pmu('compatible = "arm,cortex-a15-pmu";', spis(40)))
    old = report("dt", source, "--kernel-version", "3.10")
    assert (old.code, old.codes()) == (0, {"dt.driver-too-old"}), old
    assert report("dt", source).causes == ["dt.pmu-missing"]


def test_one_irq_for_all_of_a_hi6220_is_the_silicons_limit(tmp_path):
    run = report("dt", tree(tmp_path, "hisilicon,hi6220", alike("arm,cortex-a53", 8), pmu(V8_PMU, spis(99))))
    assert run.code == 0 and "No dts can fix this" in run.finding("dt.cpu-uncovered")["fix"]


def test_a_file_that_an_include_includes_in_turn_is_patched(tmp_path):
    node = pmu('compatible = "arm,cortex-a9-pmu";', spis(5, 6))
    (tmp_path / "soc.dtsi").write_text(body("xlnx,zynq-7000", alike("arm,cortex-a9", 2), node))
    (tmp_path / "som.dtsi").write_text('/include/ "soc.dtsi"\n')
    (tmp_path / "board.dts").write_text('/dts-v1/;\n/include/ "som.dtsi"\n')
    done = pmucheck("dt", tmp_path / "board.dts", "--patch", tmp_path / "p")
    assert "No patch" not in done.stdout and "+interrupt-affinity" in (tmp_path / "p").read_text()


@pytest.mark.lab
@pytest.mark.parametrize("dtsi, wrong, says", [
    ("xilinx/zynqmp.dtsi", spis(*range(175, 179)), "Each is 32 too high"),
    ("freescale/imx8mm.dtsi", "interrupts = <1 6 4>;", "where the SoC has PPI 7")])
def test_the_soc_is_known_from_the_file_that_a_board_includes(tmp_path, dtsi, wrong, says):
    (tmp_path / "b.dts").write_text(
        f'/dts-v1/;\n#include <arm64/{dtsi}>\n/ {{ compatible = "acme,board"; pmu {{ {wrong} }}; }};\n')
    run = report("dt", tmp_path / "b.dts", "--kernel-tree", SOURCE)
    assert run.causes == ["dt.irq-number"] and says in run.finding("dt.irq-number")["message"]
    assert "whose .dtsi it includes" in run.finding("dt.irq-number")["because"]


@pytest.mark.lab
def test_a_newer_relative_of_the_included_soc_is_not_held_to_its_numbers(tmp_path):
    (tmp_path / "b.dts").write_text(
        '/dts-v1/;\n#include <arm64/xilinx/zynqmp.dtsi>\n'
        f'/ {{ compatible = "xlnx,next"; pmu {{ {spis(*range(175, 179))} }}; }};\n')
    assert report("dt", tmp_path / "b.dts", "--kernel-tree", SOURCE).code == 0


@pytest.mark.lab
def test_a_node_in_the_wrong_partition_is_one_cause(tmp_path):
    (tmp_path / "b.dts").write_text('/dts-v1/;\n#include <arm64/rockchip/rk3399.dtsi>\n'
                                    '/ { pmu_a72 { interrupts = <1 7 8 &ppi_cluster0>; }; };\n')
    run = report("dt", tmp_path / "b.dts", "--kernel-tree", SOURCE)
    assert run.causes == ["dt.compatible-mismatch"]
    assert {finding["subject"] for finding in run.findings()} == {"/pmu_a72"}
