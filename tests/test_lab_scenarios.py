"""Kernels with bugs that only the scenarios find, and the C programs that reproduce those."""

import pytest
import yaml
from support.cli import PMUCHECK, assert_refused, must, only, pmucheck, report
from support.faults import MACHINES, boot_with_fault, try_faults_in_one_boot
from support.lab import A15, BOARDS
from support.reproducers import STRICT_C, exit_codes_in_guest

# The first check that finds each, and its root cause.
FOUND_BY = yaml.safe_load("""
exit-splits-group: [software, count-wrong]
exec-skips-members: [software, count-wrong]
mmap-type-kept: [software, record-wrong]
rotation-stuck: [hardware, time-wrong]
output-compares-contexts: [hardware, call-wrong]
owner-not-woken: [tracepoints, wakeup-wrong]
software-page-stale: [software, count-wrong]
first-uprobe-only: [uprobes, count-wrong]
exclusive-shares: [hardware, time-wrong]

mapping-flag-spreads: [software, record-wrong]
cpu-time-dropped: [software, time-wrong]
second-mapping: [software, call-wrong]
filter-negative: [tracepoints, call-wrong]
poll-normal-data: [software, wakeup-wrong]
waiting-page-stale: [hardware, count-wrong]
pinned-cpu-yields: [hardware, count-wrong]
child-sends-no-signal: [tracepoints, wakeup-wrong]
clock-period-restarts: [software, record-wrong]
mixed-group-third: [hardware, call-wrong]
dead-task-zero: [software, record-wrong]
enable-stops-time: [software, count-wrong]
mixed-group-fork: [hardware, call-wrong]
exec-enabled-time: [software, time-wrong]
disabled-member-read: [tracepoints, record-wrong]

grandchild-disabled: [software, count-wrong]
software-member-invalid: [hardware, call-wrong]
pinned-task-yields: [hardware, count-wrong]
tracepoint-shares-id: [tracepoints, record-wrong]

switch-in-user-mode: [software, count-wrong]
member-time-early: [software, count-wrong]
sleeper-gains-time: [software, time-wrong]
second-cgroup-idle: [cgroups, count-wrong]
raw-field-missing: [software, record-wrong]
any-cpu-goes-first: [hardware, count-wrong]

group-times-lag: [software, time-wrong]
live-children-untimed: [software, time-wrong]

offset-without-index: [software, count-wrong]
software-shares-sample: [software, record-wrong]
cpu-exit-repeated: [software, record-wrong]

enabled-pinned-yields: [hardware, count-wrong]
page-counts-sleep: [software, count-wrong]
cgroup-after-task: [hardware-cgroups, count-wrong]
group-loses-lost: [tracepoints, count-wrong]

nested-cgroup-read-stale: [cgroups, time-wrong]
closed-leader-stops-members: [tracepoints, count-wrong]
enable-revives-exited: [tracepoints, wakeup-wrong]
fork-copies-ring: [tracepoints, count-wrong]

namespaces-size-grows: [software, record-wrong]
unmapped-ring-kept: [software, wakeup-wrong]

transaction-refused: [software, call-wrong]
""")


@pytest.mark.parametrize("name", [
    name if name == "first-uprobe-only" else pytest.param(name, marks=pytest.mark.slow) for name in FOUND_BY])
def test_a_fault_has_one_cause_and_a_reproducer(lab, name):
    check, cause = FOUND_BY[name]
    run = boot_with_fault(lab, name, "--thorough", *only(f"conformance.{check}"))
    assert (run.code, run.causes) == (1, [f"conformance.{cause}"]), run
    assert exit_codes_in_guest(lab, "arm", run.folder / "snapshot", {name: ""}) == {name: (1, 0)}


def assert_each_is_the_only_cause(lab, faults, machine="arm"):
    runs = try_faults_in_one_boot(lab, machine, {
        name: ["--thorough", "--sysctls", *only(f"conformance.{check}")]
        for name, (check, _) in faults.items()})
    assert {name: run.causes for name, run in runs.items()} == {
        name: [f"conformance.{cause}"] for name, (_, cause) in faults.items()}


def by_fault(found_by):
    """From "CHECK CAUSE: FAULT..."."""
    return {name: finder.split() for finder, names in found_by.items() for name in names.split()}


