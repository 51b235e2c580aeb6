"""./dev on machines that are not Debian. Their tools are stand-ins, which record their calls."""

import shutil

import pytest
from support.cli import ROOT, call, must

BASICS = "bash env dirname nproc cat mkdir find flock id head grep touch".split()
NO_STATIC_LINK = 'case "$*" in *-static*) exit 1;; esac'
NO_PYTEST = 'case "$*" in *install*python3-libfdt*) exit 100;; esac'


@pytest.fixture
def machine(tmp_path):
    """Returns a function that runs a copy of ./dev with nothing but these stand-ins."""
    for folder in ("tools", "cmake"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "dev").write_text((ROOT / "dev").read_text().replace("/usr/bin/python3", "python3"))
    (tmp_path / "bin").mkdir()
    for name in BASICS:
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))

    def run(tools, *arguments, **environment):
        tools = {"cmake": "", "g++": NO_STATIC_LINK, "../build/host/tests/unit_tests": "",
                 "../build/sanitized/tests/unit_tests": "", **tools}
        for name, script in tools.items():
            path = (tmp_path / "bin" / name).resolve()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f'#!/bin/sh\necho "{path.name} $*" >>{tmp_path}/calls\n{script}\n')
            path.chmod(0o755)
        done = call(tmp_path / "bin/bash", tmp_path / "dev", *arguments,
                    env={"PATH": tmp_path / "bin", "HOME": tmp_path, **environment})
        return done, (tmp_path / "calls").read_text()
    return run


def test_without_apt_it_names_what_it_needs_and_runs_what_it_can(machine):
    done, calls = machine({"python3": "", "dtc": ""}, "test", "--all")
    assert done.returncode == 0, done.stderr
    assert "libelf-dev" in done.stderr and "left out: the lab" in done.stderr
    assert "-DPMUCHECK_STATIC=OFF" in calls and "unit_tests --gtest" in calls
    assert "--without=trees --without=boot --without=lab" in calls


def test_without_apt_or_the_test_libraries_it_leaves_their_tests_out(machine):
    done, calls = machine({"g++": "exit 1", "python3": "exit 1"}, "test")
    assert done.returncode == 0 and "PMUCHECK_TESTS" not in calls
    assert "left out: the unit tests" in done.stderr
    assert "left out: the tests of the whole program" in done.stderr


@pytest.mark.trees
def test_a_build_folder_forgets_its_static_libraries(tmp_path):
    """It is marked so that it runs only on Debian's kind, which has such libraries."""
    for static in ("ON", "OFF"):
        must("cmake", "-S", ROOT, "-B", tmp_path, f"-DPMUCHECK_STATIC={static}", "-GNinja")
    assert "libelf.so" in (tmp_path / "CMakeCache.txt").read_text()


def test_without_apt_a_cross_build_says_why_it_cannot_be_made(machine):
    machine({}, "build")
    done, _ = machine({}, "build", "armhf")
    assert done.returncode == 2 and "takes apt-get" in done.stderr


@pytest.mark.parametrize("environment, code", [({}, 0), ({"PMUCHECK_LEAVE_NOTHING_OUT": "1"}, 2)])
def test_a_package_that_apt_lacks_is_named_and_only_ci_stops(machine, environment, code):
    done, calls = machine({"apt-get": NO_PYTEST, "dpkg-query": "", "sudo": '"$@"'}, "test", **environment)
    assert done.returncode == code and "apt-get cannot install python3-libfdt\n" in done.stderr
    assert "unit_tests --gtest" in calls
