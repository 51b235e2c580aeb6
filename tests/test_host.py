"""pmucheck on the build machine's own kernel, which may or may not have a PMU."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from junitparser import JUnitXml
from support.cli import PMUCHECK, STORED, Report, assert_refused, call, must, only, pmucheck, report
from support.snapshots import Snapshot

pytestmark = pytest.mark.usefixtures("as_root")
SOFTWARE = only("breakpoints", "tracepoints", "symbols", "samples.attribution", "samples.mmap2",
                "samples.lost", "samples.clock", "samples.frequency", "samples.callchain")


def test_what_needs_no_pmu_passes_and_leaves_nothing(tmp_path):
    mounts = Path("/proc/mounts").read_text()
    run = report(*SOFTWARE, env={**os.environ, "TMPDIR": str(tmp_path)}, cwd=tmp_path)
    assert run.code == 0, run
    absent = {"breakpoints.thumb", "breakpoints.watch-read", "breakpoints.sharing", "breakpoints.changes",
              "symbols.vmlinux", "symbols.system-map"}
    for probe, checks in ("kprobe", ["kprobe", "kretprobe", "kprobe-offset"]), ("uprobe", ["uprobe"]):
        if not Path("/sys/bus/event_source/devices", probe).exists():
            absent |= {f"tracepoints.{check}" for check in checks}
    assert {id for id, status in run.statuses().items() if status != "pass"} <= absent
    assert Path("/proc/mounts").read_text() == mounts and os.listdir(tmp_path) == []


def test_a_vm_without_a_pmu_says_so_and_fails_only_if_one_is_promised(tmp_path):
    """The CPUID facts and the log are set by the test, so that it runs on any x86 machine."""
    assert pmucheck(*only("env", "counters.alive"), "--snapshot", tmp_path / "s").returncode != 2
    snapshot = Snapshot(tmp_path / "s")
    snapshot.facts = {key: fact for key, fact in snapshot.facts.items() if "/pmu-" not in key}
    for key in snapshot.facts:
        if key.startswith("seen/env.pmu") and key.endswith("errno"):
            snapshot[key] = 2
    snapshot["survey/cpuid-hypervisor"], snapshot["survey/cpuid-pmu"] = 1, 0
    plain = pmucheck("replay", snapshot.save(tmp_path / "vm"))
    assert plain.returncode == 3 and "NO HARDWARE PMU" in plain.stdout.split("\n\n")[1]
    snapshot["request/only"] = "env"
    assert pmucheck("replay", snapshot.save(tmp_path / "env-alone")).returncode == 0
    for promise in ["--board", "x86-64"], ["--require", "counters"]:
        assert report("replay", tmp_path / "vm", *promise).causes == ["env.pmu-absent"]
    snapshot["survey/cpuid-pmu"], snapshot["survey/log"] = 1, b""
    assert report("replay", snapshot.save(tmp_path / "metal")).causes == ["env.pmu-absent"]


def test_signals_that_the_parent_has_blocked_still_arrive(as_root):
    run = report("--only", "breakpoints.signal",
                 preexec_fn=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGIO]))
    assert run.status("breakpoints.signal") == "pass", run


def test_selection():
    assert list(report("--only", "samples.lost").checks) == ["env.perf", "samples.wrap", "samples.lost"]
    assert report("--only", "samples.lost", "--skip", "samples.wrap").status("samples.lost") == "pass"
    assert report("--skip", "*").code == report("--only", "breakpoints.thumb").code == 3
    assert_refused(pmucheck("--require", "symbols", "--skip", "sym*"), "--require 'symbols'")
    assert report("--only", "env.perf", "--require", "breakpoints.thumb").causes == ["env.required"]


@pytest.mark.parametrize("arguments, code", [
    (["--only", "env.perf"], 0), (["--only", "env", "--board", "arndale"], 1),
    (["--skip", "*"], 125), (["--board", "none"], 128)])
def test_bisect_exit_codes(arguments, code):
    assert pmucheck("--bisect", *arguments).returncode == code


def test_progress_names_each_check_and_verbose_shows_its_attributes():
    done = pmucheck("--only", "samples.wrap", "-v")
    assert done.stderr.splitlines() == ["[1/2] env.perf", "[2/2] samples.wrap"]
    assert "type: 1, size: 96, config: 0x2" in done.stdout and "\033" not in done.stdout


def test_a_terminal_gets_colour():
    text = must("script", "-qec", f"{PMUCHECK} --only env.perf", "/dev/null",
                env={"TERM": "xterm", "PATH": os.environ["PATH"]}, stdin=subprocess.DEVNULL)
    assert "\033[32mPASSED" in text


def fake_perf(folder, script):
    """Debian's perf, except for what the script does."""
    path = folder / "perf"
    path.write_text(f'#!/bin/sh\n{script}\nexec /usr/bin/perf "$@"\n')
    path.chmod(0o755)
    return path