def test_the_checks_with_known_inputs_find_their_faults(lab):
    faults = {"filter-suffix": ("filter-names", "filter-wrong"),
              "leading-star-glob": ("filter-names", "filter-wrong"),
              "filter-unreadable-string": ("filter-user-strings", "filter-wrong"),
              "uprobe-strings-joined": ("probe-arguments", "argument-wrong"),
              "uprobe-comm-argument": ("probe-arguments", "argument-wrong"),
              "ustring-print-format": ("probe-arguments", "argument-wrong"),
              "doubled-file-offset": ("probe-arguments", "argument-wrong"),
              "shadowed-comm-field": ("filter-own-fields", "filter-wrong"),
              "oversized-record": ("oversized-record", "large-record-wrong"),
              "idle-sampled": ("idle", "idle-wrong"),
              "blocked-sigtrap": ("blocked-sigtrap", "sigtrap-wrong"),
              "filter-pointer-equality": ("filter-user-strings", "filter-wrong"),
              "filter-common-cpu": ("filter-names", "filter-wrong"),
              "filter-prefix": ("filter-names", "filter-wrong"),
              "wakeup-on-every-cpu": ("woken-task", "wakeup-repeated"),
              "child-period-restarts": ("frequency", "frequency-wrong"),
              "period-stays-high": ("frequency", "frequency-wrong"),
              "software-period-runs-away": ("frequency", "frequency-wrong"),
              "lowered-mlock-overcharges": ("lowered-allowance", "locked-memory-wrong"),
              "throttle-one-late": ("one-sample-a-tick", "throttling-wrong")}
    assert_each_is_the_only_cause(lab, faults)


def test_the_tables_of_cases_find_their_faults(lab):
    found_by = yaml.safe_load("""
        filter-globs filter-wrong: filter-repeated-tail
        filter-syntax filter-wrong: filter-dangling-operator
        probe-arguments argument-wrong: failed-string-length
        uprobe-definitions probe-wrong: same-probe-twice hyphen-in-group uprobe-colon-path
          filter-failed-string other-arguments-same-probe uretprobe-runs-out
        uprobe-fetches argument-wrong: string-array-counted-twice failed-fetch-rewinds
        probe-syntax probe-wrong: constant-string-array unclosed-empty-string long-argument-unmatched
        rare-counts rare-case-wrong: modified-sig-data exclusion-errno index-without-access
          exec-strands-members
        uprobe-mappings probe-wrong: uprobe-misses-mprotect
        plain-user plain-user-wrong: fork-rechecks-tracepoint text-poke-unprivileged sigtrap-without-kill
          setuid-still-measured perfmon-uprobe raw-tracepoint-unprivileged
        rare-requests request-taken: mismatched-group-read tracepoint-id-truncated ring-splits oversized-group
          second-chain-unchecked group-mixes-inherit moved-group-across-cpus software-id-truncated
        rare-requests request-refused: upper-byte-watchpoint large-ring-refused
        rare-records rare-case-wrong: clock-rewinds-to-user frame-repeats vfork-unreported
          weighted-hit-divided page-times-stand-still
        tracepoint-cases rare-case-wrong: symbolic-array-length sigtrap-from-waker
        throttling throttling-wrong: switch-in-stays-throttled throttle-mislabelled tick-leaves-throttled
        three-samples-a-tick throttling-wrong: period-leaves-throttled
        locked-memory locked-memory-wrong: rings-charged-again allowance-lacks-page
        return-probes return-probe-wrong: uretprobe-kills-vfork
        sigtrap-at-switch sigtrap-wrong: switch-drops-sigtrap
        bad-settings setting-ignored: percent-unbounded zero-sample-rate""")
    assert_each_is_the_only_cause(lab, by_fault(found_by))


