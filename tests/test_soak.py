"""Many runs on healthy machines: idle, under load, and with the habits of silicon.

Run with: ./dev test -m soak -n0 -s
"""

import random
import re
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager

import pytest
from support.cli import PMUCHECK, report
from support.faults import CAUSES, FAULTS
from support.habits import A9_BOARDS, MACHINES, boot_a9, boot_with_habits, boot_with_mix, mix_of_habits
from support.lab import A15, APPLETS, kernel

pytestmark = pytest.mark.soak
idle_and_loaded = pytest.mark.parametrize("loaded", [False, True], ids=["idle", "loaded"])
SPIN = "while True: pass"
CHURN = "while True: bytearray(b'x') * (1 << 29)"
GUEST_LOAD = "while :; do :; done & while :; do dd if=/dev/zero of=/tmp/f bs=1M count=64; done 2>/dev/null & "


@contextmanager
def load(wanted):
    hogs = [subprocess.Popen([sys.executable, "-c", code]) for code in (SPIN, SPIN, CHURN) if wanted]
    try:
        yield
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()


def assert_all_pass(folder, commands, niced=False):
    """Keeps the snapshot of each run that does not. With `niced`, one run in ten has the lowest priority."""
    codes = Counter()
    for number, command in enumerate(commands):
        snapshot = folder / f"{number}.gz"
        nice = 19 if niced and number % 10 == 1 else 0
        run = report("-n", nice, PMUCHECK, *command, "--snapshot", snapshot, program="nice")
        codes[run.code] += 1
        if run.code == 0:
            snapshot.unlink()
        else:
            print(snapshot, run)
    print("exit codes:", dict(codes))
    assert set(codes) == {0}


@idle_and_loaded
@pytest.mark.usefixtures("as_root")
def test_this_machine(tmp_path, loaded):
    with load(loaded):
        assert_all_pass(tmp_path, [["--skip", "perf-tool"] if number % 25 else [] for number in range(500)],
                        niced=loaded)


@idle_and_loaded
def test_an_emulated_board(lab, tmp_path, loaded):
    script = APPLETS + (GUEST_LOAD if loaded else "") + '"$@"'
    assert_all_pass(tmp_path, [["qemu", "--board", A15, "--kernel", kernel("small-traced"),
                                "--initrd", lab.root("root-shell"), "--wrapper", script]] * 50)


@idle_and_loaded
@pytest.mark.parametrize("boot", range(5))
def test_twenty_runs_do_no_harm_to_debians_arm64_kernel(lab, loaded, boot):
    """The load is three more runs at once. Both CPUs then run at once, which takes --no-icount, so the
    verdicts are of no use."""
    at_once = 4 if loaded else 1
    script = (f"{APPLETS}for lane in $(seq {at_once}); do "
              f"for run in $(seq {20 // at_once}); do "
              "/pmucheck --board qemu-virt-a53 -q >/report$lane; echo ended $?; done & lanes=\"$lanes $!\"; "
              'done; wait $lanes; dmesg; echo tainted $(cat /proc/sys/kernel/tainted); "$@"')
    run = lab.boot("qemu-virt-a53", "arm64-6.1", "--smp", 2, *["--no-icount"] * loaded,
                   "--initrd", lab.root("root-shell"), "--wrapper", script, "--append", f"soak.boot={boot}",
                   "--only", "env.perf", "--timeout", 1200)
    codes = re.findall(r"^ended (\d+)$", run.console, re.M)
    assert len(codes) == 20 and "\ntainted 0\n" in run.console
    assert not re.search(r"WARNING:|Oops|BUG:|detected stall|blocked for more than", run.console)
    assert loaded or set(codes) == {"0"}


@pytest.mark.parametrize("board", A9_BOARDS)
@pytest.mark.parametrize("seed", range(100))
def test_an_a9_with_its_errata(lab, board, seed):
    run = boot_a9(lab, board, seed)
    assert run.code == 0, run


@pytest.mark.parametrize("architecture", MACHINES)
@pytest.mark.parametrize("seed", range(100))
def test_a_mix_of_habits(lab, architecture, seed):
    run = boot_with_mix(lab, architecture, seed)
    assert run.code == 0, run


@pytest.mark.parametrize("name", """group-validation node-events callchain-pc exit-parent clock-period
    mmap-offset period-late exclusive-rotation child-enabled-time empty-stack group-read-children
    page-running-time watermark-ignored user-not-excluded watchpoint-cut chain-limit-ignored""".split())
def test_a_kernels_fault_under_a_mix_of_habits(lab, name):
    """Several of these take more than one counter to show."""
    habits = {**mix_of_habits(random.Random(name)), "counters": 0}
    run = boot_with_habits(lab, FAULTS[name]["machine"], habits, "--smp", 2, fault=name)
    assert (run.code, run.causes) == (1, [CAUSES[name]]), run


@pytest.mark.parametrize("architecture", ["arm", "arm64"])
@pytest.mark.parametrize("seed", range(2))
def test_a_wrong_ppi_under_a_mix_of_habits(lab, architecture, seed):
    run = boot_with_mix(lab, architecture, seed, "--pmu-ppi", 6)
    assert (run.code, run.causes) == (1, ["dt.irq-number"]), run
