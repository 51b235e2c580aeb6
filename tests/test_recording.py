"""`pmucheck recording`, on what Debian's perf records here, on others' files, and on synthetic ones."""

import gzip
import os
import random
import re
import signal
import struct
import subprocess
import time

import pytest
from support.cli import CACHE, PMUCHECK, ROOT, assert_refused, call, must, pmucheck, report
from support.programs import FRAMES, MAIN, NESTED, NO_FRAMES, build

RECORDINGS = ROOT.parent / "shared/recordings"
TID, TIME, CPU, STACK_USER = 2, 4, 128, 8192
MMAP, LOST, THROTTLE, SAMPLE, SWITCH = 1, 2, 5, 9, 14


def record(kind, body):
    return struct.pack("<IHH", kind, 2, 8 + len(body)) + body


def synthetic(path, records, fields=TID | TIME | CPU, size=112):
    """A pipe of cycles, as perf.data-file-format.txt describes it."""
    attr = struct.pack("<IIQQQQQ", 0, size, 0, 4000, fields, 0, 1 << 10 | 1 << 18).ljust(size, b"\0")
    path.write_bytes(b"PERFILE2" + struct.pack("<Q", 16) + record(64, attr) + b"".join(records))
    return path


def sample_id(cpu, time=1000):
    return struct.pack("<IIQQ", 7, 7, time, cpu)


def samples(count, cpu=0, more=b""):
    return [record(SAMPLE, sample_id(cpu) + more)] * count


def losing(count):
    return [record(LOST, struct.pack("<QQ", 0, count) + sample_id(0))]


MAPPING = struct.pack("<IIQQQ8s", 7, 7, 4096, 4096, 0, b"/a")
MAPPINGS = [record(MMAP, MAPPING + sample_id(1))] * 100
MADE_UP_MAPPINGS = [record(MMAP, MAPPING + sample_id(0, time=0))] * 100
SWITCHES = [record(SWITCH, sample_id(0))] * 100
THROTTLING = [record(THROTTLE, bytes(24) + sample_id(0))]


@pytest.mark.parametrize("records, findings", [
    (samples(1000), {}),
    ([], {"too-few-samples": "warning"}),
    (samples(149), {"too-few-samples": "warning"}),
    (samples(1000) + losing(1), {"lost": "note"}),
    (samples(1000) + losing(100), {"lost": "warning"}),
    (samples(1000) + losing(1001), {"lost": "error"}),
    (samples(1000) + losing(1001) + SWITCHES, {"lost": "warning"}),
    (samples(1000) + losing(1001) + MADE_UP_MAPPINGS, {"lost": "error"}),
    (samples(1000) + THROTTLING, {"throttled": "note"}),
    (samples(1000) + THROTTLING * 9, {"throttled": "warning"}),
    (samples(1000) + MAPPINGS, {"cpu-silent": "warning"}),
    (samples(1000) + MAPPINGS + samples(1, cpu=1), {}),
    (samples(1000) + [samples(1)[0][:-3]], {"unfinished": "error"})], ids=range(13))
def test_synthetic_records_get_their_findings(tmp_path, records, findings):
    run = report("recording", synthetic(tmp_path / "perf.data", records))
    assert {f["code"].split(".")[1]: f["severity"] for f in run.findings()} == findings
    assert run.code == ("error" in findings.values())


@pytest.mark.parametrize("used, codes", [(0, {"recording.stack-dump-empty"}), (32, set()),
                                         (64, {"recording.stack-dump-full"})])
def test_synthetic_stack_dumps(tmp_path, used, codes):
    dump = struct.pack("<Q64xQ", 64, used)
    file = synthetic(tmp_path / "perf.data", samples(200, more=dump), TID | TIME | CPU | STACK_USER)
    assert report("recording", file).codes() == codes


def test_a_threads_full_dump_proves_nothing(tmp_path):
    sample = record(SAMPLE, struct.pack("<IIQ64xQ", 7, 8, 64, 64))
    assert report("recording", synthetic(tmp_path / "x", [sample] * 200, TID | STACK_USER)).codes() == set()


