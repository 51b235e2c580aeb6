"""Boots emulated boards. Equal boots are done once, even across pytest's workers."""

import fcntl
import hashlib
import json
import lzma
import socket
import struct
import subprocess
import time
from contextlib import contextmanager

import yaml

from support import trees
from support.cli import BUILD, CACHE, ROOT, Report, call, must, pmucheck
from support.snapshots import Snapshot

A15 = "qemu-virt-a15"
BOARDS = ROOT / "tests/lab/boards"
APPLETS = "/bin/busybox --install -s /bin 2>/dev/null; "
# These take most of the instructions of a boot of Debian's kernels.
QUICK_BOOT = "cryptomgr.notests initcall_blacklist=jent_mod_init,load_system_certificate_list,clk_debug_init"


def kernel(name):
    return CACHE / name / "vmlinuz"


def with_quick_boot(arguments):
    if "--append" not in arguments:
        return *arguments, "--append", QUICK_BOOT
    at = arguments.index("--append") + 1
    return *arguments[:at], f"{QUICK_BOOT} {arguments[at]}", *arguments[at + 1:]


def unpacked(zimage):
    """A zImage's kernel, behind a branch from where QEMU loads a file to where Debian's kernels must lie."""
    gap = 0x208000 - 0x10000
    branch = struct.pack("<I", 0xea000000 + (gap - 8) // 4)
    packed = zimage[zimage.rindex(b"\xfd7zXZ\0"):]
    return branch.ljust(gap, b"\0") + lzma.LZMADecompressor().decompress(packed)


def cpio(folder):
    names = must("find", ".", cwd=folder).encode()
    return subprocess.run(["cpio", "--quiet", "-o", "-H", "newc", "-R", "0:0"], cwd=folder,
                          input=names, capture_output=True, check=True).stdout


class Lab:
    def __init__(self, folder):
        self.folder = folder

    def once(self, key, make):
        folder = self.folder / hashlib.sha256(repr(key).encode()).hexdigest()[:12]
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / "done").exists():
                make(folder)
                (folder / "done").touch()
        return folder

    def run(self, *arguments):
        """A report, with the files of the run in its `folder`."""
        def make(folder):
            console = ["--console", folder / "console"] if arguments[0] == "qemu" else []
            done = pmucheck(*arguments, *console, "-q", "--json", folder / "r.json", "--junit",
                            folder / "r.xml", "--snapshot", folder / "snapshot")
            assert done.returncode != 2, done.stderr
            (folder / "code").write_text(str(done.returncode))
            (folder / "text").write_text(done.stdout)
        folder = self.once(arguments, make)
        result = Report(json.loads((folder / "r.json").read_text()),
                        int((folder / "code").read_text()))
        result.folder = folder
        result.text = (folder / "text").read_text()
        if arguments[0] == "qemu":
            result.console = (folder / "console").read_text()
        return result

    def boot(self, board, kernel_name, *arguments):
        if not kernel_name.startswith("small-"):
            arguments = with_quick_boot(arguments)
        return self.run("qemu", "--board", board, "--kernel", self.image(kernel_name), *arguments)

    def image(self, kernel_name):
        """Debian's armhf kernels would take half of their boot to unpack themselves."""
        def make(folder):
            (folder / "Image").write_bytes(unpacked(kernel(kernel_name).read_bytes()))
            (folder / "dtbs").symlink_to(CACHE / kernel_name / "dtbs")
        if kernel_name not in ("armmp-6.1", "armmp-6.12", "rt-6.12"):
            return kernel(kernel_name)
        return self.once(("image", kernel_name), make) / "Image"

    def boot_as_silicon(self, board, kernel_name, *arguments):
        """Judged as if the board were real, so that what QEMU lacks stands for the board's faults."""
        def make(folder):
            snapshot = Snapshot(self.boot(board, kernel_name, *arguments).folder / "snapshot")
            snapshot.drop("request/emulator")
            snapshot.save(folder / "unmarked")
        return self.run("replay", self.once(("silicon", board, kernel_name, arguments), make) / "unmarked")

    def boot_with_shell(self, kernel_name, script, *arguments, root="root-shell"):
        return self.boot(A15, kernel_name, "--initrd", self.root(root), "--wrapper",
                         APPLETS + script, *arguments)

    def healthy(self):
        """Two CPUs, with every check that the emulator can do."""
        return self.boot(A15, "small-traced", "--smp", 2, "--thorough",
                         "--vmlinux", CACHE / "small-traced/vmlinux",
                         "--system-map", CACHE / "small-traced/System.map")

    def board_file(self, board):
        def make(folder):
            (folder / "board.yaml").write_text(yaml.safe_dump({"format": 1, **board}))
        return self.once(board, make) / "board.yaml"

    def virt_tree(self, fragment, cpus=1, board=A15):
        def make(folder):
            done = pmucheck("qemu", "--board", board, "--smp", cpus, "--dump-dtb", folder / "virt")
            assert done.returncode == 0, done.stderr
            trees.amended(folder / "virt", fragment, folder / "virt.dtb")
        return self.once((fragment, cpus, board), make) / "virt.dtb"

    def root(self, name):
        """Debian's files, and the sandbox helper."""
        def make(folder):
            (folder / "extra").mkdir()
            must("cp", BUILD / "armhf/tests/sandbox", folder / "extra")
            (folder / "root").write_bytes((CACHE / name / "root.cpio").read_bytes()
                                          + cpio(folder / "extra"))
        return self.once(name, make) / "root"


