"""SYNTHETIC evidence: changes to the real snapshot of a healthy emulated board.

Each stands in for a fault that neither QEMU nor a build machine has. docs/verification.md maps the
field reports to these cases.
"""

import errno
import struct

from support.snapshots import EXIT, MMAP2, SAMPLE, THROTTLE

CORE = "cortex-a15"
SYSFS = "survey/pmu-event/armv7_cortex_a15/"
THROTTLE_RECORD = [THROTTLE, 0, bytes(32)]
# Where a sample has these, in the checks that are altered below.
IP, PID, TIME = 0, 8, 16
# The call of openat that the probe claims to have made: its number, AT_FDCWD, wrong flags, its mode.
OTHER_FLAGS = [322, -100, 7, 0o640]
CASES = {}


def provokes(code, base="healthy", status="fail", says=""):
    def register(alter):
        assert f"{code}:{alter.__name__}" not in CASES
        CASES[f"{code}:{alter.__name__}"] = (code, base, status, says, alter)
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
setting("env.probe-timeout", "seen/samples.wrap/probe-timeout", 30, status="error")
setting("env.probe-failed", "seen/samples.wrap/probe-error", "cannot fork", status="error")
setting("env.evidence-unusable", "seen/samples.wrap/memory", "garbage", status="error")
setting("env.sample-rate-lowered", "seen/env.unchanged/max-sample-rate", 500, status="pass")
setting("env.required", "request/require", "perf-tool.present")
setting("events.miscoded", SYSFS + "inst_retired", "event=0x68", says="inst_retired")
setting("events.unexpected", SYSFS + "vendor_event", "event=0xf0", status="pass")
setting("events.missing", f"seen/events.generic.{CORE}/errno/LLC-loads", errno.ENOENT)
setting("events.format-wrong", "survey/pmu-format/armv7_cortex_a15/event", "config:0-3")
setting("events.counter-count", f"seen/events.counters.{CORE}/opened", 2)
setting("events.attribute-refused", f"seen/events.attributes.{CORE}/errno/exclude_kernel",
        errno.EINVAL, says="exclude_kernel")
setting("counters.dead", "seen/counters.alive.cpu1/readings", readings(0))
setting("counters.never-scheduled", "seen/counters.alive.cpu0/readings", readings(0, running=0),
        status="error")
setting("counters.inaccurate", "seen/counters.instructions.cpu0/large/spin",
        readings(*[2_020_000] * 7))
setting("counters.inaccurate", "seen/counters.cycles.cpu0/large/spin", readings(*[1_000_000] * 9))
setting("counters.disturbed", "seen/counters.instructions.cpu0/large/spin",
        readings(*range(2_020_000, 2_700_000, 100_000)), status="error")
setting("counters.disturbed", "seen/counters.instructions.cpu0/small/spin",
        readings(*[5000] * 7, running=300), status="error")
setting("counters.slot-faulty", "seen/counters.slots.cpu0/group", [9, 9] + [5_000_000] * 5 + [0])
setting("counters.group-broken", f"seen/counters.group.{CORE}/readings", readings(15_000_000))
setting("counters.filter-leaks", f"seen/counters.filter.{CORE}/spin/kernel", readings(5_000_000))
setting("counters.count-lost", f"seen/counters.inherit.{CORE}/large", readings(900, 900, 900))
setting("counters.count-lost", f"seen/counters.migration.{CORE}/large", readings(*[10_000_000] * 3))
setting("counters.kernel-uncounted", f"seen/counters.kernel.{CORE}/readings", readings(2000))
setting("counters.lost-in-idle", f"seen/counters.idle.{CORE}/readings", readings(0))
setting("irq.not-delivered", f"seen/irq.event-counter.{CORE}/ring", b"", says="of instructions")
setting("counters.scaling-wrong", f"seen/counters.multiplex.{CORE}/readings",
        readings(*[10] * 24, running=250))