def test_a_pipe_without_an_event_is_unfinished(tmp_path):
    (tmp_path / "x").write_bytes(b"PERFILE2" + struct.pack("<Q", 16))
    assert report("recording", tmp_path / "x").causes == ["recording.unfinished"]


def test_a_newer_attribute_with_an_unknown_field_is_read(tmp_path):
    file = synthetic(tmp_path / "new", samples(200, more=bytes(8)), TID | TIME | CPU | 1 << 40, size=200)
    assert report("recording", file).data["recording"]["samples"] == 200


def test_what_lies_before_damage_is_still_judged(tmp_path):
    file = synthetic(tmp_path / "perf.data", samples(200) + [bytes(16)] + samples(5))
    assert_refused(pmucheck("recording", file), file, f"byte {16 + 120 + 200 * 32}")
    assert report("recording", file).data["recording"]["samples"] == 200


@pytest.mark.parametrize("content, says", [(b"", "empty"), (b"# a script\n" * 9, "not a perf.data"),
                                           (b"2ELIFREP" + bytes(200), "big-endian")], ids=range(3))
def test_what_is_no_recording_is_refused(tmp_path, content, says):
    (tmp_path / "x").write_bytes(content)
    assert_refused(pmucheck("recording", tmp_path / "x"), tmp_path / "x", says)


def test_a_recording_is_not_overwritten(tmp_path):
    one, other = (synthetic(tmp_path / name, samples(1)) for name in "ab")
    assert_refused(pmucheck("recording", "--json", one, other), "a recording")


def test_memory_does_not_grow_with_the_file(tmp_path):
    file = synthetic(tmp_path / "perf.data", samples(2_000_000))
    done = call("time", "-f", "%M", PMUCHECK, "recording", file)
    assert "2000000" in done.stdout and int(done.stderr.split()[-1]) < 20_000


@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="other projects' recordings are not beside the checkout")
def test_files_from_real_hardware(tmp_path):
    for line in (RECORDINGS / "index.tsv").read_text().splitlines()[1:]:
        name, count = line.split("\t")[:2]
        run = report("recording", RECORDINGS / name)
        assert run.data["recording"]["samples"] == int(count), name
        is_faulty = name.startswith("has_embedded")
        assert (run.code, "recording.stack-dump-empty" in run.causes) == (is_faulty, is_faulty), name


def perf_record(folder, flags, *options, event=("-e", "cpu-clock"), perf="perf"):
    program = build(folder / "a", NESTED + MAIN, *flags)
    must(perf, "record", *event, "--no-buildid-cache", "-o", folder / "perf.data", *options, "--", program)
    return folder / "perf.data"


@pytest.mark.perf
@pytest.mark.usefixtures("as_root")
@pytest.mark.parametrize("perf", ["perf", pytest.param(CACHE / "perf-sid/bin/perf", marks=pytest.mark.slow)],
                         ids=["installed", "sid"])
@pytest.mark.parametrize("options", [
    "-g", "--call-graph dwarf -F 999", "-z -g", "-a --switch-events", "--threads", "--threads -z",
    "-e {task-clock,page-faults}:S -d -W --phys-data --data-page-size --code-page-size --all-cgroups -I",
    "-e syscalls:sys_enter_clock_gettime --namespaces", "--per-thread --no-timestamp"])
def test_each_mode_of_perf_is_read_with_its_count(tmp_path, options, perf):
    file = perf_record(tmp_path, FRAMES, *options.split(), perf=perf)
    run = report("recording", file)
    by_perf = must(perf, "report", "--stats", "-i", file)
    assert run.data["recording"]["samples"] == int(re.search(r"SAMPLE events: +(\d+)", by_perf)[1]), run
    # On a busy machine, perf really loses records.
    has_lost = bool(re.search(r"LOST(_SAMPLES)? events: +[1-9]", by_perf))
    assert ("recording.lost" in run.codes()) == has_lost, run
    assert (run.code, run.causes) in [(0, []), (1, ["recording.lost"])], run
    assert run.codes("warning") <= {"recording.lost", "recording.throttled"}