SERVER_INIT = f"""#!/bin/busybox sh
{APPLETS}export PATH=/bin:/usr/bin:/usr/sbin
mkdir -p /proc /sys /tmp /etc/dropbear
mount -t proc proc /proc; mount -t sysfs sysfs /sys; mount -t devtmpfs dev /dev
chmod 700 / /root /root/.ssh
echo root:x:0:0::/root:/bin/sh >/etc/passwd
for m in /modules/*; do insmod $m; done
ip link set eth0 up; ip addr add 10.0.2.15/24 dev eth0
exec dropbear -R -F -E
"""


@contextmanager
def ssh_board(lab, folder):
    """A healthy board with BusyBox and dropbear, on a loopback port. Yields QEMU and ssh's args."""
    extra = folder / "extra"
    (extra / "root/.ssh").mkdir(parents=True)
    must("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key")
    must("cp", folder / "key.pub", extra / "root/.ssh/authorized_keys")
    must("cp", "-r", CACHE / "armmp-6.12/modules", extra)
    (extra / "init").write_text(SERVER_INIT)
    (extra / "init").chmod(0o755)
    (folder / "root").write_bytes((CACHE / "root-shell/root.cpio").read_bytes() + cpio(extra))
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    ssh = ["-F", "/dev/null", "-p", port, "-i", folder / "key", "-o", "BatchMode=yes",
           "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
           "-o", "LogLevel=ERROR", "root@127.0.0.1"]
    qemu = subprocess.Popen(
        ["qemu-system-arm", "-M", "virt", "-cpu", "cortex-a15", "-m", "512", "-display", "none",
         "-icount", "shift=0,sleep=on", "-serial", f"file:{folder}/console", "-monitor", "none",
         "-netdev", f"user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:{port}-:22",
         "-device", "virtio-net-device,netdev=net", "-kernel", lab.image("armmp-6.12"),
         "-dtb", lab.virt_tree(""), "-initrd", folder / "root", "-append", f"console=ttyAMA0 {QUICK_BOOT}"])
    try:
        deadline = time.monotonic() + 240
        while call("ssh", "-o", "ConnectTimeout=10", *ssh, "true").returncode != 0:
            assert time.monotonic() < deadline, (folder / "console").read_text()[-2000:]
            time.sleep(0.5)
        yield qemu, ssh
    finally:
        qemu.kill()
        qemu.wait()
