"""All the trees of Debian's 6.12 and, in the slow tests, of the newest kernel."""

import re
from pathlib import Path

import pytest
import yaml
from support.cli import CACHE, ROOT, call, must, report
from support.trees import DTBS, DTBS_64

pytestmark = pytest.mark.trees
NEWEST = CACHE / "trees-7.2"


def documented_faults():
    boards = {}
    for row in (ROOT / "docs/mainline.md").read_text().split("## Not errors")[0].splitlines():
        if codes := re.findall(r"^\| `(dt\.[a-z-]+)`", row):
            boards.setdefault(codes[0], []).extend(re.findall(r"`([\w-]+)\*`", row))
    return boards


@pytest.mark.parametrize("folder", [DTBS, pytest.param(DTBS_64, marks=pytest.mark.lab),
                                    pytest.param(NEWEST, marks=pytest.mark.slow)],
                         ids=["armhf", "arm64", "newest"])
def test_the_trees_have_only_the_faults_that_the_docs_list(folder):
    run = report("dt", folder)
    assert run.data["inputs"]["count"] == len(list(folder.rglob("*.dtb")))
    assert run.data["inputs"]["unreadable"] == []
    errors = {(f["code"], Path(check["input"])) for check in run.data["checks"]
              for f in check["findings"] if f["severity"] == "error"}
    assert len(errors) > 100
    documented = documented_faults()
    assert {(code, path.stem) for code, path in errors
            if code != "dt.pmu-missing"
            and not path.stem.startswith(tuple(documented.get(code, ())))} == set()
    # No compatible of a CPU's PMU is anywhere in these, or the docs say why it does not count.
    missing = [path for code, path in errors if code == "dt.pmu-missing"
               and re.search(rb"(cortex-\w+|arm11\w+|krait|denver)-pmu|pmuv3", path.read_bytes())]
    assert [path.stem for path in missing
            if not path.stem.startswith(tuple(documented["dt.pmu-missing"]))] == []


def with_a_wrong_number(tree, output):
    """With fdtget and fdtput. False if the tree has no PMU node with a line."""
    if not re.search(rb"(cortex-\w+|neoverse-\w+|storm|avalanche|thunder|rainier|carmel)-pmu|pmuv3",
                     tree.read_bytes()):
        return False
    output.write_bytes(tree.read_bytes())
    for parent in "/", "/soc", "/soc@0":
        for name in call("fdtget", "-l", tree, parent).stdout.split():
            node = f"{parent.rstrip('/')}/{name}"
            if "pmu" not in name or "@" in name:
                continue
            for key, at in ("interrupts-extended", 2), ("interrupts", 1):
                if cells := call("fdtget", "-tu", tree, node, key).stdout.split():
                    at += b"apple,aic2" in tree.read_bytes() and len(cells) == 4
                    cells[at if len(cells) > 2 else 0] = "1" if cells[0] == "1" else "333"
                    must("fdtput", "-tu", output, node, key, *cells)
                    return True
    raise AssertionError(f"no PMU node found in {tree}")


@pytest.mark.slow
def test_a_wrong_number_is_caught_in_nearly_every_arm64_tree(tmp_path):
    broken = [tree for tree in (NEWEST / "arm64").iterdir()
              if with_a_wrong_number(tree, tmp_path / tree.name)]
    caught = {check["input"] for check in report("dt", tmp_path).data["checks"] for f in check["findings"]
              if f["severity"] == "error" and f["code"] in ("dt.irq-number", "dt.irq-clash")}
    print(f"{len(caught)} of {len(broken)}")
    assert len(broken) > 1000 and len(caught) >= 0.95 * len(broken)


@pytest.mark.slow
def test_the_soc_table_is_what_its_generator_writes():
    written = must("/usr/bin/python3", "-B", ROOT / "tools/soc_table.py", CACHE / "source-7.2", NEWEST, "7.2")
    assert written == (ROOT / "pmu-db/socs/mainline.yaml").read_text()


@pytest.mark.parametrize("version", [pytest.param("6.1", marks=pytest.mark.lab),
                                     pytest.param("6.12", marks=pytest.mark.lab),
                                     pytest.param("7.2", marks=pytest.mark.slow)])
def test_each_driver_is_in_the_kernels_that_the_data_says(version):
    def number(text):
        return tuple(map(int, text.split(".")))
    data = yaml.safe_load((ROOT / "pmu-db/linux/drivers.yaml").read_text())
    files = [CACHE / f"source-{version}" / name for name in data["sources"]]
    source = "".join(file.read_text() for file in files if file.exists())
    assert {name for name in data["drivers"] if f'"{name}"' in source} == {
        name for name, driver in data["drivers"].items()
        if number(driver.get("since", "0")) <= number(version) < number(driver.get("until", "99"))}
