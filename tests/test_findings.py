"""One fault in the real snapshot of a healthy board is one root cause. tests/judges has each judge alone."""

import re

import pytest
from support.cli import PMUCHECK, ROOT, STORED, call, report
from support.lab import A15
from support.snapshots import Snapshot
from support.synthetic import CASES, readings

# Of `lab.healthy()`, with --redact.
HEALTHY = STORED / "healthy-a15.gz"
UNCOUNTED = ["branches", "loads", "stores", "mispredicts", "cache-misses", "tlb-misses"]


def requiring_too_much(lab):
    required = [word for check in UNCOUNTED for word in ("--require", "counters." + check)]
    return lab.boot("imx6ul-evk", "armmp-6.12", "--only", "counters", "--skip", "irq", *required)


@pytest.mark.parametrize("case", CASES)
def test_synthetic_evidence_provokes_the_finding(tmp_path, case):
    code, status, says, alter = CASES[case]
    healthy = report("replay", HEALTHY)
    assert healthy.code == 0 and code not in healthy.codes()
    snapshot = Snapshot(HEALTHY)
    alter(snapshot)
    run = report("replay", snapshot.save(tmp_path / "altered"))
    (tmp_path / "altered").unlink()
    finding = run.finding(code)
    assert says in " ".join(map(str, finding.values())) and finding["fix"]
    assert {c["status"] for c in run.checks.values() if finding in c["findings"]} == {status}
    assert len(run.causes) == (1 if status == "fail" or code == "irq.line-not-found" else 0), run
    assert run.code == (1 if run.causes else 3 if status == "error" else 0)


def test_events_that_the_emulator_does_not_count_never_pass(lab):
    """Real evidence: the run requires what QEMU lacks."""
    run = requiring_too_much(lab)
    assert run.causes == ["counters.inaccurate", "counters.insensitive"]
    for check in UNCOUNTED:
        assert run.status("counters." + check) == "fail"


def test_synthetic_counts_from_the_assembly_pass_those_checks(lab, tmp_path):
    run = requiring_too_much(lab)
    snapshot = Snapshot(run.folder / "snapshot")
    for check, workload, per_round in [("branches", "taken", 5), ("branches", "untaken", 1),
                                       ("loads", "loads", 8), ("stores", "stores", 8)]:
        for size, rounds in ("small", 100_000), ("large", 200_000):
            snapshot[f"seen/counters.{check}.cpu0/{size}/{workload}"] = readings(
                rounds * per_round + 9000, rounds * per_round + 14)
    for check in "mispredicts", "cache-misses", "tlb-misses":
        snapshot[f"seen/counters.{check}.cortex-a7/provoked"] = readings(45_000)
    assert report("replay", snapshot.save(tmp_path / "altered")).code == 0


def test_a_core_that_has_all_its_listed_events_gets_no_note(lab):
    assert "events.unimplemented" in lab.boot(A15, "armmp-6.12").codes("note")
    assert "events.unimplemented" not in lab.boot("qemu-virt-a53", "arm64-6.12").codes()


def test_a_bias_that_is_excused_as_approximate_is_no_second_fault(tmp_path):
    snapshot = Snapshot(HEALTHY)
    table = (ROOT / "pmu-db/events/cortex-a15.yaml").read_text()
    snapshot["request/data/events/cortex-a15.yaml"] = table.replace("0.1}", "5, approximate: true}")
    for key in snapshot.facts:
        if re.fullmatch(r"seen/counters\.(instr|group|inherit|migr|multi).*/(small|large|readings).*", key):
            snapshot[key] = [n * 6 // 5 if at % 3 == 0 else n for at, n in enumerate(snapshot.numbers(key))]
    run = report("replay", snapshot.save(tmp_path / "altered"))
    assert (run.code, run.finding("counters.inaccurate")["severity"]) == (0, "warning")


def test_a_refuted_node_blocks_nothing(lab, tmp_path):
    """Synthetic: as if a board file had registered the PMU."""
    snapshot = Snapshot(lab.healthy().folder / "snapshot")
    snapshot["survey/tree"] = lab.virt_tree("/ { /delete-node/ pmu; };", cpus=2).read_bytes()
    run = report("replay", snapshot.save(tmp_path / "altered"))
    assert run.finding("dt.pmu-missing")["severity"] == "warning"
    assert run.code == 0 and "blocked" not in run.statuses().values(), run


def with_cpus(snapshot, cpus):
    """Synthetic: cpu1's evidence stands for every further CPU."""
    of_cpu1 = {key: fact for key, fact in snapshot.facts.items() if ".cpu1/" in key}
    steps = [step for step in snapshot.text("run/steps").split() if step.endswith(".cpu1")]
    for cpu in range(2, cpus):
        for key, fact in of_cpu1.items():
            snapshot.facts[key.replace(".cpu1/", f".cpu{cpu}/")] = fact
        snapshot["run/steps"] += "".join(f"\n{step[:-1]}{cpu}" for step in steps).encode()
        snapshot["survey/cpuinfo"] += f"\nprocessor: {cpu}\n".encode()
    snapshot["survey/online"] = snapshot["survey/pmu-cpus/armv7_cortex_a15"] = f"0-{cpus - 1}"
    snapshot.drop("survey/tree")
    return snapshot


def test_memory_grows_in_proportion_to_the_cpus(lab, tmp_path):
    peaks = []
    for cpus in 2, 128, 512:
        path = with_cpus(Snapshot(lab.healthy().folder / "snapshot"), cpus).save(tmp_path / "many")
        done = call("time", "-f", "%M", PMUCHECK, "replay", path, "--format", "json")
        assert f'"irq.delivery.cpu{cpus - 1}"' in done.stdout and done.returncode == 0, done.stdout[:2000]
        peaks.append(int(done.stderr.split()[-1]) / 1024)
    assert peaks[2] - peaks[0] < 5 * (peaks[1] - peaks[0]) + 8 and peaks[2] < 200, peaks