@pytest.mark.perf
def test_debians_perf_passes_and_babeltrace_reads_its_ctf(tmp_path):
    perf = fake_perf(tmp_path, f'[ $1 = data ] && {{ /usr/bin/perf "$@" && cp -r ctf {tmp_path}; exit; }}')
    run = report("--only", "perf-tool", "--skip", "perf-tool.hw-*", "--skip", "counters", "--skip",
                 "irq", "--skip", "samples.hw-*", "--skip", "env.pmu", "--perf", perf)
    assert run.code == 0, run
    assert {id for id, status in run.statuses("perf-tool").items() if status != "pass"} == {
        "perf-tool.hw-stat", "perf-tool.hw-named-event", "perf-tool.hw-report"}
    assert must("babeltrace2", tmp_path / "ctf").count("cpu-clock") >= 3


@pytest.mark.perf
def test_a_perf_without_the_converter_warns_unless_it_is_required(tmp_path):
    perf = fake_perf(tmp_path, "[ $1 = data ] && { echo 'No conversion support compiled in.'; exit 255; }")
    run = report("--only", "perf-tool.ctf", "--perf", perf)
    assert run.code == 0 and "libbabeltrace" in run.finding("perf-tool.feature-missing")["fix"]
    required = report("--only", "perf-tool.ctf", "--require", "perf-tool.ctf", "--perf", perf)
    assert required.causes == ["perf-tool.feature-missing"]


@pytest.mark.perf
def test_a_perf_that_cannot_unwind_is_named(tmp_path):
    """It records as one without an unwinder shows: with no callers."""
    without = 'case $* in *dwarf*) set -- $(echo "$*" | sed "s/--call-graph [^ ]*//");; esac'
    run = report("--only", "perf-tool.dwarf", "--perf", fake_perf(tmp_path, without))
    assert run.code != 1 and "libdw" in run.finding("perf-tool.feature-missing")["fix"]


@pytest.mark.perf
def test_an_addr2line_that_does_not_answer_is_named(tmp_path):
    (tmp_path / "addr2line").symlink_to("/bin/false")
    run = report("--only", "perf-tool.dwarf", env={"PATH": f"{tmp_path}:/usr/bin:/bin"})
    assert run.code != 1 and "--no-inline" in run.finding("perf-tool.feature-missing")["fix"]


@pytest.mark.perf
@pytest.mark.parametrize("front_end", ['exec "perf_$(uname -r)" "$@"',
                                       'echo "WARNING: perf not found for kernel $(uname -r)"; exit 2'])
def test_the_perf_behind_a_distributions_script_is_found(tmp_path, front_end):
    fake_perf(tmp_path, front_end)
    (tmp_path / "perf_5.10").symlink_to("/usr/bin/perf")
    run = report("--only", "perf-tool.stat", env={"PATH": f"{tmp_path}:/usr/bin:/bin"})
    assert run.status("perf-tool.stat") == "pass", run


def test_root_of_a_user_namespace_is_told_that_it_has_no_privilege():
    if call("unshare", "--map-root-user", "true").returncode != 0:
        pytest.skip("this machine has no user namespaces")
    run = report("--map-root-user", PMUCHECK, *only("tracepoints.raw-syscalls"), program="unshare")
    assert run.code == 3 and any("user namespace" in notice for notice in run.data["notices"])


