"""Kernels with bugs put in (tests/lab/faults): each is one root cause, and none shows on a sound kernel."""

import pytest
from support.cli import CACHE, only
from support.faults import CAUSES, FAULTS, MACHINES, boot_with_fault, try_faults_in_one_boot

# The wrong type is the first letter of one of kallsyms's tokens, which may be that of other code.
SYSTEM_MAP = ["--system-map", CACHE / "small-traced/System.map"]
# A hang lasts until its deadline, which under -icount is minutes of the host's time.
SHORTCUTS = {"raw-cycles-miscoded": ["--sweep"], "cache-misses-miscoded": ["--sweep"],
             "whole-period": ["--thorough", *only("counters.unread-wrap")],
             "breakpoint-step": ["--no-icount"],
             "read-watch-writes": ["--no-icount"], "hotplug-interrupt": ["--hotplug"],
             "reset-warns": only("control"), "child-sample-size": only("records"),
             "symbol-type": SYSTEM_MAP}
# These act while the kernel boots, do lasting harm, are hidden by what an earlier run has left in the kernel,
# need a file of the host's, or are on a machine for which the lab has no shell.
NEED_THEIR_OWN_BOOT = {"breakpoint-step", "read-watch-writes", "msr-stands-still", "syscall-prefix",
                       "syscall-names", "hotplug-interrupt", "tracepoint-registers", "symbol-type"}
# The kernel with BPF is built only for the slow tests.
ARM_MACHINES = [name for name in MACHINES if name not in ("x86", "arm64-bpf")]


def assert_one_cause(run, name):
    assert (run.code, run.causes) == (1, [CAUSES[name]]), run
    commit = FAULTS[name].get("commit", "")
    if len(commit) == 12:
        assert commit in run.finding(CAUSES[name])["fix"]


def arguments_for(name):
    arguments = SHORTCUTS.get(name, [])
    if "--only" in arguments:
        return arguments
    needs_tracing = name in ("tracepoint-registers", "compat-ioctl")
    return arguments + only(CAUSES[name].split(".")[0], *["tracepoints"] * needs_tracing)


@pytest.mark.parametrize("name", sorted(NEED_THEIR_OWN_BOOT))
def test_a_fault_is_found_in_its_area(lab, name):
    assert_one_cause(boot_with_fault(lab, name, *arguments_for(name)), name)


@pytest.mark.parametrize("machine", ARM_MACHINES)
def test_each_fault_that_is_switched_on_in_turn_is_found_in_its_area(lab, machine):
    names = [name for name in CAUSES if FAULTS[name]["machine"] == machine
             and name not in NEED_THEIR_OWN_BOOT]
    runs = try_faults_in_one_boot(lab, machine, {name: arguments_for(name) for name in names})
    assert {name: run.causes for name, run in runs.items()} == {name: [CAUSES[name]] for name in names}
    for name in names:
        assert_one_cause(runs[name], name)


@pytest.mark.slow
@pytest.mark.parametrize("name", CAUSES)
def test_a_fault_is_the_only_cause_in_a_whole_run(lab, name):
    flags = {"whole-period": ["--thorough"], "read-watch-writes": ["--no-icount"],
             "symbol-type": SYSTEM_MAP}.get(name, [])
    assert_one_cause(boot_with_fault(lab, name, "--hotplug", "--sweep", *flags), name)


@pytest.mark.parametrize("machine", ARM_MACHINES)
def test_without_a_fault_the_same_kernel_passes(lab, machine):
    run = lab.boot(*MACHINES[machine], "--smp", 2, "--hotplug", "--sweep")
    assert run.code == 0, run
    assert run.codes("warning") == set()
    for area in "records", "control", "scheduling", "hotplug.cycle.cpu1", "hotplug.interrupts.cpu1":
        assert run.status(area) == "pass"


SLOW_HOTPLUG = ("mkdir -p /tmp/d/suites/hotplug; printf 'format: 2\\nchecks:\\n  hotplug.cycle: "
                "{title: t, method: hotplug-cycle, scope: cpu, "
                "restores: \"/sys/devices/system/cpu/cpu{cpu}/online\", "
                "params: {milliseconds: 20000}}\\n' >/tmp/d/suites/hotplug/checks.yaml; ")


@pytest.mark.parametrize("blow", ["kill -INT $pid", "kill -QUIT $pid", "kill -USR1 $pid",
                                  "kill -KILL $(cat /proc/[0-9]*/stat | awk \"\\$4 == $pid {print \\$1}\")"],
                         ids=["ctrl-c", "quit", "usr1", "killed-probe"])
def test_a_cpu_comes_back_whatever_ends_the_check(lab, blow):
    """pmucheck runs in the foreground, since a shell's background jobs ignore these signals."""
    online = "$(cat /sys/devices/system/cpu/online)"
    script = (f"{SLOW_HOTPLUG} (while [ {online} != 0 ]; do sleep 0.1; done; read pid </tmp/pid; {blow}) & "
              "sh -c 'echo $$ >/tmp/pid; exec /pmucheck --data-dir /tmp/d --only hotplug.cycle.cpu1' "
              f'>/dev/null 2>&1; [ $? = 3 -a {online} = 0-1 ] && "$@"')
    run = lab.boot_with_shell("small-traced", script, "--smp", 2, *only("irq.delivery"))
    assert run.statuses("irq.delivery") == {"irq.delivery.cpu0": "pass", "irq.delivery.cpu1": "pass"}, run


def test_no_cpu_is_taken_from_an_old_cpuset(lab):
    script = ("mkdir /set; mount -t cgroup -o cpuset none /set; mkdir /set/a; echo 0-1 >/set/a/cpuset.cpus; "
              '"$@"; echo cpuset: $(cat /set/a/cpuset.cpus)')
    run = lab.boot_with_shell("small-traced", script, "--smp", 2, "--hotplug", *only("hotplug.cycle"))
    assert (run.code, run.status("hotplug.cycle")) == (3, "error"), run
    assert "\ncpuset: 0-1" in run.console


def test_a_check_that_kills_the_target_is_a_fault_and_its_snapshot_is_kept(lab):
    """Linux's t16_emulate_push really crashes, once the kernel is said not to be Thumb-2."""
    def make(folder):
        (folder / "config").write_text("CONFIG_HAVE_PERF_EVENTS=y\nCONFIG_KPROBES=y\n")
    run = lab.boot(*MACHINES["arm"], "--kconfig", lab.once("no-thumb", make) / "config", *only("tracepoints"))
    assert (run.code, run.causes, run.status("tracepoints.kprobe")) == (1, ["env.target-lost"], "fail"), run
    replayed = lab.run("replay", run.folder / "snapshot")
    assert (replayed.code, replayed.causes, replayed.status("tracepoints.sched")) == (1, run.causes, "pass")
