"""Puts faults into real device trees, with dtc."""

import subprocess

from support.cli import CACHE, must

DTBS = CACHE / "armmp-6.12/dtbs"
DTBS_64 = CACHE / "arm64-6.12/dtbs"
SOURCE = CACHE / "source-6.12"


def board_tree(name):
    """Debian's tree for a board or, where Debian builds none, its source, which only the lab has."""
    if (DTBS / f"{name}.dtb").exists():
        return DTBS / f"{name}.dtb"
    source, = SOURCE.glob(f"arch/*/boot/dts/*/{name}.dts")
    return source


def amended(tree, fragment, output):
    """Appends dts to a tree. Interrupts are not checked, since they are wrong on purpose."""
    if tree.suffix == ".dts":
        source = must("cpp", "-nostdinc", "-undef", "-x", "assembler-with-cpp",
                      "-I", SOURCE / "scripts/dtc/include-prefixes", tree) + fragment
    else:
        source = must("dtc", "-qq", "-Wno-interrupts_property", "-Wno-interrupts_extended_property",
                      "-I", "dtb", "-O", "dts", tree) + fragment
    subprocess.run(["dtc", "-qq", "-Wno-interrupts_property", "-Wno-interrupts_extended_property",
                    "-I", "dts", "-O", "dtb", "-o", output], input=source.encode(), check=True)
    return output


def pmu(statements, path="/pmu"):
    return f"&{{{path}}} {{ {statements} }};"


def spis(*numbers, flags=4):
    return "interrupts = " + ", ".join(f"<0 {number} {flags}>" for number in numbers) + ";"


def affinity(*cpus):
    return "interrupt-affinity = " + ", ".join(f"<&{{/cpus/cpu@{cpu}}}>" for cpu in cpus) + ";"


UNKNOWN_SOC = '/ { compatible = "example,new-soc"; };'


def core(cpu, name):
    return f'&{{/cpus/cpu@{cpu}}} {{ compatible = "arm,cortex-{name}"; }};'