@pytest.mark.perf
def test_a_perf_that_reports_zero_percent_is_blamed_and_the_kernel_is_not(tmp_path):
    perf = fake_perf(
        tmp_path, """[ $1 = report ] && { /usr/bin/perf "$@" | sed 's/[0-9.]*%/0.00%/'; exit; }""")
    run = report("--only", "perf-tool.report", "--perf", perf)
    assert run.causes == ["perf-tool.wrong-result"] and run.status("samples.attribution") == "pass"
    assert "0.00%" in run.finding("perf-tool.wrong-result")["message"]


@pytest.mark.perf
def test_a_build_hosts_python_is_named(tmp_path):
    leaked = "/work/tmp/sysroots/x86_64-linux/usr/bin/python-native/python"
    run = report("--only", "perf-tool.paths", "--perf", fake_perf(tmp_path, f"# {leaked} ./tests/attr.py"))
    assert run.finding("perf-tool.host-path")["message"].startswith(leaked + " ")


def test_a_checks_file_of_format_1_still_gets_its_perf_and_its_scratch(tmp_path):
    perf = fake_perf(tmp_path, "touch here && echo perf version 1; exit")
    run = report("--only", "perf-tool.present", "--perf", perf, "--data-dir", STORED / "data-1", cwd=tmp_path)
    assert run.code == 0 and os.listdir(tmp_path) == ["perf"]


def test_the_installed_perf_is_found_behind_a_distributions_script(tmp_path):
    (tmp_path / "perf").write_text('#!/bin/sh\nexec perf_$(/bin/uname -r) "$@"\n')
    (tmp_path / "perf").chmod(0o755)
    assert report("--only", "perf-tool.present", env={"PATH": str(tmp_path)}).status("perf-tool") == "skip"
    for version in "2.9", "2.10":
        (tmp_path / f"perf_{version}").write_text(f"#!/bin/sh\necho perf version {version}\n")
        (tmp_path / f"perf_{version}").chmod(0o755)
    run = report("--only", "perf-tool.present", env={"PATH": str(tmp_path)})
    assert run.code == 0 and "2.10" in run.checks["perf-tool.present"]["summary"]


def test_no_perf_is_a_skip():
    assert report("--only", "perf-tool.list", env={"PATH": "/none"}).status("perf-tool") == "skip"
    assert_refused(pmucheck("--perf", "/none/perf"), "/none/perf")


def is_alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


@pytest.mark.parametrize("victim, number", [("pmucheck", signal.SIGINT), ("pmucheck", signal.SIGTERM),
                                            ("probe", signal.SIGKILL)])
