"""The packages, unpacked outside the checkout."""

import pytest
from support.cli import BUILD, ROOT, call, must
from support.lab import A15, kernel
from support.trees import DTBS


def does_its_job(program, folder):
    assert call(program, "dt", DTBS / "ecx-2000.dtb", cwd=folder).returncode == 1
    for board, linux in (A15, "small-traced"), ("qemu-virt-a53", "arm64-6.12"):
        must(program, "qemu", "--board", board, "--kernel", kernel(linux), "--only", "irq", cwd=folder)


@pytest.mark.boot
def test_the_armhf_file_is_static_small_and_without_neon():
    program = BUILD / "armhf/pmucheck"
    headers = must("readelf", "-lA", program)
    assert program.stat().st_size <= 4_000_000 and "INTERP" not in headers
    assert "VFPv3" in headers and "ABI: 3.2.0" in must("readelf", "-n", program)


@pytest.mark.lab
def test_cmake_install(tmp_path):
    must("cmake", "--install", BUILD / "host", "--prefix", tmp_path)
    for name in "man/man1/pmucheck.1", "bash-completion/completions/pmucheck", "doc/pmucheck/NOTICE":
        assert (tmp_path / "share" / name).stat().st_size > 500
    does_its_job(tmp_path / "bin/pmucheck", tmp_path)


@pytest.mark.slow
def test_the_packages_of_a_clone(tmp_path):
    must("git", "clone", "-q", ROOT.as_uri(), tmp_path / "clone")
    must("./dev", "package", cwd=tmp_path / "clone", timeout=3000)
    packages = (tmp_path / "clone/build/packages").rename(tmp_path / "packages")
    must("rm", "-rf", tmp_path / "clone")
    must("dpkg", "-x", *packages.glob("*.deb"), tmp_path / "deb")
    assert "Permission is hereby granted" in (
        tmp_path / "deb/usr/share/doc/pmucheck/notices/libyaml-cpp-dev.txt").read_text()
    does_its_job(tmp_path / "deb/usr/bin/pmucheck", tmp_path)
    for arch, runner in ("x86-64", []), ("armhf", ["qemu-arm"]), ("arm64", ["qemu-aarch64"]):
        must("tar", "xf", *packages.glob(f"*-{arch}.tar.gz"), "-C", tmp_path)
        assert "arndale" in must(*runner, *tmp_path.glob(f"*-{arch}/bin/pmucheck"), "list", "boards")