@pytest.mark.slow
@pytest.mark.parametrize("machine, found_by", yaml.safe_load("""
    arm:
      filter-odd-names filter-wrong: filter-leading-digit
      filter-sizes filter-wrong: short-compared-unsigned
      filter-user-strings filter-wrong: filter-ustring-refused
      uprobe-tasks probe-wrong: stray-trap-from-user
      exec-cases rare-case-wrong: exec-stops-cgroup
      rare-counts rare-case-wrong: period-of-32-bits full-group-errno
      rare-records rare-case-wrong: heavy-hit-one-sample sigtrap-address-unset path-lacks-mount
        name-lacks-terminator
      ring-cases rare-case-wrong: page-without-size one-page-never-wakes
      rare-requests request-taken: unaligned-uprobe-opens refused-aux-returns-zero reserved-field-ignored
      locked-memory locked-memory-wrong: rings-never-charged
      throttling throttling-wrong: burst-unthrottled
      throttled-member throttling-wrong: member-stays-throttled
      cpu-time-limit setting-ignored: sysctl-stops-limiter zero-percent-throttles refused-rate-applies
    arm64:
      kprobe-fetches argument-wrong: failed-fetch-stale errno-shortens-strings second-kretprobe-caller
        kernel-callers-early kprobe-address-is-ip
      uprobe-tasks probe-wrong: longjmp-returns-astray longjmp-uses-depth
      rare-counts rare-case-wrong: one-cycles-event
      kprobe-definitions probe-wrong: open-kprobe-removed
      kprobes-beside-ftrace rare-case-wrong: traced-kprobe-uncounted
      code-under-uprobes step-wrong: bit-test-in-low-word
      breakpoint-cases step-wrong: first-watchpoint-only
      page-clock rare-case-wrong: page-offset-absolute
      sampled-pages rare-case-wrong: physical-page-start
      tracepoint-cases rare-case-wrong: exec-exit-untraced
    arm64-bpf:
      bpf bpf-wrong: ksymbol-size-grows program-not-inherited program-result-ignored
        program-recorded-without-id program-reads-no-running-time""").items(),
                         ids=["arm", "arm64", "arm64-bpf"])
def test_further_tables_of_cases_find_their_faults(lab, machine, found_by):
    assert_each_is_the_only_cause(lab, by_fault(found_by), machine)


@pytest.mark.slow
@pytest.mark.parametrize("name, check, cause", [
    ("few-kretprobe-instances", "conformance.kprobe-definitions", "conformance.probe-wrong"),
    ("ambiguous-kprobe", "conformance.kprobe-definitions", "conformance.probe-wrong"),
    ("probe-takes-tracepoint-name", "conformance.kprobe-definitions", "conformance.probe-wrong"),
    ("cpu-switches-uncounted", "conformance.alone", "conformance.hook-missing"),
    ("uretprobe-kills-child", "conformance.return-probes", "conformance.return-probe-wrong"),
    ("breakpoints-of-other-cpus", "breakpoints.sharing", "breakpoints.slots-wrong"),
    ("rotation-stale-time", "counters.multiplex", "counters.scaling-wrong"),
    ("failed-add-costs-time", "counters.multiplex", "counters.scaling-wrong"),
    ("install-time-gap", "scheduling", "scheduling.pinned-wrong"),
    ("times-swapped", "control", "control.page-wrong"),
    ("generic-event-unbounded", "events", "events.not-refused"),
    ("opened-pinned-yields", "scheduling", "scheduling.pinned-wrong"),
    ("mmap2-too-short", "samples.mmap2", "samples.malformed"),
    ("clock-period-unset", "samples", "samples.field-wrong"),
    ("task-on-absent-cpu", "control.refusals", "control.not-refused"),
    ("attr-tail-skipped", "control.refusals", "control.not-refused"),
    ("cgroup-rotation-stale", "conformance.cgroup-turns", "conformance.turns-wrong"),
    ("refused-change-applies", "breakpoints.changes", "breakpoints.miscounted"),
    ("disabled-change-ignored", "breakpoints.changes", "breakpoints.miscounted"),
    ("branch-stack-opens", "samples.branches", "samples.branches-wrong"),
    ("exec-comm-unmarked", "samples.mmap2", "samples.record-missing"),
    ("exit-never-hangs-up", "control.hang-up", "control.no-hang-up"),
    ("kernel-chain-one-frame", "samples.kernel-chain", "samples.kernel-chain-wrong"),
    ("own-wakeups-missed", "conformance.woken-task", "conformance.count-wrong"),
    ("low-frequency-refused", "conformance.rare-counts", "conformance.rare-case-wrong"),
    ("ref-cycles-opens", "events", "events.not-refused"),
    ("skid-sample-dropped", "irq.event-counter", "irq.miscounted"),
    ("compat-syscall-misnamed", "conformance.tracepoint-cases", "conformance.rare-case-wrong"),
    ("breakpoints-of-other-tasks", "breakpoints.sharing", "breakpoints.slots-wrong"),
    ("refused-breakpoint-keeps-slot", "breakpoints.sharing", "breakpoints.slots-wrong"),
    ("disabled-breakpoint-unparsed", "breakpoints", "breakpoints.silent"),
    ("probes-for-anyone", "control.permissions", "control.unguarded"),
    ("tracepoint-raw-empty", "tracepoints", "tracepoints.miscounted"),
    ("cpu-clock-loses-slice", "scheduling", "scheduling.times-wrong"),
    ("other-cpu-negative-time", "conformance.software", "conformance.time-wrong"),
    ("exited-gains-time", "conformance.software", "conformance.time-wrong"),
    ("group-read-repeats", "conformance.software", "conformance.count-wrong"),
    ("cpu-count-of-current", "conformance.software", "conformance.count-wrong"),
    ("unplaced-member-times", "conformance.hardware", "conformance.count-wrong"),
    ("uprobe-address-is-ip", "conformance.uprobes", "conformance.record-wrong"),
    ("long-delta-negative", "counters.*wrap", "counters.wrap-wrong"),
    ("counting-event-samples", "counters.wrap", "counters.wrap-wrong")])
