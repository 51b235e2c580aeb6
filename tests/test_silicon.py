"""Each file from `pmucheck --contribute` in tests/silicon, against the verdict that is expected of it."""

import pytest
import yaml
from support.cli import PMUCHECK, ROOT, call, report
from support.lab import A15, kernel
from support.snapshots import Snapshot

FOLDER = ROOT / "tests/silicon"
COUNTER_AREAS = "counters.", "irq.", "events.", "uncore."


@pytest.mark.parametrize("name", sorted({path.stem for path in FOLDER.iterdir()}))
def test_a_contribution_has_its_expected_verdict(name):
    expected = yaml.safe_load((FOLDER / f"{name}.yaml").read_text())
    assert set(expected) == {"machine", "origin", "why", "exit-code", "root-causes", "warnings"}
    assert expected["origin"] in ("silicon", "virtual machine", "emulator")
    run = report("replay", FOLDER / f"{name}.snapshot")
    assert (run.code, run.causes, run.codes("warning")) == (
        expected["exit-code"], expected["root-causes"], set(expected["warnings"])), run


def test_a_contribution_is_small_and_can_be_judged_anew(lab, tmp_path):
    done = call(PMUCHECK, "qemu", "--board", A15, "--kernel", kernel("small-traced"), "--contribute",
                tmp_path / "c")
    assert done.returncode == 0 and "contributing-results.md" in done.stderr
    assert (tmp_path / "c").stat().st_size < 100_000
    snapshot = Snapshot(tmp_path / "c")
    assert [key for key in snapshot.facts
            if key.endswith("/redacted") and key[5:].startswith(COUNTER_AREAS)] == []
    again = report("replay", tmp_path / "c")
    assert again.status("counters.wrap") == again.status(
        "events.sweep") == "pass" and again.data["event_table"]
    counts = "seen/counters.instructions.cpu0/large/spin"
    snapshot[counts] = [number * 2 for number in snapshot.numbers(counts)]
    assert report("replay", snapshot.save(tmp_path / "altered")).causes == ["counters.inaccurate"]