@pytest.mark.perf
def test_an_interrupted_run_leaves_valid_files_and_nothing_else(tmp_path, victim, number):
    (tmp_path / "tmp").mkdir()
    perf = fake_perf(tmp_path, f"[ $1 = list ] && {{ sleep 600 & echo $PPID $! >{tmp_path}/p; "
                               f"mv {tmp_path}/p {tmp_path}/pids; wait; }}")
    process = subprocess.Popen(
        [PMUCHECK, *only("tracepoints", "perf-tool.list"), "--perf", perf, "--json", tmp_path / "r.json",
         "--junit", tmp_path / "r.xml"], env={**os.environ, "TMPDIR": str(tmp_path / "tmp")},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while not (tmp_path / "pids").exists():
        assert process.poll() is None
        time.sleep(0.02)
    assert json.loads((tmp_path / "r.json").read_text())["complete"] is False
    probe, sleeper = map(int, (tmp_path / "pids").read_text().split())
    os.kill(process.pid if victim == "pmucheck" else probe, number)
    assert process.wait(60) == 3
    run = Report(json.loads((tmp_path / "r.json").read_text()), 3)
    assert run.data["complete"] == (victim == "probe") and run.works("tracepoints")
    assert JUnitXml.fromfile(str(tmp_path / "r.xml")).errors == 1
    time.sleep(0.5)
    assert not is_alive(probe) and not is_alive(sleeper) and os.listdir(tmp_path / "tmp") == []


@pytest.mark.perf
def test_a_probe_that_hangs_is_ended_at_its_deadline(tmp_path):
    (tmp_path / "suites/perf-tool").mkdir(parents=True)
    checks = (PMUCHECK.parents[2] / "suites/perf-tool/checks.yaml").read_text()
    (tmp_path / "suites/perf-tool/checks.yaml").write_text(checks.replace("seconds: 120", "seconds: 1"))
    run = report("--only", "perf-tool.list", "--data-dir", tmp_path,
                 "--perf", fake_perf(tmp_path, "[ $1 = list ] && sleep 600"))
    assert (run.code, run.codes()) == (3, {"env.probe-timeout"})


@pytest.mark.perf
def test_a_stripped_pmucheck_does_not_blame_perf(tmp_path):
    must("strip", "-o", tmp_path / "pmucheck", PMUCHECK)
    run = report(*only("perf-tool.report", "perf-tool.stat"), program=tmp_path / "pmucheck")
    is_static = "INTERP" not in must("readelf", "-l", PMUCHECK)
    assert (run.causes, run.status("perf-tool.report")) == ([], "skip" if is_static else "pass"), run


@pytest.mark.perf
def test_a_perf_top_that_waits_for_a_key_gets_one(tmp_path):
    perf = fake_perf(tmp_path, "[ $1 = top ] && head -c 1 >/dev/null")
    run = report("--only", "perf-tool.top", "--perf", perf)
    assert run.status("perf-tool.top") == "pass", run


@pytest.mark.perf
def test_a_full_tmpdir_is_named(tmp_path):
    script = f'mount -t tmpfs -o size=4k none {tmp_path} && TMPDIR={tmp_path} exec "$@"'
    run = report("--mount", "sh", "-c", script, "sh", PMUCHECK, "--only", "perf-tool.report",
                 program="unshare")
    assert run.code == 3
    assert f"space for perf's data in {tmp_path}" in run.finding("env.probe-failed")["message"]


def peak_megabytes(*arguments):
    """Through time(1), since a child of Python starts with Python's peak."""
    done = call("time", "-f", "%M", PMUCHECK, "-q", *arguments)
    assert done.returncode == 0, done.stdout
    return int(done.stderr.split()[-1]) / 1024


def test_pages_that_only_fault_cost_no_memory(tmp_path):
    """512 MB, as with pages of 64 KB."""
    (tmp_path / "suites/samples").mkdir(parents=True)
    checks = (PMUCHECK.parents[2] / "suites/samples/checks.yaml").read_text()
    (tmp_path / "suites/samples/checks.yaml").write_text(checks.replace("pages: 512", "pages: 131072"))
    assert peak_megabytes("--only", "samples.lost", "--skip", "samples.wrap", "--data-dir", tmp_path) < 200


def test_a_run_that_is_killed_leaves_its_snapshot_so_far(tmp_path):
    perf = fake_perf(tmp_path, f"touch {tmp_path}/reached; exec sleep 600")
    process = subprocess.Popen([PMUCHECK, *only("samples.wrap", "perf-tool.present"), "--perf", perf,
                                "--snapshot", tmp_path / "s"], env={**os.environ, "TMPDIR": str(tmp_path)})
    while not (tmp_path / "reached").exists():
        assert process.poll() is None
        time.sleep(0.02)
    process.kill()
    process.wait()
    run = report("replay", tmp_path / "s")
    assert (run.code, run.status("samples.wrap")) == (3, "pass")


def test_a_plain_user_is_not_failed_for_attributes_that_take_a_privilege():
    with open(PMUCHECK, "rb") as program:
        # That user may not be able to reach the file by its path.
        done = subprocess.run([f"/proc/self/fd/{program.fileno()}", "-q", "--format", "json", "--thorough",
                               *only("conformance.software")], user=65534, cwd="/", stdout=subprocess.PIPE,
                              pass_fds=[program.fileno()])
    run = Report(json.loads(done.stdout), done.returncode)
    assert run.causes == [] and run.status("conformance.software") in ("pass", "blocked"), run