def test_a_fault_is_found_by_these_checks(lab, name, check, cause):
    run = boot_with_fault(lab, name, "--thorough", *only(check))
    assert (run.code, run.causes) == (1, [cause]), run


@pytest.mark.slow
def test_a_uprobe_that_is_appended_in_vain_is_found_beside_the_warning_of_its_kernel(lab):
    run = boot_with_fault(lab, "appended-probe", "--thorough", *only("conformance.uprobe-definitions"))
    assert (run.code, run.causes) == (1, ["conformance.probe-wrong", "env.kernel-warning"]), run


@pytest.mark.parametrize("machine, name, check, cause", [
    ("arm", "missing-type-files", "conformance.pmu-types", "conformance.pmu-type-wrong"),
    ("arm64-compat", "compat-byte-watchpoint", "breakpoints.ranges", "breakpoints.range-wrong")])
def test_a_fault_that_needs_its_own_boot(lab, machine, name, check, cause):
    run = lab.boot(*MACHINES[machine], "--append", f"lab_faults.name={name}", "--thorough", *only(check))
    assert (run.code, run.causes) == (1, [cause]), run


def test_changed_settings_are_kept_to_and_put_back(lab):
    limit = "/proc/sys/kernel/perf_event_max_sample_rate"
    others = "/proc/sys/kernel/perf_event_max_stack /sys/devices/armv7*/perf_event_mux_interval_ms"
    checks = "--only '*-a-tick' " + " ".join(f"--only conformance.{name} --require conformance.{name}"
                                             for name in ("max-stack", "mux-interval"))
    script = (f"echo 77000 >{limit}; for file in {others}; do echo 17 >$file; done; "
              f'/pmucheck -q --sysctls {checks}; echo ended $? $(cat {limit} {others}); "$@"')
    console = lab.boot_with_shell("small-traced", script, *only("env.perf")).console
    assert "\nended 0 77000 17 17\n" in console


@pytest.mark.slow
def test_slow_turns_are_waited_for(lab):
    checks = " ".join(f"--only {check} --require {check}"
                      for check in ("conformance.cpu-turns", "counters.multiplex", "scheduling.exclusive"))
    script = ("echo 300 >$(echo /sys/devices/armv7*/perf_event_mux_interval_ms); "
              f'/pmucheck -q --thorough {checks}; echo ended $?; "$@"')
    assert "\nended 0\n" in lab.boot_with_shell("small-traced", script, *only("env.perf")).console


def test_the_same_kernel_passes_without_a_fault(lab):
    run = lab.healthy()
    assert run.works("conformance"), run
    assert {finding["weight"] for finding in run.findings()
            if finding["code"].startswith("conformance")} <= {"known-bug"}


