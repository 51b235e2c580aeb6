"""Single faults in real trees. Each gets its code, and its fragment mends it."""

import pytest
from support.cli import pmucheck, report
from support.trees import DTBS, DTBS_64, SOURCE, UNKNOWN_SOC, affinity, amended, board_tree, pmu, spis

pytestmark = pytest.mark.trees
# A tree, its PMU's node and lines, and another device's line.
A7 = DTBS / "stm32mp157c-dk2.dtb", "/arm-pmu", (200, 201), 11
A9 = SOURCE / "arch/arm/boot/dts/nvidia/tegra20-trimslice.dts", "/pmu", (56, 57), 36
A15 = SOURCE / "arch/arm/boot/dts/renesas/r8a7791-koelsch.dts", "/pmu", (72, 73), 152


def common_faults(first, second, taken):
    return {
        "disabled": ("dt.pmu-disabled", 'status = "disabled";'),
        "compatible-typo": ("dt.compatible-unknown", 'compatible = "arm,cortex-a9pmu";'),
        "compatible-of-cpu": ("dt.compatible-unknown", 'compatible = "arm,cortex-a7";'),
        "compatible-absent": ("dt.compatible-unknown", "/delete-property/ compatible;"),
        "compatible-of-a5": ("dt.compatible-mismatch", 'compatible = "arm,cortex-a5-pmu";'),
        "compatible-of-armv8": ("dt.compatible-mismatch", 'compatible = "arm,armv8-pmuv3";'),
        "no-interrupts": ("dt.irq-missing", "/delete-property/ interrupts;"),
        "interrupts-typo": ("dt.irq-missing",
                            f"/delete-property/ interrupts; interrupt = <0 {first} 4>;"),
        "dangling-parent": ("dt.irq-malformed", "interrupt-parent = <0x7777>;"),
        "cut-short": ("dt.irq-malformed", f"interrupts = <0 {first} 4>, <0 {second}>;"),
        "level-low": ("dt.irq-type", spis(first, second, flags=8)),
        "falling-edge": ("dt.irq-type", spis(first, second, flags=2)),
        "same-line": ("dt.irq-duplicate", spis(first, first)),
        "anothers-line": ("dt.irq-clash", spis(taken, second)),
        "gic-ids": ("dt.irq-number", spis(first + 400, second + 400)),
        "out-of-range": ("dt.irq-number", spis(first, 1500)),
        "one-line": ("dt.cpu-uncovered", spis(first) + affinity(0)),
        "one-line-no-affinity": ("dt.cpu-uncovered",
                                 spis(first) + "/delete-property/ interrupt-affinity;"),
        "short-affinity": ("dt.affinity-invalid", affinity(0)),
        "dangling-affinity": ("dt.affinity-invalid", "interrupt-affinity = <0x7777>, <0x7778>;"),
        "cpu-twice": ("dt.affinity-invalid", affinity(0, 0)),
        "not-a-cpu": ("dt.affinity-invalid", "interrupt-affinity = <&{/cpus/cpu@0}>, <&{/cpus}>;"),
        "swapped-affinity": ("dt.affinity-order", affinity(1, 0)),
        "swapped-lines": ("dt.affinity-order", spis(second, first)),
    }


def all_faults():
    for tree, path, lines, taken in A7, A9, A15:
        # Koelsch uses interrupts-extended, which would win over the faults.
        plain = pmu("/delete-property/ interrupts-extended;" + spis(*lines), path)
        if tree == A15[0]:
            plain += pmu("interrupt-parent = <&{/soc/interrupt-controller@f1001000}>;")
        yield f"{tree.stem}-absent", tree, "dt.pmu-missing", "error", f"/delete-node/ &{{{path}}};"
        for name, (code, statements) in common_faults(*lines, taken).items():
            yield f"{tree.stem}-{name}", tree, code, "error", plain + pmu(statements, path)
    tree, path, lines, _ = A7
    for name, code, severity, statements in [
        ("mixed", "dt.irq-mixed", "error", "interrupts = <0 200 4>, <1 7 0x304>;"),
        ("timers-ppi", "dt.irq-clash", "error", "interrupts = <1 11 0x308>;"),
        ("ppi-for-spis", "dt.irq-number", "error", "interrupts = <1 7 0x304>;"),
        ("extended-wins", "dt.irq-malformed", "error", "interrupts-extended = <0x7777 0 200 4>;"),
        ("secure", "dt.secure-access-forbidden", "error", "secure-reg-access;"),
        ("type-none", "dt.irq-type", "warning", spis(*lines, flags=0)),
        ("no-affinity", "dt.affinity-missing", "warning", "/delete-property/ interrupt-affinity;"),
        ("typo", "dt.property-misspelt", "warning", "interrupt_parent = <1>;"),
        ("extra", "dt.irq-extra", "note", spis(200, 201, 400) + "/delete-property/ interrupt-affinity;"),
    ]:
        yield name, tree, code, severity, pmu(statements, path)
    odroid = DTBS / "exynos5422-odroidxu3.dtb"
    yield ("big-little-no-affinity", odroid, "dt.affinity-missing", "error",
           pmu("/delete-property/ interrupt-affinity;", "/arm-a15-pmu"))
    yield "big-little-one-node", odroid, "dt.pmu-missing", "error", "/delete-node/ &{/arm-a7-pmu};"
    yield ("imx53-secure", DTBS / "imx53-ppd.dtb", "dt.secure-access-missing", "warning",
           pmu("/delete-property/ secure-reg-access;"))
    yield ("local-controller", DTBS / "bcm2836-rpi-2-b.dtb", "dt.irq-number", "error",
           pmu("interrupts = <7 4>;", "/arm-pmu"))
    # Field reports: the power-management unit's line, a manual that is off by four, SPIs for a PPI.
    yield ("exynos4", DTBS / "exynos4412-odroidu3.dtb", "dt.irq-number", "error",
           pmu("interrupts = <2 3>, <3 2>, <18 2>, <19 2>;"))
    yield ("allwinner-h5", DTBS_64 / "allwinner/sun50i-h5-orangepi-pc2.dtb", "dt.irq-number",
           "error", pmu(spis(120, 121, 122, 123)))
    yield ("allwinner-h3", DTBS / "sun8i-h3-orangepi-pc.dtb", "dt.pmu-missing", "error",
           "/delete-node/ &{/pmu};")
    yield ("r-car-v3u", SOURCE / "arch/arm64/boot/dts/renesas/r8a779a0-falcon.dts", "dt.irq-number", "error",
           pmu("interrupts-extended = " + ", ".join(
               f"<&{{/soc/interrupt-controller@f1000000}} 0 {n} 4>" for n in range(84, 88)) + ";",
               "/pmu_a76"))


