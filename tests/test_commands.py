"""The commands around a run, and the docs that are made from the data."""

import json
import re

import pytest
import yaml
from support.cli import PMUCHECK, ROOT, assert_refused, must, pmucheck, report
from support.trees import DTBS, amended


def test_every_shipped_board_passes_lint():
    boards = [line.split()[0] for line in must(PMUCHECK, "list", "boards").splitlines()]
    assert len(boards) == len(list((ROOT / "pmu-db/boards").iterdir()))
    assert must(PMUCHECK, "board", "lint", *boards) == "".join(f"{name}: ok\n" for name in boards)


@pytest.mark.trees
def test_a_draft_promises_what_the_core_should_do_not_what_works(tmp_path):
    broken = amended(DTBS / "exynos5422-odroidxu3.dtb", "/delete-node/ &{/arm-a7-pmu};", tmp_path / "t.dtb")
    (tmp_path / "new.yaml").write_text(must(PMUCHECK, "board", "new", broken))
    draft = yaml.safe_load((tmp_path / "new.yaml").read_text())
    assert draft["cpus"] == {"cortex-a7": 4, "cortex-a15": 4} and "sampling" in draft["promises"]
    assert must(PMUCHECK, "board", "lint", tmp_path / "new.yaml").endswith("new.yaml: ok\n")
    assert report("dt", broken, "--board", tmp_path / "new.yaml").causes == ["dt.pmu-missing"]


def test_a_draft_of_this_machine_fits_it(tmp_path):
    (tmp_path / "here.yaml").write_text(must(PMUCHECK, "board", "new", "--name", "it: #1"))
    run = report("--board", tmp_path / "here.yaml", "--only", "env.board")
    assert (run.code, run.data["target"]["board"]) == (0, "it: #1")


def test_lint_warns_of_a_board_file_that_requires_little_and_refuses_a_wrong_one(tmp_path):
    (tmp_path / "weak.yaml").write_text("format: 1\narch: armhf\npromises: [counting]\n")
    (tmp_path / "wrong.yaml").write_text("format: 1\narch: armhf\npromises: [sampeling]\n")
    done = pmucheck("board", "lint", tmp_path / "wrong.yaml", tmp_path / "weak.yaml")
    assert_refused(done, "wrong.yaml:3", "'sampling'")
    assert "does not require sampling" in done.stdout


@pytest.mark.parametrize("cpus, says", [("", "names no core"),
                                        ("cpus: {pj4: 1}", "no PMU compatible for pj4")])
def test_lint_refuses_a_virt_profile_whose_pmu_node_cannot_be_filled_in(tmp_path, cpus, says):
    (tmp_path / "v.yaml").write_text(
        f"format: 1\narch: armhf\npromises: []\n{cpus}\nqemu: {{machine: virt, console: ttyAMA0}}\n")
    assert_refused(pmucheck("board", "lint", tmp_path / "v.yaml"), says)


def test_lint_refuses_a_wiring_that_qemu_would_refuse(tmp_path):
    (tmp_path / "v.yaml").write_text("format: 1\nextends: qemu-virt-a15\nqemu: {cpus: 2, pmu-spis: [100]}\n")
    assert_refused(pmucheck("board", "lint", tmp_path / "v.yaml"), "pmu-spis")


def test_a_forgotten_file_name_does_not_make_a_file_of_the_next_option(tmp_path):
    assert_refused(pmucheck("--contribute", "--sweep", cwd=tmp_path), "--contribute", "--sweep")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.boot
@pytest.mark.parametrize("image, trees", [("vmlinuz", "dtb"),
                                          ("boot/vmlinuz-7.2", "usr/lib/modules/7.2/dtb")])
def test_qemu_finds_a_tree_where_debian_14_puts_it(tmp_path, image, trees):
    for folder in tmp_path / trees / "nxp/imx", (tmp_path / image).parent:
        folder.mkdir(parents=True, exist_ok=True)
    must("cp", DTBS / "imx6dl-wandboard.dtb", tmp_path / trees / "nxp/imx")
    must(PMUCHECK, "qemu", "--board", "wandboard-solo", "--kernel", tmp_path / image, "--dump-dtb",
         tmp_path / "t")
    assert b"Wandboard" in (tmp_path / "t").read_bytes()