setting("counters.wrap-wrong", f"seen/counters.wrap.{CORE}/counts", [0, 2_000_000_000, 7])
setting("samples.malformed", "seen/samples.records/ring", struct.pack("<IHH", SAMPLE, 0, 3))
setting("samples.none", "seen/samples.attribution/ring", b"")
setting("samples.unaccounted", "seen/samples.lost/faults", 9999)
setting("samples.period-wrong", "seen/samples.clock/period", 2_000_000)
setting("samples.period-wrong", "seen/samples.frequency/period", 2_000_000)
setting("samples.period-wrong", f"seen/samples.hw-frequency.{CORE}/period", 4_000_000)
setting("samples.none", f"seen/samples.hw-attribution.{CORE}/ring", b"")
setting("samples.coarse-clock", "seen/samples.clock/timer-resolution", 10_000_000, status="pass")
setting("samples.callchain-wrong", "params/samples.callchain/depth", 9)
setting("breakpoints.silent", "seen/breakpoints.fires/count", 0)
setting("breakpoints.silent", "seen/breakpoints.watch-rw/count", 0, base="a53")
setting("breakpoints.miscounted", "seen/breakpoints.watch-write/count", 200, base="a53")
setting("breakpoints.silent", "seen/breakpoints.thumb/count", 0, base="armhf-on-a53")
setting("breakpoints.fires-once", "seen/breakpoints.count/count", 1, base="a53")
setting("breakpoints.miscounted", "seen/breakpoints.overflow/ring", b"", base="a53")
setting("breakpoints.miscounted", "seen/breakpoints.signal/signals", 0, base="a53")
setting("breakpoints.miscounted", "seen/breakpoints.modify/counts", [50, 100, 100], base="a53")
setting("breakpoints.slots-wrong", "seen/breakpoints.slots/execute/again", 1)
setting("tracepoints.not-built", "seen/tracepoints.available/errno", errno.ENODEV)
setting("tracepoints.denied", "seen/tracepoints.available/errno", errno.EPERM, status="error")
setting("tracepoints.miscounted", "seen/tracepoints.cpus/counts", [21, 0])
setting("tracepoints.miscounted", "seen/tracepoints.filter/count", 31)
setting("tracepoints.field-wrong", "seen/tracepoints.syscalls/arguments", OTHER_FLAGS,
        says="flags")
setting("tracepoints.field-wrong", "seen/tracepoints.raw-syscalls/arguments", OTHER_FLAGS,
        says="args[2]")
setting("tracepoints.field-wrong", "seen/tracepoints.sched/pids", [9998, 9999])
setting("symbols.malformed", "seen/symbols.kallsyms/kallsyms", "c0008000 T start_kernel\n")
setting("symbols.hidden", "seen/symbols.kallsyms/kallsyms", "00000000 T _stext\n", status="error")
setting("symbols.wrong-build", "seen/symbols.vmlinux/build-id", "00ff")
setting("symbols.stripped", "seen/symbols.vmlinux/map", "", status="error")
setting("symbols.placeholder", "seen/symbols.system-map/map",
        "ffffffffffffffff B The real System.map is in the linux-image-<version>-dbg package\n",
        status="error")
setting("perf-tool.broken", "seen/perf-tool.list/code", 139, base="perf")
setting("perf-tool.broken", "seen/perf-tool.present/code", 127, base="perf")
setting("perf-tool.broken", "seen/perf-tool.bench/code", 134, base="perf")
for command in "report", "script", "top", "ctf":
    setting("perf-tool.wrong-result", f"seen/perf-tool.{command}/out", "", base="perf")
setting("perf-tool.wrong-result", "seen/perf-tool.trace/err", "", base="perf")
setting("perf-tool.wrong-result", "seen/perf-tool.stat/err", "<not counted>,msec,task-clock", base="perf")
setting("perf-tool.wrong-result", "seen/perf-tool.hw-stat/err", "<not supported>,,instructions",
        base="perf")