@pytest.mark.perf
@pytest.mark.usefixtures("as_root")
def test_a_loss_among_context_switches_has_the_share_that_perf_gives(tmp_path):
    file = tmp_path / "perf.data"
    # The ring overflows while perf is stopped, and the last workload carries the record of that.
    switch = "perf bench sched pipe -l"
    must("perf", "record", "-e", "cpu-clock", "--switch-events", "-m", "64", "-N", "-o", file, "--",
         "taskset", "-c", min(os.sched_getaffinity(0)), "sh", "-c",
         f"{switch} 20000; kill -STOP $PPID; {switch} 5000; kill -CONT $PPID; sleep 0.5; {switch} 10")
    lines = must("perf", "script", "-i", file, "-Fevent,time", "--show-switch-events", "--show-lost-events")
    lost = sum(map(int, re.findall(r"PERF_RECORD_LOST lost (\d+)", lines)))
    kept = lines.count("PERF_RECORD_SWITCH") + lines.count("cpu-clock")
    [finding] = [f for f in report("recording", file).findings() if f["code"] == "recording.lost"]
    percent = float(re.search(r"([\d.]+)%", finding["message"])[1])
    # pmucheck also counts the few records of the tasks and their mappings.
    assert percent == pytest.approx(100 * lost / (lost + kept), abs=1)


@pytest.mark.perf
@pytest.mark.usefixtures("as_root")
@pytest.mark.parametrize("flags, how, code", [
    (NO_FRAMES, "fp", "recording.broken-stacks"),
    ([*NO_FRAMES, "-DROOM=20000"], "dwarf", "recording.stack-dump-full")])
def test_stacks_that_perf_cannot_walk(tmp_path, flags, how, code):
    assert code in report("recording", perf_record(tmp_path, flags, "-F", 999, "--call-graph", how)).codes()


@pytest.mark.perf
@pytest.mark.usefixtures("as_root")
def test_the_timer_is_named_only_where_it_has_stood_in(tmp_path):
    file = perf_record(tmp_path, FRAMES, event=())
    has_stood_in = "-clock" in must("perf", "evlist", "-i", file)
    assert ("recording.timer-fallback" in report("recording", file).codes("warning")) == has_stood_in


@pytest.mark.perf
@pytest.mark.usefixtures("as_root")
def test_a_pipe_a_gzipped_file_and_damaged_copies(tmp_path):
    whole = perf_record(tmp_path, FRAMES, "-g").read_bytes()
    figures = report("recording", tmp_path / "perf.data").data["recording"]
    (tmp_path / "x").write_bytes(gzip.compress(whole))
    assert report("recording", tmp_path / "x").data["recording"] == figures
    assert report("-c", f'cat {tmp_path}/perf.data | "$0" recording - "$@"', PMUCHECK,
                  program="sh").data["recording"] == figures
    piped = report("-c", f'perf record -e cpu-clock -o - {tmp_path}/a | "$0" recording - "$@"', PMUCHECK,
                   program="sh")
    assert piped.code == 0 and piped.data["recording"]["samples"] > 150
    (tmp_path / "x").write_bytes(whole[:len(whole) // 2])
    assert_refused(pmucheck("recording", tmp_path / "x"), "cut short")
    dice = random.Random(1)
    for _ in range(100):
        damaged = bytearray(whole)
        for _ in range(8):
            damaged[dice.randrange(dice.choice([600, len(whole)]))] = dice.randrange(256)
        (tmp_path / "x").write_bytes(damaged)
        assert pmucheck("recording", tmp_path / "x", timeout=10).returncode in (0, 1, 2)


@pytest.mark.perf
@pytest.mark.usefixtures("as_root")
def test_the_file_of_a_perf_that_was_killed_is_unfinished(tmp_path):
    file = tmp_path / "perf.data"
    perf = subprocess.Popen(["perf", "record", "-e", "cpu-clock", "-m", "1", "-o", file, "--",
                             "timeout", "2", "sh", "-c", "while :; do :; done"])
    while perf.poll() is None and (not file.exists() or file.stat().st_size < 20_000):
        time.sleep(0.01)
    perf.send_signal(signal.SIGKILL)
    perf.wait()
    run = report("recording", file)
    assert run.causes == ["recording.unfinished"] and run.data["recording"]["samples"] > 0
