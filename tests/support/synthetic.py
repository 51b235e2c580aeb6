"""SYNTHETIC evidence: changes to the real snapshot of a healthy emulated board.

Each stands for a fault that bears on several checks, and must still be one root cause. A fault that only
one judge sees is tested in tests/judges.
"""

import errno

CORE = "cortex-a15"
CASES = {}


def provokes(code, status="fail", says=""):
    def register(alter):
        assert f"{code}:{alter.__name__}" not in CASES
        CASES[f"{code}:{alter.__name__}"] = (code, status, says, alter)
    return register


def setting(code, key, value, **expected):
    """A case that takes one fact."""
    def alter(s):
        s[key] = value
    alter.__name__ = key.split("/", 1)[1]
    provokes(code, **expected)(alter)


def readings(*counts, enabled=1000, running=1000):
    return [number for count in counts for number in (count, enabled, running)]


setting("env.cpu-unreachable", "survey/barred", "1", status="error")
setting("env.board-mismatch", "request/board", "qemu-virt-a7")
setting("env.required", "request/require", "perf-tool.present")
setting("events.format-wrong", "survey/pmu-format/armv7_cortex_a15/event", "config:0-3")
setting("counters.dead", "seen/counters.alive.cpu1/readings", readings(0))
setting("counters.never-scheduled", "seen/counters.alive.cpu0/readings", readings(0, running=0),
        status="error")
setting("counters.inaccurate", "seen/counters.instructions.cpu0/large/spin", readings(*[4_000_000] * 7))
setting("irq.miscounted", f"seen/irq.event-counter.{CORE}/ring", b"", says="Leave the IRQ as it is")


@provokes("env.perf-not-built")
def no_perf_syscall(s):
    s.refuse("env.perf", errno.ENOSYS)
    s.absent("survey/paranoid")


@provokes("env.perf-denied", status="error")
def paranoid(s):
    s.refuse("env.perf", errno.EACCES)


@provokes("env.cpu-offline", status="error")
def required_cpu_is_off(s):
    s["request/board-file"] = "format: 1\narch: armhf\ncpus: {cortex-a15: 4}\npromises: []\n"
    s["request/only"] = "env"


@provokes("env.pmu-absent")
def kernel_without_the_driver(s):
    s.drop("survey/pmu-type/armv7")
    s[f"seen/env.pmu.{CORE}/errno"] = errno.ENOENT


@provokes("env.pmu-wrong-driver")
def another_cores_driver(s):
    s.drop("survey/pmu-type/armv7")
    s["survey/pmu-type/ARMv7_Cortex_A9"] = 8


@provokes("dt.unreadable", status="error")
def damaged_live_tree(s):
    s["survey/tree"] = s["survey/tree"][:100]


@provokes("counters.cpu-uncovered")
def second_cpu_left_out(s):
    s.refuse("counters.alive.cpu1", errno.ENOENT)


@provokes("counters.cycles-only")
def debug_not_permitted(s):
    for size in "small", "large":
        s[f"seen/counters.instructions.cpu0/{size}/spin"] = readings(*[0] * 7)


def no_samples(s, own, other):
    s["seen/irq.delivery.cpu0/ring"] = b""
    for when, counts in ("before", (0, 0)), ("after", (own, other)):
        s[f"seen/irq.delivery.cpu0/interrupts-{when}"] = (
            "  CPU0 CPU1\n 24: %d %d GIC-0 126 Level arm-pmu\n" % counts)


@provokes("irq.not-delivered")
def wrong_irq(s):
    no_samples(s, 0, 0)


@provokes("irq.wrong-cpu", says="on cpu1")
def swapped_affinity(s):
    no_samples(s, 0, 100_000)


@provokes("irq.spurious", says="Disabling IRQ #24")
def shared_irq_disabled(s):
    no_samples(s, 100_000, 0)
    s["seen/irq.delivery.cpu0/log"] = "[ 9.1] Disabling IRQ #24\n[ 9.2] Disabling IRQ #240\n"


@provokes("irq.no-line")
def sampling_refused(s):
    s.refuse("irq.delivery.cpu0", errno.EOPNOTSUPP)


def search_for_irq(s, *rounds):
    no_samples(s, 0, 0)
    s["request/flags"] = "thorough\nfind-irq"
    for number, ids in enumerate(rounds):
        s[f"seen/irq.find-line/pending/0/{number}"] = ids


@provokes("irq.line-found", says="SPI 68")
def an_spi_among_other_devices_irqs(s):
    search_for_irq(s, [40, 100], [100, 77], [], [100])


@provokes("irq.line-not-found", status="error", says="SPI 8, SPI 68")
def two_irqs_every_time(s):
    search_for_irq(s, [40, 100], [40, 100], [40, 100])
