"""Slips in mainline's own sources: the finding has their line, and the patch takes them back."""

import shutil

import pytest
from support.cli import assert_refused, call, must, pmucheck, report
from support.trees import SOURCE

pytestmark = [pytest.mark.trees, pytest.mark.lab]
HIGH, LOW = "IRQ_TYPE_LEVEL_HIGH", "IRQ_TYPE_LEVEL_LOW"
DK2, MP151, MP153 = ("arm/st/stm32mp" + name for name in ("157c-dk2.dts", "151.dtsi", "153.dtsi"))
TEGRA = "arm/nvidia/tegra20-trimslice.dts", "arm/nvidia/tegra20.dtsi"
H3 = "arm/allwinner/sun8i-h3-orangepi-pc.dts", "arm/allwinner/sun8i-h3.dtsi"
IMX8 = "arm64/freescale/imx8mm-evk.dts", "arm64/freescale/imx8mm.dtsi"
RK3399 = "arm64/rockchip/rk3399-rockpro64.dts", "arm64/rockchip/rk3399-base.dtsi"
A64 = "arm64/allwinner/sun50i-a64-pine64.dts", "arm64/allwinner/sun50i-a64.dtsi"
# The board, the file, what mainline has there, and the slip.
SLIPS = {
    "mp153-number": (DK2, MP153, "GIC_SPI 201", "GIC_SPI 401"),
    "mp153-swapped": (DK2, MP153, "<&cpu0>, <&cpu1>", "<&cpu1>, <&cpu0>"),
    "mp153-short-affinity": (DK2, MP153, "<&cpu0>, <&cpu1>", "<&cpu0>"),
    "mp151-compatible": (DK2, MP151, "cortex-a7-pmu", "cortex-a9-pmu"),
    "tegra-gic-id": (*TEGRA, "GIC_SPI 56 ", "GIC_SPI 88 "),
    "tegra-type": (*TEGRA, f"GIC_SPI 57 {HIGH}", f"GIC_SPI 57 {LOW}"),
    "h3-twice": (*H3, "GIC_SPI 122 ", "GIC_SPI 121 "),
    "h3-no-affinity": (*H3, "\t\tinterrupt-affinity = <&cpu0>, <&cpu1>, <&cpu2>, <&cpu3>;\n", ""),
    "h3-misspelt": (*H3, "interrupt-affinity", "interrupts-affinity"),
    "imx6ul-clash": ("arm/nxp/imx/imx6ul-14x14-evk.dts", "arm/nxp/imx/imx6ul.dtsi", "GIC_SPI 94 ",
                     "GIC_SPI 26 "),
    "koelsch-extended": ("arm/renesas/r8a7791-koelsch.dts", "arm/renesas/r8a7791.dtsi", "GIC_SPI 73 ",
                         "GIC_SPI 473 "),
    "exynos-combiner": ("arm/samsung/exynos5250-arndale.dts", "arm/samsung/exynos5250.dtsi", "<22 4>",
                        "<22 3>"),
    "imx8mm-ppi": (*IMX8, "GIC_PPI 7\n", "GIC_PPI 6\n"),
    "imx8mm-compatible": (*IMX8, "cortex-a53-pmu", "cortex-a53_pmu"),
    "rk3399-ppi": (*RK3399, f"7 {LOW} &ppi_cluster1", f"6 {LOW} &ppi_cluster1"),
    "rk3399-partition": (*RK3399, f"{LOW} &ppi_cluster1", f"{LOW} &ppi_cluster0"),
    "rk3399-no-partition": (*RK3399, f"{LOW} &ppi_cluster1", f"{LOW} 0"),
    "rk3399-cpu-left-out": (*RK3399, "affinity = <&cpu_b0 &cpu_b1>", "affinity = <&cpu_b0>"),
    "a64-manual": (*A64, "GIC_SPI 116 ", "GIC_SPI 152 "),
    "a64-line-lost": (*A64, f",\n\t\t\t     <GIC_SPI 119 {HIGH}>", ""),
    "am65-spi-for-ppi": ("arm64/ti/k3-am654-base-board.dts", "arm64/ti/k3-am65.dtsi", "GIC_PPI 7 ",
                         "GIC_SPI 7 "),
    "sdm845-recommended-ppi": ("arm64/qcom/sdm845-db845c.dts", "arm64/qcom/sdm845.dtsi", "GIC_PPI 5 ",
                               "GIC_PPI 7 "),
}


def in_tree(name):
    return "arch/" + name.replace("/", "/boot/dts/", 1)