FAULTS = {name: rest for name, *rest in all_faults()}


@pytest.mark.parametrize("tree, code, severity, fragment", [
    pytest.param(tree, *rest, id=name, marks=() if tree.parent == DTBS else pytest.mark.lab)
    for name, (tree, *rest) in FAULTS.items()])
def test_a_fault_gets_its_code_and_its_fragment_mends_it(tmp_path, tree, code, severity, fragment):
    assert code not in report("dt", tree).codes()
    broken = amended(tree, fragment, tmp_path / "broken.dtb")
    run = report("dt", broken)
    finding = run.finding(code)
    assert finding["severity"] == severity
    assert (run.code, run.causes) == ((1, [code]) if severity == "error" else (0, [])), run
    if severity == "error":
        assert finding["because"] and finding["effect"] and finding["fix"].endswith("};")
    if finding["fix"].endswith("};"):
        assert finding["edits"] and finding["node"].startswith("/")
        mended = report("dt", amended(broken, finding["fix"], tmp_path / "mended.dtb"))
        assert mended.code == 0 and code not in mended.codes(), mended


@pytest.mark.lab
@pytest.mark.parametrize("board, warnings", [
    ("stm32mp157c-dk2", set()), ("tegra20-trimslice", set()), ("imx6ul-14x14-evk", set()),
    ("exynos5422-odroidxu3", set()), ("bcm2836-rpi-2-b", set()), ("armada-xp-gp", set()),
    ("mt7623n-bananapi-bpi-r2", set()), ("imx6q-sabrelite", {"dt.cpu-uncovered"}),
    ("omap4-panda", {"dt.irq-missing"}), ("exynos5422-odroidxu3-lite", {"dt.pmu-disabled"}),
    ("omap5-uevm", {"dt.affinity-missing"})])
def test_a_sound_tree_or_a_limit_of_the_silicon_is_no_error(board, warnings):
    run = report("dt", board_tree(board))
    assert (run.code, run.codes("warning")) == (0, warnings)


def test_every_finding_of_a_rule_is_provoked():
    codes = {line.split()[0] for line in pmucheck("list", "findings").stdout.splitlines()}
    assert {code for code in codes if code.startswith("dt.")} - {"dt.unreadable"} == {
        code for _, code, *_ in FAULTS.values()}


def test_the_solos_profile_knows_that_it_has_one_cpu():
    tree = DTBS / "imx6dl-wandboard.dtb"
    assert report("dt", tree).codes() == {"dt.cpu-uncovered"}
    assert report("dt", tree, "--board", "wandboard-solo").codes() == set()
    assert report("dt", tree, "--board", "trimslice").causes == ["env.board-mismatch"]


@pytest.mark.parametrize("check, fragment", [
    ("dt.numbers", UNKNOWN_SOC + pmu(spis(400, 401), "/arm-pmu")),
    ("dt.interrupts", '&{/interrupt-controller@a0021000} { compatible = "example,intc"; };'),
    ("dt.compatible", '&{/cpus/cpu@0} { compatible = "example,core"; };'),
])
def test_what_pmucheck_does_not_know_is_not_judged(tmp_path, check, fragment):
    run = report("dt", amended(A7[0], fragment, tmp_path / "t.dtb"))
    assert run.causes == [] and run.status(check) == "skip"
    assert run.checks[check]["summary"].startswith("not judged")
    assert run.checks[check]["skip_kind"] == ("unknown-soc" if check == "dt.numbers" else "not-judged")


def test_interrupts_resolve_through_an_interrupt_map(tmp_path):
    def through(number):
        gic = "&{/interrupt-controller@a0021000}"
        return report("dt", amended(A7[0], f"""/delete-node/ &{{/arm-pmu}};
            / {{ bus {{ compatible = "simple-bus"; #address-cells = <0>; #interrupt-cells = <1>;
              interrupt-map = <0 {gic} 0 200 4>, <1 {gic} 0 {number} 4>;
              pmu {{ compatible = "arm,cortex-a7-pmu"; interrupts = <0>, <1>; {affinity(0, 1)} }};
            }}; }};""", tmp_path / "t.dtb"))
    assert through(201).status("dt") == "pass"
    assert through(400).causes == ["dt.irq-number"]


@pytest.mark.lab
def test_ppi_partitions_are_followed(tmp_path):
    tree = DTBS_64 / "rockchip/rk3399-rockpro64.dtb"
    assert report("dt", tree).codes() == set()
    broken = amended(tree, pmu("interrupts = <1 7 8 0>;", "/pmu_a72"), tmp_path / "t.dtb")
    assert report("dt", broken).causes == ["dt.affinity-missing"]
