"""./dev on machines that are not Debian. Their tools are stand-ins, which record their calls."""

import shutil

import pytest
from support.cli import ROOT, call

BASICS = "bash env dirname nproc cat mkdir find id head grep touch".split()
NO_PYTEST = 'case "$*" in *simulate*python3-libfdt*) exit 100;; esac'


@pytest.fixture
def machine(tmp_path):
    """Returns a function that runs a copy of ./dev with nothing but these stand-ins."""
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    (tmp_path / "dev").write_text((ROOT / "dev").read_text().replace("/usr/bin/python3", "python3"))
    (tmp_path / "bin").mkdir()
    for name in BASICS:
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))

    def run(tools, *arguments, **environment):
        tools = {"cmake": "", "g++": "exit 1", "../build/host/tests/unit_tests": "", **tools}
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
    done, calls = machine({"pytest": "", "python3": "", "dtc": ""}, "test", "--all")
    assert done.returncode == 0, done.stderr
    assert "libelf-dev" in done.stderr and "left out: the lab" in done.stderr
    assert "-DPMUCHECK_STATIC=OFF" in calls and "unit_tests --gtest" in calls
    assert "--without=trees --without=boot --without=lab" in calls


def test_without_apt_a_cross_build_says_why_it_cannot_be_made(machine):
    machine({}, "build")
    done, _ = machine({}, "build", "armhf")
    assert done.returncode == 2 and "takes apt-get" in done.stderr


@pytest.mark.parametrize("environment, code", [({}, 0), ({"PMUCHECK_LEAVE_NOTHING_OUT": "1"}, 2)])
def test_a_package_that_apt_lacks_is_named_and_only_ci_stops(machine, environment, code):
    done, calls = machine({"apt-get": NO_PYTEST, "dpkg-query": "", "sudo": '"$@"'}, "test", **environment)
    assert done.returncode == code and "apt-get cannot install python3-libfdt\n" in done.stderr
    assert "unit_tests --gtest" in calls
