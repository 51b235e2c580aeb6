"""Debian's lava-run runs the shipped job, without a server."""

import shutil

import pytest
import yaml
from support.cli import BUILD, CACHE, ROOT, call, must
from support.lab import A15, APPLETS, cpio, kernel

INIT = f"""#!/bin/busybox sh
{APPLETS}mkdir -p /proc /sys /tmp; cd /
mount -t proc proc /proc; mount -t sysfs sysfs /sys; mount -t devtmpfs dev /dev
exec sh
"""


@pytest.mark.lava
def test_the_job_fits_lavas_schema():
    must("/usr/bin/python3", "/usr/share/lava-common/lava-schema.py", "job", ROOT / "ci/lava/job.yaml")


@pytest.mark.usefixtures("as_root")
@pytest.mark.lava
def test_lava_records_each_check(lab, tmp_path):
    root, repository = tmp_path / "root", tmp_path / "pmucheck.git"
    root.mkdir()
    must("cpio", "--quiet", "-idF", CACHE / "root-shell/root.cpio", cwd=root)
    (root / "init").write_text(INIT)
    (root / "init").chmod(0o755)
    (tmp_path / "root.cpio").write_bytes(cpio(root))
    shutil.copytree(ROOT / "ci", repository / "ci")
    must("sh", "-c", "git init -q && git add . && git -c user.name=t -c user.email=t@t commit -qm t",
         cwd=repository)
    (tmp_path / "armhf").symlink_to(BUILD / "armhf")
    (tmp_path / "vmlinuz").symlink_to(kernel("armmp-6.12"))
    shutil.copy(lab.virt_tree(""), tmp_path)
    job = (ROOT / "ci/lava/job.yaml").read_text().replace("https://example.com", tmp_path.as_uri())
    (tmp_path / "job.yaml").write_text(job)

    done = call("lava-run", "--job-id", "1", "--output-dir", tmp_path / "out", "--device",
                ROOT / "ci/lava/qemu-device.yaml", tmp_path / "job.yaml")
    log = done.stdout + done.stderr
    entries = [yaml.safe_load(line) for line in log.splitlines() if '"lvl": "results"' in line]
    cases = {entry["msg"]["case"]: entry["msg"] for entry in entries
             if entry["msg"]["definition"] == "0_pmucheck"}
    assert done.returncode == 0 and cases.pop("exit-code")["result"] == "pass", log[-3000:]
    # The job's ramdisk mounts no cgroups.
    expected = {**lab.boot(A15, "armmp-6.12").statuses(), "control.cgroup": "skip"}
    assert {id: case["result"] for id, case in cases.items()} == expected
    assert float(cases["irq.delivery.cpu0"]["measurement"]) == 40
