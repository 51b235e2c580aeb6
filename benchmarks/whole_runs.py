"""Time whole runs of pmucheck beside its peers. Usage: whole_runs.py PMUCHECK CACHE"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PERF_TESTS = ["vmlinux symtab", "openat", "mmap interface", "PERF_RECORD_", "sched tracepoints",
              "Breakpoint", "Watchpoint", "exit events", "Software clock"]


def seconds(command: list[str], repeats: int = 5) -> float:
    times = []
    for _ in range(repeats):
        start = time.monotonic()
        subprocess.run(command, capture_output=True)
        times.append(time.monotonic() - start)
    return statistics.median(times)


def peak_megabytes(command: list[str]) -> float:
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True)
    return int(done.stderr.split()[-1]) / 1024


def against_perf_test(pmucheck: str) -> None:
    # perf test leaves tracefs mounted, so it gets a mount namespace of its own.
    theirs = seconds(["unshare", "--mount", "perf", "test", *PERF_TESTS])
    print(f"perf test: {theirs:.2f} s")
    for name, run in [("default run", [pmucheck]),
                      ("without perf-tool", [pmucheck, "--skip", "perf-tool"]),
                      ("start-up", [pmucheck, "--only", "env.board"])]:
        ours = seconds(run)
        print(f"{name}: {ours:.3f} s, {peak_megabytes(run):.0f} MB; "
              f"{ours / theirs:.2f} times as long as perf test")


def of_a_profile(pmucheck: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = f"{folder}/perf.data"
        work = [sys.executable, "-c", "sum(range(200_000_000))"]
        record = ["perf", "record", "--no-buildid-cache", "-e", "cpu-clock", "-o", data]
        profilers: dict[str, list[str]] = {
            "alone": [], "under perf record -g": [*record, "-g", "--"],
            "under pmucheck program": [pmucheck, "program", "--"]}
        for name, command in profilers.items():
            done = subprocess.run([*command, "time", "-f", "took %e", *work], capture_output=True, text=True)
            print(f"a program {name}: {done.stderr.split('took ')[1].split()[0]} s")
        subprocess.run([*record, "-F", "20000", "--call-graph", "dwarf", "--max-size", "1G", "-m", "64M",
                        "--", "timeout", "60", "sh", "-c", "while :; do :; done"], capture_output=True)
        reading = [pmucheck, "recording", data]
        ours, theirs = seconds(reading, 3), seconds(["perf", "report", "--stdio", "-i", data], 1)
        print(f"a recording of {Path(data).stat().st_size / 1e9:.2f} GB: {ours:.2f} s, "
              f"{peak_megabytes(reading):.0f} MB; perf report: {theirs:.1f} s")


def of_a_farm(pmucheck: str, cache: Path) -> None:
    board = "qemu-virt-a15"
    result = subprocess.run([pmucheck, "qemu", "--board", board, "--pmu-ppi", "6", "--format", "json",
                             "--kernel", str(cache / "armmp-6.12/vmlinuz"),
                             "--kconfig", str(cache / "armmp-6.12/config")],
                            capture_output=True, text=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        for number in range(1000):
            Path(folder, f"{number}.json").write_text(
                result.replace(board, f"board-{number % 40}")
                .replace('"kernel":"6.12', f'"kernel":"6.{number // 40}'))
        matrix = [pmucheck, "matrix", folder]
        print(f"a matrix of 1,000 results of {len(result) / 1e3:.0f} KB: {seconds(matrix, 3):.2f} s, "
              f"{peak_megabytes(matrix):.0f} MB")


def against_dt_validate(pmucheck: str, cache: Path) -> None:
    folder = cache / "armmp-6.12/dtbs"
    trees = sorted(folder.glob("*.dtb"))
    ours = seconds([pmucheck, "dt", str(folder)]) / len(trees)
    # With its core schemas alone, which is its fastest. The difference between two calls leaves
    # its start-up out.
    sample = [str(tree) for tree in trees[::80]]
    theirs = seconds(["dt-validate", *sample], 1) - seconds(["dt-validate", sample[0]], 1)
    theirs /= len(sample) - 1
    print(f"a tree: {ours * 1e3:.2f} ms; dt-validate: {theirs * 1e3:.0f} ms; "
          f"{theirs / ours:.0f} times as fast")
    for times in 1, 10:
        command = [pmucheck, "dt", *[str(folder)] * times]
        print(f"{times * len(trees)} trees: {seconds(command, 1):.2f} s, "
              f"{peak_megabytes(command):.0f} MB")
    for count in 1_000, 10_000:
        clean = [pmucheck, "dt", *[str(folder / "stm32mp157c-dk2.dtb")] * count]
        print(f"{count} trees without findings: {peak_megabytes(clean):.0f} MB")


def with_a_large_vmlinux(pmucheck: str, cache: Path) -> None:
    vmlinux = cache / "armmp-6.12-dbg/vmlinux"
    if not vmlinux.exists():
        print("a large vmlinux: not measured; './dev test -m slow' fetches one")
        return
    with tempfile.NamedTemporaryFile() as snapshot:
        subprocess.run([pmucheck, "qemu", "--board", "qemu-virt-a15", "--only", "symbols",
                        "--kernel", str(cache / "armmp-6.12/vmlinuz"), "--snapshot", snapshot.name],
                       capture_output=True, check=True)
        peak = peak_megabytes([pmucheck, "replay", snapshot.name, "--vmlinux", str(vmlinux)])
    print(f"a vmlinux of {vmlinux.stat().st_size / 1e6:.0f} MB: {peak:.0f} MB")


def on_armhf(pmucheck: str, cache: Path) -> None:
    # The last lines of the console are shown when a run gives no answer.
    # GNU's time, because that of BusyBox 1.35 gives four times the true peak.
    script = '/usr/bin/time -f "peak %M" "$@" >/dev/null'
    done = subprocess.run([pmucheck, "qemu", "--board", "qemu-virt-a15", "--wrapper", script,
                           "--kernel", str(cache / "armmp-6.12/vmlinuz"),
                           "--initrd", str(cache / "root-time/root.cpio")],
                          capture_output=True, text=True)
    print(f"default run on armhf: {int(done.stdout.split('peak ')[1].split()[0]) / 1024:.0f} MB")


if __name__ == "__main__":
    against_perf_test(sys.argv[1])
    of_a_profile(sys.argv[1])
    for measure in with_a_large_vmlinux, on_armhf, of_a_farm, against_dt_validate:
        measure(sys.argv[1], Path(sys.argv[2]))
