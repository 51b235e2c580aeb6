"""The rules of docs/architecture.md, and the example of docs/extending.md."""

import os
import re
import shutil

import pytest
import yaml
from support.cli import ROOT, call, must, report

EXAMPLE = dict(re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```",
                          (ROOT / "docs/extending.md").read_text(), re.S))
AREAS = yaml.safe_load((ROOT / "suites/catalog.yaml").read_text())["areas"]


def sources(folder):
    return {path: path.read_text() for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h")}


def includes(text):
    return re.findall(r'#include "(.*)"', text)


def test_a_folder_includes_only_what_it_links():
    reach = {}
    for line in re.findall(r"^part\((.*)\)", (ROOT / "CMakeLists.txt").read_text(), re.M):
        folder, *uses = line.split()
        reach[folder] = {folder}.union(*(reach.get(used, ()) for used in uses))
        assert sources(folder)
        for path, text in sources(folder).items():
            assert {name.split("/")[0] for name in includes(text)} <= reach[folder], path


def test_no_area_includes_another():
    for area in AREAS:
        for path, text in sources(f"suites/{area}").items():
            assert set(re.findall(r'#include "suites/([^/"]*)/', text)) <= {area}, path


def test_the_engine_names_no_area():
    for path, text in sources("engine").items():
        # The key "kconfig", of a check or a request, is not the area of that name.
        code = re.sub(r'//.*|(entry\[|field\()"kconfig"', "", text)
        assert re.findall(rf'"(?:suites/)?(?:{"|".join(AREAS)})[./"]', code) == [], path


def test_no_architecture_is_named_outside_the_data():
    names = yaml.safe_load((ROOT / "pmu-db/architectures.yaml").read_text())["architectures"]
    for folder in "core", "formats", "machine", "suites", "engine", "runners", "cli":
        for path, text in sources(folder).items():
            assert [name for name in [*names, "arm-pmu"] if f'"{name}"' in text] == [], path


def compile_example(folder, old, new):
    source = EXAMPLE["suites/scheduling/switches.cpp"]
    assert old in source
    (folder / "suites/scheduling").mkdir(parents=True)
    (folder / "suites/scheduling/switches.h").write_text(EXAMPLE["suites/scheduling/switches.h"])
    return call("g++", "-std=c++20", "-fsyntax-only", "-I", folder, "-I", ROOT, "-xc++", "-",
                input=source.replace(old, new), env={"LC_ALL": "C", "PATH": "/usr/bin"})


@pytest.mark.parametrize("old, new, complaint", [
    ("namespace {", "namespace {", None),
    ("probe_switches, judge", "judge", "Measurement"),
    ("probe_switches, judge", "nullptr, judge", "Measurement"),
    ('Measurement kSwitches("switches", probe_switches,', 'Inspection kSwitches("switches",', "InputOf"),
    ("input.seen.switches()", "input.seen.count()", "count"),
    ("event.read().count", '"many"', "operator=")],
    ids=["as-written", "no-probe", "null-probe", "judge-alone", "other-name", "other-type"])
def test_a_probe_and_a_judge_that_do_not_fit_do_not_compile(tmp_path, old, new, complaint):
    done = compile_example(tmp_path, old, new)
    assert (done.returncode == 0) == (complaint is None), done.stderr[:2000]
    assert (complaint or "") in done.stderr


@pytest.mark.lab
@pytest.mark.usefixtures("as_root")
def test_the_example_check_builds_and_runs_as_written(tmp_path):
    """In a copy of the checkout, where ccache has all but the example."""
    for name in must("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for name, text in EXAMPLE.items():
        if name.endswith(".yaml"):
            whole = yaml.safe_load((tmp_path / name).read_text())
            for section, entries in yaml.safe_load(text).items():
                if section == "judges":
                    whole[section] += entries
                else:
                    whole[section].update(entries)
            text = yaml.safe_dump(whole, sort_keys=False)
        (tmp_path / name).write_text(text)
    # Apart from the batches of files, which would else be compiled anew.
    for rules, folder in ("CMakeLists.txt", "suites/"), ("tests/CMakeLists.txt", "tests/"):
        source, = (tmp_path / name for name in EXAMPLE if name.startswith(folder) and name.endswith(".cpp"))
        with open(tmp_path / rules, "a") as file:
            file.write(f"set_source_files_properties({source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)\n")
    must("./dev", "build", cwd=tmp_path)
    run = report("--only", "scheduling.switches", program=tmp_path / "build/host/pmucheck")
    assert (run.code, run.status("scheduling.switches")) == (0, "pass")
    must("cmake", "-DPMUCHECK_TESTS=ON", tmp_path / "build/host")
    must("cmake", "--build", tmp_path / "build/host", "--target", "unit_tests",
         env={**os.environ, "CCACHE_BASEDIR": str(tmp_path)})
    tested = must(tmp_path / "build/host/tests/unit_tests", "--gtest_filter=-FixedScenarios.*:Property.*",
                  cwd=tmp_path)
    assert "Sleeps.ThatAreNotCountedAreLost" in tested