setting("perf-tool.feature-missing", "seen/perf-tool.features/out", " libelf: [ OFF ]", base="perf",
        status="skip", says="libelf")
setting("perf-tool.host-path", "seen/perf-tool.paths/exists//build/sysroots/usr/bin/python", 0,
        base="perf", status="pass", says="/build/sysroots/usr/bin/python")


@provokes("env.perf-not-built")
def no_perf_syscall(s):
    s.refuse("env.perf", errno.ENOSYS)
    s.absent("survey/paranoid")


@provokes("env.perf-denied", status="error")
def paranoid(s):
    s.refuse("env.perf", errno.EACCES)


@provokes("env.event-refused")
def unexpected_refusal(s):
    s.refuse("samples.wrap", errno.EINVAL)


@provokes("env.cpu-offline", status="error")
def promised_cpu_is_off(s):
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


@provokes("events.missing", says="l1d_cache")
def event_not_in_sysfs(s):
    s.drop(SYSFS + "l1d_cache_refill")


@provokes("events.profiler-refused", status="pass", says="exclude_hv")
def oprofile_refused(s):
    s[f"seen/events.profilers.{CORE}/errno/operf"] = errno.EINVAL
    s[f"seen/events.profilers.{CORE}/alone/operf/exclude_hv"] = errno.EINVAL


@provokes("counters.cpu-uncovered")
def second_cpu_left_out(s):
    s.refuse("counters.alive.cpu1", errno.ENOENT)


@provokes("counters.cycles-only")
def debug_not_permitted(s):
    for size in "small", "large":
        s[f"seen/counters.instructions.cpu0/{size}/spin"] = readings(*[0] * 7)


@provokes("counters.inaccurate", says="2^31")
def off_by_2_to_the_31(s):
    for size, count in ("small", 1_000_000), ("large", 2_000_000):
        s[f"seen/counters.instructions.cpu0/{size}/spin"] = readings(*[count + 2**31] * 7)


@provokes("counters.control-broken", says="second time")
def stops_after_second_enable(s):
    s[f"seen/counters.control.{CORE}/enabled-again"] = s[f"seen/counters.control.{CORE}/disabled"]


@provokes("counters.never-scheduled", status="pass", says="NMI watchdog")
def watchdog_holds_a_counter(s):
    s["survey/nmi-watchdog"] = 1
    s["seen/counters.slots.cpu0/group"] = s.numbers("seen/counters.slots.cpu0/group")[:-1]


def no_samples(s, own, other):
    s["seen/irq.delivery.cpu0/ring"] = b""
    for when, counts in ("before", (0, 0)), ("after", (own, other)):
        s[f"seen/irq.delivery.cpu0/interrupts-{when}"] = (
            "  CPU0 CPU1\n 24: %d %d GIC-0 126 Level arm-pmu\n" % counts)


@provokes("irq.not-delivered")
def wrong_line(s):
    no_samples(s, 0, 0)


@provokes("irq.wrong-cpu", says="on cpu1")
def swapped_affinity(s):
    no_samples(s, 0, 100_000)


@provokes("irq.spurious", says="Disabling IRQ #24")
def shared_line_disabled(s):
    no_samples(s, 100_000, 0)
    s["seen/irq.delivery.cpu0/log"] = "[ 9.1] Disabling IRQ #24\n[ 9.2] Disabling IRQ #240\n"


@provokes("irq.no-line")
def sampling_refused(s):
    s.refuse("irq.delivery.cpu0", errno.EOPNOTSUPP)


@provokes("irq.miscounted")
def half_the_overflows_lost(s):
    s.edit_ring("irq.delivery.cpu0", lambda records: records[::2])


@provokes("irq.throttled", status="pass")
def throttled(s):
    s.edit_ring("irq.delivery.cpu0", lambda records: records[:5] + [THROTTLE_RECORD])


def search_for_line(s, *rounds):
    no_samples(s, 0, 0)
    s["request/flags"] = "thorough\nfind-irq"
    for number, ids in enumerate(rounds):
        s[f"seen/irq.find-line/pending/0/{number}"] = ids


