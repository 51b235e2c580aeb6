"""--redact keeps only what is known to be needed, and changes no verdict."""

import re
import shutil
import stat

import pytest
import yaml
from support.cli import CACHE, PMUCHECK, ROOT, STORED, assert_refused, must, pmucheck, report
from support.lab import A15, APPLETS, kernel
from support.snapshots import Snapshot
from support.trees import DTBS

PLANTED = """/ {
    model = "SECRET board"; compatible = "SECRET,board", "linux,dummy-virt"; wombat = "SECRET"; SECRET-name;
    quoll = /bits/ 64 <0x5345435245542121>;
    SECRET@1234 { compatible = "SECRET,ddr-pmu"; interrupts = <0 99 4>; status = "SECRET"; reg = "SECRET!";
                  interrupt-names = "SECRET"; device_type = "SECRET"; };
    cpus { cpu@0 { numbat = "SECRET"; }; };
    pmu { compatible = "SECRET,pmu", "arm,cortex-a15-pmu"; bilby = "SECRET"; };
};"""


def outcomes(run):
    return run.code, run.causes, {id: (check["status"], {f["code"] for f in check["findings"]})
                                  for id, check in run.checks.items()}


def everything(path):
    return b"".join(key.encode() + value for key, (_, _, value) in Snapshot(path).facts.items())


def test_nothing_that_was_planted_survives(lab, tmp_path):
    home = tmp_path / "SECRET"
    (home / "data/socs").mkdir(parents=True)
    (home / "data/socs/own.yaml").write_text("format: 1\nsocs: []\n")
    (home / "SECRET.yaml").write_text(f"# SECRET\nformat: 1\nextends: {A15}\ndescription: SECRET\n"
                                      "skip: {samples.wrap: SECRET}\n")
    (home / "config").write_text((CACHE / "small-traced/config").read_text() + "CONFIG_SECRET=y\n")
    shutil.copy(CACHE / "small-traced/System.map", home)
    wrapper = ('hostname SECRET; echo "armv7-pmu SECRET: hw perfevents: see /SECRET" >/dev/kmsg; '
               'mkdir /SECRET; cp /pmucheck /SECRET/SECRET; shift; TMPDIR=/SECRET exec /SECRET/SECRET "$@"')
    run = lab.run("qemu", "--board",
                  home / "SECRET.yaml", "--kernel", kernel("small-traced"), "--label", "SECRET", "--dtb",
                  lab.virt_tree(PLANTED), "--append", "SECRET=hw-breakpoint:SECRET", "--kconfig",
                  home / "config", "--data-dir", home / "data", "--system-map", home / "System.map",
                  "--initrd", lab.root("root-shell"), "--wrapper", APPLETS + wrapper)
    private, public = run.folder / "snapshot", tmp_path / "public"
    assert stat.S_IMODE(private.stat().st_mode) == 0o600 and run.code == 0, run
    pmucheck("replay", private, "--snapshot", public, "--redact")
    assert everything(private).count(b"SECRET") > 30 and b" vfs_read\n" in everything(private)
    assert re.findall(rb".{,30}(?:SECRET|vfs_read|wombat|quoll|numbat|bilby).{,30}", everything(public)) == []
    assert outcomes(report("replay", public)) == outcomes(run)
    assert_refused(pmucheck("replay", public, "--vmlinux", CACHE / "small-traced/vmlinux"), "redacted")


@pytest.mark.usefixtures("as_root")
def test_the_paths_of_this_machine_do_not_survive(tmp_path):
    home = tmp_path / "SECRET"
    home.mkdir()
    shutil.copy(PMUCHECK, home / "SECRET")
    (home / "perf").write_text("#!/bin/sh\necho SECRET /SECRET/bin/python\n")
    (home / "perf").chmod(0o755)
    run = report("--perf", home / "perf", "--snapshot", tmp_path / "public", "--redact", "--skip",
                 "perf-tool.top", program=home / "SECRET", env={"TMPDIR": home})
    assert b"SECRET" not in everything(tmp_path / "public")
    assert outcomes(report("replay", tmp_path / "public")) == outcomes(run)


def test_a_fault_in_the_tree_is_still_judged_and_mended(tmp_path):
    run = report("replay", STORED / "snapshot-1.gz", "--snapshot", tmp_path / "public", "--redact")
    again = report("replay", tmp_path / "public")
    assert outcomes(again) == outcomes(run)
    for code in "dt.irq-number", "irq.not-delivered":
        assert again.finding(code) == run.finding(code)


@pytest.mark.trees
@pytest.mark.parametrize("name", ["imx6q-wandboard", "exynos5422-odroidxu3", "bcm2836-rpi-2-b", "ecx-2000",
                                  "sun7i-a20-cubietruck", "omap4-panda", "vexpress-v2p-ca15_a7"])
def test_a_real_tree_keeps_its_findings(tmp_path, name):
    """Synthetic: another board's tree in the stored snapshot."""
    snapshot = Snapshot(STORED / "snapshot-1.gz")
    snapshot["survey/tree"] = (DTBS / f"{name}.dtb").read_bytes()
    pmucheck("replay", snapshot.save(tmp_path / "s"), "--snapshot", tmp_path / "public", "--redact")
    (tmp_path / "t.dtb").write_bytes(Snapshot(tmp_path / "public")["survey/tree"])
    must("dtc", "-q", "-O", "dts", tmp_path / "t.dtb")
    assert outcomes(report("dt", tmp_path / "t.dtb")) == outcomes(report("dt", DTBS / f"{name}.dtb"))


def test_each_option_that_a_judge_reads_is_kept():
    kept = set(yaml.safe_load((ROOT / "pmu-db/linux/options.yaml").read_text())["options"])
    sources = [
        path.read_text() for folder in ("suites", "machine") for path in (ROOT / folder).rglob("*.cpp")
    ]
    read = set(re.findall(r'(?:lacks_option|kconfig\.\w+)\("(\w+)"', "".join(sources)))
    assert read and read <= kept