@pytest.mark.slow
@pytest.mark.parametrize("board, kernel", [(A15, "armmp-6.1"), (A15, "armmp-6.12"), (A15, "rt-6.12"),
                                           (A15, "armmp-5.10"), (A15, "armmp-sid"),
                                           ("qemu-virt-a53", "small-arm64")])
def test_a_sound_kernel_passes_further_scenarios(lab, board, kernel):
    run = lab.boot(board, kernel, "--scenarios", 500, "--seed", 1, *only("conformance"))
    assert (run.code, run.status("conformance.software")) == (0, "pass"), run


@pytest.mark.parametrize("check", ["watchpoints", pytest.param("*", marks=pytest.mark.slow)])
def test_a_sound_64_bit_kernel_passes_under_a_32_bit_pmucheck(lab, check):
    run = lab.boot(*MACHINES["arm64-compat"], "--thorough",
                   *only(f"conformance.{check}", "conformance.ring-cases"))
    assert (run.causes, run.status("conformance.watchpoints")) == ([], "pass"), run
    assert any("SET_OUTPUT with -1" in finding["message"] for finding in run.findings())


@pytest.mark.slow
@pytest.mark.parametrize("board, cluster", [("zen-guest", "zen"), ("hybrid", "intel")])
def test_counters_that_are_slow_to_program_neither_fail_nor_stall_a_scenario(lab, board, cluster):
    check = f"conformance.hardware.{cluster}"
    run = lab.boot(BOARDS / f"{board}.yaml", "small-x86", "--thorough", *only(check))
    assert (run.code, run.status(check)) == (0, "pass"), run


@pytest.mark.slow
def test_a_timer_that_leaves_its_task_no_time_is_stopped(lab):
    run = lab.boot(BOARDS / "atom.yaml", "small-x86", "--thorough", *only("samples.throttle"))
    assert run.causes == [] and run.status("samples.throttle") in ("pass", "skip"), run


@pytest.mark.parametrize("board, kernel", [
    (A15, "armmp-6.12"), pytest.param("qemu-virt-a53", "small-bpf", marks=pytest.mark.slow)])
def test_a_sound_kernel_runs_bpf_programs(lab, board, kernel):
    run = lab.boot(board, kernel, "--thorough", *only("conformance.bpf"))
    assert (run.code, run.status("conformance.bpf")) == (0, "pass"), run


@pytest.mark.slow
def test_scenarios_with_cgroups_leave_the_pmu_on(lab):
    """Among those of this seed is one whose pinned event would find no counter."""
    run = lab.boot(A15, "armmp-6.12", "--thorough", "--scenarios", 10_000, "--seed", 1,
                   *only("conformance.hardware-cgroups", "conformance.cpu-turns"))
    assert (run.code, run.status("conformance.cpu-turns")) == (0, "pass"), run


@pytest.mark.slow
def test_the_bug_that_leaves_the_pmu_off_has_a_reproducer(lab):
    snapshot = lab.boot(A15, "small-traced", *only("env.perf")).folder / "snapshot"
    # 6.1 has only the first half of that bug, with or without a fault: the event gets no counter.
    assert exit_codes_in_guest(lab, "arm", snapshot, {"any": "pmu-left-off"}) == {"any": (1, 1)}


@pytest.mark.usefixtures("as_root")
def test_this_machine_passes_and_the_reproducers_of_its_known_bugs_build(tmp_path):
    run = report("--scenarios", 50, "--seed", 1, *only("conformance.software", "conformance.tracepoints"),
                 "--snapshot", tmp_path / "s")
    assert (run.code, run.status("conformance")) == (0, "pass"), run
    assert_refused(pmucheck("repro", tmp_path / "s", "--output", tmp_path / "bug.c"), "found no fault")
    warnings = [finding for finding in run.findings() if finding["code"].startswith("conformance")]
    for name in {finding[key] for finding in warnings for key in ("code", "subject")}:
        must(PMUCHECK, "repro", tmp_path / "s", name, "--output", tmp_path / "bug.c")
        must("cc", *STRICT_C, tmp_path / "bug.c", "-o", tmp_path / "bug")