@provokes("irq.line-found", says="SPI 68")
def an_spi_among_other_devices_lines(s):
    search_for_line(s, [40, 100], [100, 77], [], [100])


@provokes("irq.line-not-found", status="error", says="SPI 8, SPI 68")
def two_lines_every_time(s):
    search_for_line(s, [40, 100], [40, 100], [40, 100])


@provokes("samples.record-missing", says="EXIT")
def no_exit_record(s):
    s.edit_ring("samples.records", lambda records: [r for r in records if r[0] != EXIT])


@provokes("samples.record-missing", says="MMAP2")
def no_mapping(s):
    s.edit_ring("samples.mmap2", lambda records: [r for r in records if r[0] != MMAP2])


@provokes("samples.field-wrong", says="pid")
def anothers_sample(s):
    s.edit_samples("samples.records", PID, lambda ids: ids + 1)


@provokes("samples.field-wrong", says="pid")
def anothers_hardware_sample(s):
    s.edit_samples(f"samples.hw-records.{CORE}", PID, lambda ids: ids + 1)


@provokes("samples.out-of-order")
def time_runs_backwards(s):
    s.edit_samples("samples.records", TIME, lambda time: 2**60 - time)


@provokes("samples.unaccounted")
def a_sample_dropped_at_the_wrap(s):
    s.edit_ring("samples.wrap", lambda records: records[:102] + records[103:])


@provokes("samples.too-few", status="error")
def a_handful_of_samples(s):
    s.edit_ring("samples.attribution", lambda records: records[:20])


@provokes("samples.misattributed")
def functions_swapped(s):
    s["seen/samples.attribution/hot"] = s.numbers("seen/samples.attribution/hot")[::-1]


@provokes("samples.callchain-wrong")
def every_fourth_chain_cut_short(s):
    s.edit_chains("samples.callchain", lambda number, chain: chain if number % 4 else chain[:5])


@provokes("samples.throttle-unpaired")
def never_unthrottled(s):
    s.edit_ring("samples.throttle", lambda records: [THROTTLE_RECORD] + records)


@provokes("breakpoints.unsupported")
def monitor_mode_off(s):
    s.refuse("breakpoints.fires", errno.ENODEV)


@provokes("breakpoints.hangs")
def stuck_on_the_hit(s):
    s["seen/breakpoints.fires/probe-timeout"] = 10
    s["seen/breakpoints.fires/probe-spun"] = 1


@provokes("tracepoints.not-built", says="FTRACE_SYSCALLS")
def no_syscall_tracepoints(s):
    s.absent("seen/tracepoints.syscalls/format/syscalls/sys_enter_openat")


@provokes("symbols.not-built")
def no_kallsyms(s):
    s.absent("seen/symbols.kallsyms/kallsyms")


@provokes("symbols.mismatch", says="1 difference")
def one_symbol_moved(s):
    line, = [line for line in s["seen/symbols.vmlinux/map"].split(b"\n")
             if line.endswith(b" vfs_read")]
    s.replace("seen/symbols.vmlinux/map", line + b"\n", b"%x T vfs_read\n" % (int(line[:8], 16) + 8))


@provokes("symbols.mismatch", says="forgotten at")
def one_symbol_not_in_kallsyms(s):
    s["seen/symbols.vmlinux/map"] += b"c0100000 T forgotten\n"


@provokes("symbols.mismatch", says="forgotten at")
def one_symbol_only_in_system_map(s):
    s["seen/symbols.system-map/map"] += b"c0100000 T forgotten\n"


@provokes("symbols.unresolved")
def samples_outside_the_kernel(s):
    s.edit_samples("symbols.samples", IP, lambda ip: ip - 0x10000000)


@provokes("perf-tool.fallback", base="perf")
def quiet_fallback(s):
    s.replace("seen/perf-tool.hw-report/out", b"'cycles", b"'cpu-clock")