def copy_of_mainline(folder, *names):
    """The vendors' folders of these files, and links to the rest."""
    for name in {in_tree(name).rsplit("/", 1)[0] for name in names}:
        shutil.copytree(SOURCE / name, folder / name)
    (folder / "include").symlink_to(SOURCE / "include")
    (folder / "scripts").symlink_to(SOURCE / "scripts")
    return folder


def slip(file, right, wrong):
    text = file.read_text()
    assert text.count(right) == 1
    file.write_text(text.replace(right, wrong))
    return text


@pytest.mark.parametrize("board, name, right, wrong", SLIPS.values(), ids=SLIPS)
def test_a_patch_restores_mainlines_line(tmp_path, board, name, right, wrong):
    linux = copy_of_mainline(tmp_path / "linux", board, name)
    file = linux / in_tree(name)
    mainline = slip(file, right, wrong)
    slipped = file.read_text()
    run = report("dt", in_tree(board), "--patch", tmp_path / "fix.patch", cwd=linux)
    assert file.read_text() == slipped
    assert [f for f in run.findings() if f["location"]["file"] == in_tree(name)], run
    assert (tmp_path / "fix.patch").read_text(), run.data["notices"]
    must("patch", "-p1", "-F0", "-i", tmp_path / "fix.patch", cwd=linux)
    assert file.read_text() == mainline
    checked = call("perl", "scripts/checkpatch.pl", "--no-tree", "--strict", tmp_path / "fix.patch",
                   cwd=linux)
    assert "0 errors, 0 warnings, 0 checks" in checked.stdout, checked.stdout + checked.stderr


def test_boards_that_share_a_file_share_a_finding_and_a_hunk(tmp_path):
    linux = copy_of_mainline(tmp_path, DK2)
    slip(linux / in_tree(MP153), "GIC_SPI 201", "GIC_SPI 401")
    line = (linux / in_tree(MP153)).read_text().split("GIC_SPI 200")[0].count("\n") + 1
    boards = [in_tree(DK2), in_tree(DK2.replace("c-dk2", "a-dk1"))]
    text = pmucheck("dt", *boards, "--patch", "fix.patch", cwd=linux).stdout
    assert [said.split(" error: ")[0] for said in text.splitlines()
            if " error: " in said] == [f"{in_tree(MP153)}:{line}:"]
    assert text.count("  saw ") == (linux / "fix.patch").read_text().count("\n@@") == 1


BOARD = """/dts-v1/;
#include "soc.dtsi"
/ { compatible = "st,stm32mp157"; };
"""
SOC = """#define PMU_LINE 400
#define NODE(name) name { compatible = "arm,cortex-a7-pmu"; interrupts = <0 400 4>; }
/ {
    interrupt-parent = <&gic>;

    cpus {
        #address-cells = <1>;
        #size-cells = <0>;
        cpu0: cpu@0 { compatible = "arm,cortex-a7"; reg = <0>; };
    };

    gic: gic { compatible = "arm,cortex-a7-gic"; interrupt-controller; #interrupt-cells = <3>; };
%s};
"""
NODE = '\n    %s {\n        compatible = "arm,cortex-a7-pmu";\n        interrupts = <%s>;\n    };\n'


def patched(folder, body, saved=str):
    (folder / "board.dts").write_text(BOARD)
    (folder / "soc.dtsi").write_bytes(saved(SOC % body).encode())
    run = report("dt", "board.dts", "--patch", "fix.patch", cwd=folder)
    must("patch", "-p1", "--binary", "-i", "fix.patch", cwd=folder)
    return run, (folder / "soc.dtsi").read_bytes().decode()


@pytest.mark.parametrize("saved", [str, lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text,
                                   str.rstrip],
                         ids=["plain", "crlf", "bom", "no-final-newline"])
@pytest.mark.parametrize("before, after", [
    (NODE % ("pmu", "0x00 0x190 0x04 /* 400 */"), NODE % ("pmu", "0x00 0xc8 0x04 /* 400 */")),
    (NODE % ("pmu", "0 200 4") + NODE % ("arm_pmu", "0 200 4"), NODE % ("pmu", "0 200 4")),
], ids=["hex", "twice"])
def test_a_patch_is_in_the_files_own_style(tmp_path, saved, before, after):
    assert patched(tmp_path, before, saved)[1] == saved(SOC % after)


def test_a_missing_node_is_added_beside_the_cpus(tmp_path):
    node = NODE % ("pmu", "0 200 4")
    assert patched(tmp_path, "")[1] == (SOC % "").replace("\n    gic:", node + "\n    gic:")