@pytest.mark.trees
def test_a_new_board_is_yaml_alone(tmp_path):
    (tmp_path / "boards").mkdir()
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.S)[1]
    (tmp_path / "boards/mine.yaml").write_text(example)
    tree = DTBS / "sun7i-a20-cubietruck.dtb"
    assert report("dt", tree, "--data-dir", tmp_path, "--board", "mine").code == 0


@pytest.mark.parametrize("what, key, sample", [("checks", "id", "irq.delivery"),
                                               ("findings", "code", "irq.not-delivered"),
                                               ("boards", "name", "arndale"), ("cores", "id", "neoverse-v2"),
                                               ("socs", "compatible", "rockchip,rk3399")])
def test_a_list_says_the_same_as_text_and_as_json(what, key, sample):
    names = [entry[key] for entry in json.loads(must(PMUCHECK, "list", what, "--format", "json"))[what]]
    # Amlogic's own trees have a space in their compatibles.
    shown = [
        re.match(r"\S+(?<!,)(?=\s|$)|\S+ \S+", line)[0] for line in must(PMUCHECK, "list", what).splitlines()
    ]
    assert names == shown and sample in names


def test_the_long_lists_are_json_too():
    assert set(json.loads(must(PMUCHECK, "list", "reference", "--format",
                               "json"))) == {"format", "checks", "findings"}
    tables = json.loads(must(PMUCHECK, "list", "events", "--format", "json"))["events"]
    assert len(tables) > 60 and all(event["counts"] for table in tables for event in table["events"])


def test_explain():
    assert "--find-irq" in must(PMUCHECK, "explain", "irq.not-delivered")
    assert "overflows: 40" in must(PMUCHECK, "explain", "irq.delivery.cpu3")
    assert "interrupted" in must(PMUCHECK, "explain", "env.complete")


def test_the_reference_is_current():
    assert (ROOT / "docs/reference.md").read_text() == must(PMUCHECK, "list", "reference")


def test_the_docs_name_only_checks_and_findings_that_exist():
    known = (must(PMUCHECK, "list", "checks") + must(PMUCHECK, "list", "findings")).split()
    known += ["env.complete", "env.target", "dt.input"]
    areas = "env|dt|events|counters|irq|samples|breakpoints|tracepoints|symbols|perf-tool|uncore"
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        assert set(re.findall(rf"`((?:{areas})\.[a-z0-9-]+)`", page.read_text())) - set(known) == set()


COMMANDS = [*re.findall(r'{"([a-z ]+)", \w+}', (ROOT / "cli/main.cpp").read_text()), "board"]


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_each_help_has_an_example_that_is_a_right_call(command):
    text = must(PMUCHECK, *command.split(), "--help")
    assert not re.search(r"\(\d+x\)| x \d|REQUIRED|TEXT:|INT", text)
    examples = re.findall(r"^  pmucheck (.*)", text, re.M)
    assert examples and all(example.startswith(command) for example in examples)
    for example in examples:
        its_help = must(PMUCHECK,
                        *command.split() or [w for w in example.split()[:1] if w[0] != "-"], "--help")
        assert command == "board" or all(f"{option} " in its_help
                                         for option in re.findall(r"--[a-z-]+", example))


def test_the_man_page_and_completion_have_every_option():
    assert len(COMMANDS) > 10
    options = {option for command in COMMANDS
               for option in re.findall(r"--[a-z-]+", must(PMUCHECK, *command.split(), "--help"))}
    manual = (ROOT / "packaging/pmucheck.1").read_text().replace("\\-", "-")
    assert {option for option in options if option not in manual} == set()
    script = (f"PATH={PMUCHECK.parent}:$PATH; . {ROOT}/packaging/pmucheck.bash; "
              'COMP_WORDS=(pmucheck "$@"); COMP_CWORD=$#; _pmucheck; echo "${COMPREPLY[*]}"')
    for typed, offered in [(["--board", "wandboard-s"], "wandboard-solo"), (["repl"], "replay"),
                           (["ma"], "matrix"), (["--format", "ma"], "markdown"), (["list", "so"], "socs"),
                           (["qemu", "--pmu-p"], "--pmu-ppi"), (["--only", "irq.d"], "irq.delivery"),
                           (["board", "lint", "--d"], "--data-dir"), (["explain", "irq.d"], "irq.delivery")]:
        assert must("bash", "-c", script, "bash", *typed).split() == [offered]


def test_the_docs_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        links = re.findall(r"\]\(([^)#]+)", page.read_text())
        assert [link for link in links if not (page.parent / link).exists()] == []
