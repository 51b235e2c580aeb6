"""Machines whose counters have the MODELLED habits of tests/lab/lab_habits.c."""

import random

import yaml

from support.lab import BOARDS
from support.trees import affinity, core, pmu, spis

CHOICES = {"skid": [0, 30, 300, 3000], "drift": [0, -3000, 2000, 20000], "jitter": [0, 1000, 5000],
           "handler": [0, 500, 3000], "counters": [0, 0, 1, 2]}
# For each architecture: its kernel, and a board as metal and as a guest.
MACHINES = {
    "arm": ("small-traced", {"extends": "qemu-virt-a15"}, {"extends": "qemu-virt-a15", "emulator": False}),
    "arm64": ("small-arm64", {"extends": "qemu-virt-a53"}, {"extends": "qemu-virt-a53", "emulator": False}),
    "x86": ("small-x86", *(yaml.safe_load((BOARDS / f"{name}.yaml").read_text())
                           for name in ("skylake", "skylake-guest"))),
}
# Each board's SoC, its number of CPUs, and its SPIs.
A9_BOARDS = {"wandboard-quad": ("fsl,imx6q", 4, [94]), "trimslice": ("nvidia,tegra20", 2, [56, 57])}


def parameters(habits):
    return " ".join(f"lab_habits.{name}={value}" for name, value in habits.items())


def boot_with_habits(lab, architecture, habits, *arguments, slowdown=0, fault="none"):
    """Each instruction takes 2 ** slowdown nanoseconds."""
    kernel, metal, guest = MACHINES[architecture]
    board = dict(guest if habits.get("held") else metal)
    board["qemu"] = {**board.get("qemu", {}), "arguments": ["-icount", f"shift={slowdown}"]}
    return lab.boot(lab.board_file(board), kernel, "--append",
                    f"{parameters(habits)} lab_faults.name={fault}", *arguments)


def mix_of_habits(dice):
    return {name: dice.choice(values) for name, values in CHOICES.items()}


def boot_with_mix(lab, architecture, seed, *arguments):
    dice = random.Random(seed)
    habits = mix_of_habits(dice)
    if architecture == "x86" and habits["counters"] == 1:
        habits["counters"] = 2  # Linux takes an Intel CPU with one counter to have no PMU
    habits["held"] = int(habits["counters"] == 0 and dice.random() < 0.4)
    # The x86 model counts time, so it would take a slow core for a fast counter.
    slowdown = 0 if architecture == "x86" else dice.choice([0, 0, 1, 2])
    return boot_with_habits(lab, architecture, {**habits, "seed": seed}, *arguments, slowdown=slowdown)


def boot_a9(lab, name, seed, *arguments):
    """That board's PMU, with its errata. CPUs share an IRQ if there are too few."""
    soc, cpus, lines = A9_BOARDS[name]
    cores = "".join(core(cpu, "a9") for cpu in range(cpus))
    wiring = spis(*lines) + (affinity(*range(cpus)) if len(lines) > 1 else "")
    tree = lab.virt_tree(f'/ {{ compatible = "{soc}"; }};' + cores
                         + pmu('compatible = "arm,cortex-a9-pmu";' + wiring), cpus=cpus)
    board = {"extends": "qemu-virt-a15", "cpus": {"cortex-a9": cpus},
             "qemu": {"cpus": cpus, "pmu-spis": (lines * cpus)[:cpus],
                      "append": "lab_cores.parts=" + ",".join(["0xc09"] * cpus)}}
    return lab.boot(lab.board_file(board), "small-traced", "--dtb", tree, "--initrd", lab.root("root-perf"),
                    "--append", parameters({"skid": 300, "jitter": 1000, "seed": seed}), *arguments)