@pytest.mark.parametrize("body, reason",
                         [(NODE % ("pmu", "0 PMU_LINE 4"), "PMU_LINE"), ("NODE(pmu);\n", "a macro writes")])
def test_a_macro_gets_the_fragment_and_no_patch(tmp_path, body, reason):
    run, text = patched(tmp_path, body)
    assert text == SOC % body and reason in " ".join(run.data["notices"])
    assert "<0 200 4>" in run.finding("dt.irq-number")["fix"]


def test_no_patch_is_offered_that_breaks_another_board(tmp_path):
    (tmp_path / "other.dts").write_text(BOARD.replace("st,stm32mp157", "allwinner,sun8i-h3"))
    (tmp_path / "board.dts").write_text(BOARD)
    (tmp_path / "soc.dtsi").write_text(SOC % (NODE % ("pmu", "0 120 4")))
    run = report("dt", "board.dts", "other.dts", "--patch", "fix.patch", cwd=tmp_path)
    assert (tmp_path / "fix.patch").read_text() == ""
    assert "other.dts would fail" in " ".join(run.data["notices"])


def write_board(folder, more="", line="0 200 4"):
    (folder / "board.dts").write_text(BOARD + more)
    (folder / "soc.dtsi").write_text(SOC % (NODE % ("pmu", line)))


@pytest.mark.parametrize("deletion", ["/delete-node/ &{/pmu};", "&{/pmu} { /delete-property/ interrupts; };"])
def test_what_a_board_deletes_is_not_added_to_the_shared_file(tmp_path, deletion):
    write_board(tmp_path, "&gic { /delete-property/ interrupts; };\n" + deletion)
    run = report("dt", "board.dts", "--patch", "fix.patch", cwd=tmp_path)
    assert [f["location"] for f in run.findings()] == [{"file": "board.dts", "line": 5}]
    assert (tmp_path / "fix.patch").read_text() == ""
    assert "board.dts:5 deletes" in " ".join(run.data["notices"])


def test_a_clash_is_located_at_the_node_that_is_wrong(tmp_path):
    write_board(tmp_path, "/ { uart { interrupts = <0 200 4>; }; };\n")
    assert report("dt", "board.dts", cwd=tmp_path).finding("dt.irq-clash")["location"] == {
        "file": "board.dts", "line": 4}


@pytest.mark.parametrize("line, change, in_base", [("0 200 4", "interrupts = <0 400 4>", False),
                                                   ("0 400 4", 'status = "okay"', True)])
def test_the_base_is_not_blamed_for_its_overlay(tmp_path, line, change, in_base):
    write_board(tmp_path, line=line)
    (tmp_path / "o.dtso").write_text(f"/dts-v1/; /plugin/; &{{/pmu}} {{ {change}; }};")
    run = report("dt", "board.dts", "--overlay", "o.dtso", "--patch", "fix.patch", cwd=tmp_path)
    assert ("location" in run.finding("dt.irq-number")) == in_base
    assert bool((tmp_path / "fix.patch").read_text()) == in_base


def test_swapped_partitions_are_mended_together(tmp_path):
    linux = copy_of_mainline(tmp_path, *RK3399)
    file = linux / in_tree(RK3399[1])
    mainline = slip(file, f"{LOW} &ppi_cluster0", "SECOND")
    slip(file, f"{LOW} &ppi_cluster1", f"{LOW} &ppi_cluster0")
    slip(file, "SECOND", f"{LOW} &ppi_cluster1")
    report("dt", in_tree(RK3399[0]), "--patch", "fix.patch", cwd=linux)
    must("patch", "-p1", "-i", "fix.patch", cwd=linux)
    assert file.read_text() == mainline


@pytest.mark.parametrize("flag", ["--patch", "--json", "--junit", "--html"])
@pytest.mark.parametrize("name", ["soc.dtsi", "other.dts", "other.bin", "part.inc"])
def test_no_output_is_written_over_a_tree(tmp_path, flag, name):
    write_board(tmp_path, '#include "part.inc"\n')
    (tmp_path / "part.inc").write_text("/ { };\n")
    (tmp_path / "other.dts").write_text("/dts-v1/; / { };")
    must("dtc", "-o", "other.bin", "-O", "dtb", "other.dts", cwd=tmp_path)
    before = (tmp_path / name).read_bytes()
    assert_refused(pmucheck("dt", flag, name, "board.dts", cwd=tmp_path), name, "named as an output")
    assert (tmp_path / name).read_bytes() == before
