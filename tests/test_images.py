"""The Yocto recipe and the Buildroot package, as far as they can be tried without those systems."""

import hashlib
import re
import shutil

import pytest
from support.cli import CACHE, PMUCHECK, ROOT, must
from support.lab import A15, APPLETS, cpio

LAYER = ROOT / "packaging/meta-pmucheck/recipes-test/pmucheck"
RECIPE = dict(re.findall(r'^(\w+) \??= "(.*)"$', (LAYER / "pmucheck_git.bb").read_text(), re.M))
EXTERNAL = ROOT / "packaging/buildroot"


def buildroot(variable):
    return must("make", "-s", "-f", EXTERNAL / "external.mk", f"BR2_EXTERNAL_PMUCHECK_PATH={EXTERNAL}",
                f"--eval=show: ; @echo $(PMUCHECK_{variable})", "show").strip()


@pytest.mark.lab
def test_both_name_this_version_its_licence_and_the_same_libraries():
    version = must(PMUCHECK, "--version").split()[1].partition("+")[0]
    assert (buildroot("VERSION"), RECIPE["PV"]) == (version, version + "+git")
    assert RECIPE["LIC_FILES_CHKSUM"].endswith(hashlib.md5((ROOT / "LICENSE").read_bytes()).hexdigest())
    assert ROOT.samefile(buildroot("SITE")) and buildroot("CONF_OPTS") == RECIPE["EXTRA_OECMAKE"]
    libraries = buildroot("DEPENDENCIES").split()
    assert sorted(RECIPE["DEPENDS"].replace("nlohmann-json", "json-for-modern-cpp").split()) == libraries
    selected = re.findall(r"select BR2_PACKAGE_(\w+)", (EXTERNAL / "package/pmucheck/Config.in").read_text())
    assert [name.lower().replace("_", "-") for name in selected] == libraries


@pytest.mark.slow
def test_a_stripped_build_on_an_images_own_libraries_passes_run_ptest(lab, tmp_path):
    """Debian's armhf libraries stand for the image's, and the flags are those of a hardened distribution."""
    sysroot, extra = tmp_path / "sysroot", tmp_path / "extra"
    sysroot.mkdir()
    must("cpio", "-i", "--quiet", "-F", CACHE / "root-image/root.cpio", cwd=sysroot)
    # The C library's headers are the cross compiler's own.
    shutil.rmtree(sysroot / "usr/include")
    shutil.copytree(CACHE / "sysroot-bookworm-armhf/usr/include", sysroot / "usr/include")
    must("ln", "-sfr", *sysroot.glob("lib/*/libz.so.1"), *sysroot.glob("usr/lib/*/libz.so"))
    must("cmake", "-S", ROOT, "-B", tmp_path / "out", "-G", "Ninja", "--toolchain",
         ROOT / "cmake/armhf.cmake", f"-DPMUCHECK_SYSROOT={sysroot}", "-DCMAKE_INSTALL_PREFIX=/usr",
         "-DBUILD_SHARED_LIBS=ON",
         "-DCMAKE_CXX_FLAGS=-fstack-protector-strong -D_FORTIFY_SOURCE=2 -D_TIME_BITS=64 "
         "-Wformat -Werror=format-security",
         *RECIPE["EXTRA_OECMAKE"].split())
    must("cmake", "--build", tmp_path / "out", timeout=1800)
    must("env", f"DESTDIR={extra}", "cmake", "--install", tmp_path / "out")
    program = extra / "usr/bin/pmucheck"
    must("arm-linux-gnueabihf-strip", "--remove-section=.comment", "--remove-section=.note", program)
    assert "libyaml-cpp.so" in must("readelf", "-d", program) and not (extra / "usr/lib").exists()
    shutil.copy(LAYER / "files/run-ptest", extra)
    (extra / "etc/default").mkdir(parents=True)
    (extra / "etc/default/pmucheck").write_text(f'PMUCHECK_OPTIONS="--board {A15} --skip samples.wrap"\n')
    (tmp_path / "root").write_bytes((CACHE / "root-image/root.cpio").read_bytes() + cpio(extra))
    lines = ("PASS: irq.delivery.cpu0", "PASS: perf-tool.hw-report", "PASS: perf-tool.top",
             "SKIP: samples.wrap")
    has_each = " && ".join(f"grep -x '{line}' /tmp/out" for line in lines)
    script = (f'/run-ptest >/tmp/out && ! grep ^FAIL /tmp/out && {has_each} && exec "$@"; '
              "grep -v ^[PS] /tmp/out")
    run = lab.boot(A15, "armmp-6.1", "--initrd", tmp_path / "root", "--wrapper", APPLETS + script,
                   "--only", "env.board", "--timeout", 600)
    assert run.code == 0, run
