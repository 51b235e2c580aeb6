"""Serial consoles for `pmucheck serial`: a pty, with a line that may lose bytes, and a board or a shell."""

import os
import pty
import random
import select
import subprocess
import threading
import time
import tty
from contextlib import contextmanager

from support.cli import CACHE
from support.lab import APPLETS, QUICK_BOOT, cpio

PASSWORD = "open sesame"
BOARD_INIT = f"""#!/bin/busybox sh
{APPLETS}export PATH=/bin:/usr/bin
mkdir -p /proc /sys /tmp /var/tmp /etc /root
mount -t proc proc /proc; mount -t sysfs sysfs /sys; mount -t devtmpfs dev /dev
echo "root:$(mkpasswd -m md5 '{PASSWORD}'):0:0::/root:/bin/sh" >/etc/passwd
echo root:x:0: >/etc/group
while :; do setsid getty -L 115200 ttyAMA0 vt100; done
"""


class Line:
    """Copies bytes between a new pty and `far_end`, and drops one in `loses` each way."""

    def __init__(self, far_in, far_out):
        self.master, self.slave = pty.openpty()
        tty.setraw(self.slave)
        self.device = os.ttyname(self.slave)
        self.loses = self.sent = self.dropped = 0
        self.heard = bytearray()
        self.stalls_at = None
        self.random = random.Random(1)
        self.open = True
        self.thread = threading.Thread(target=self.carry, args=[{self.master: far_in, far_out: self.master}])
        self.thread.start()

    def carry(self, routes):
        waiting = {sink: b"" for sink in routes.values()}
        for sink in waiting:
            os.set_blocking(sink, False)
        while self.open:
            is_stalled = self.stalls_at is not None and self.sent >= self.stalls_at
            sources = [source for source in routes if source != self.master or not is_stalled]
            readable, writable, _ = select.select(sources, [sink for sink in waiting if waiting[sink]], [],
                                                  0.05)
            try:
                for sink in writable:
                    waiting[sink] = waiting[sink][os.write(sink, waiting[sink][:4096]):]
                for source in readable:
                    data = os.read(source, 4096)
                    if not data:
                        return
                    if source == self.master:
                        self.sent += len(data)
                    else:
                        self.heard += data
                    waiting[routes[source]] += self.damaged(data)
            except BlockingIOError:
                continue
            except OSError:
                return

    def damaged(self, data):
        kept = bytes(byte for byte in data if self.random.randrange(self.loses)) if self.loses else data
        self.dropped += len(data) - len(kept)
        return kept

    def expect(self, text, typed="", seconds=120):
        start = len(self.heard) if typed else 0
        os.write(self.slave, typed.encode())
        deadline = time.monotonic() + seconds
        while text.encode() not in self.heard[start:]:
            assert time.monotonic() < deadline, bytes(self.heard[-2000:])
            if select.select([self.slave], [], [], 0.05)[0]:
                os.read(self.slave, 65536)
        return self.heard[start:].decode(errors="replace")

    def shell(self, command):
        return self.expect("end-42", f"{command}; echo end-$((6*7))\r")

    def close(self):
        self.open = False
        self.thread.join()
        os.close(self.master)
        os.close(self.slave)


@contextmanager
def line_to(process, far_in, far_out):
    line = Line(far_in, far_out)
    try:
        yield line
    finally:
        process.kill()
        process.wait()
        line.close()


@contextmanager
def board_console(lab, folder):
    """A healthy emulated board with BusyBox's getty and login. It also gets what is in `folder`/extra."""
    (folder / "extra").mkdir(exist_ok=True)
    (folder / "extra/init").write_text(BOARD_INIT)
    (folder / "extra/init").chmod(0o755)
    (folder / "root").write_bytes((CACHE / "root-shell/root.cpio").read_bytes() + cpio(folder / "extra"))
    qemu = subprocess.Popen([
        "qemu-system-arm", "-M", "virt", "-cpu", "cortex-a15", "-m", "256", "-display", "none", "-nic",
        "none", "-icount", "shift=0,sleep=on", "-serial", "mon:stdio", "-echr", "0x1d", "-kernel",
        lab.image("armmp-6.12"), "-dtb", lab.virt_tree(""), "-initrd", folder / "root",
        "-append", f"console=ttyAMA0 sysrq_always_enabled {QUICK_BOOT}"
    ], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    with line_to(qemu, qemu.stdin.fileno(), qemu.stdout.fileno()) as line:
        # QEMU's escape for a break, and then the SysRq key that panics.
        line.crash = lambda: (os.write(qemu.stdin.fileno(), b"\x1db"), time.sleep(0.2),
                              os.write(qemu.stdin.fileno(), b"c"))
        line.expect("login:")
        yield line


@contextmanager
def shell_console(folder, command="exec sh -i"):
    """This machine's shell, which keeps its files in `folder`, and says that it is an ARMv7."""
    for name in "bin", "tmp":
        (folder / name).mkdir(exist_ok=True)
    (folder / "bin/uname").write_text("#!/bin/sh\necho armv7l\n")
    (folder / "bin/uname").chmod(0o755)
    master, slave = pty.openpty()
    shell = subprocess.Popen(["setsid", "--ctty", "sh", "-c", command], stdin=slave, stdout=slave,
                             stderr=slave, env={
                                 "PATH": f"{folder}/bin:/usr/bin:/bin",
                                 "TMPDIR": folder / "tmp",
                                 "HOME": folder
                             })
    os.close(slave)
    with line_to(shell, master, master) as line:
        yield line
    os.close(master)
