"""Small errors cannot fail a board, and large ones cannot pass. All changes to evidence are synthetic."""

import random
import re

import pytest
from support.cli import ROOT, STORED, only, report
from support.snapshots import Snapshot

# Snapshots that are named for their right answer. They are used where they lie beside the checkout.
CASES = ROOT.parent / "shared/cases/machines"
# The facts that hold readings of the instruction counter, each as count, time enabled and time running.
READINGS = re.compile(r"seen/counters\.(instructions|inherit|migration|group|filter|kernel)\..*/"
                      r"(small|large|readings|user|kernel|both|spin|untaken)$")


def counting(tmp_path, change, where=""):
    snapshot = Snapshot(STORED / "healthy-a15.gz")
    snapshot.drop("request/emulator")
    keys = [key for key in snapshot.facts if READINGS.match(key) and where in key]
    assert keys
    for key in keys:
        numbers = snapshot.numbers(key)
        numbers[::3] = [round(change(count)) for count in numbers[::3]]
        snapshot[key] = numbers
    return report("replay", snapshot.save(tmp_path / "s"), *only("counters"))


def test_noise_never_fails_a_board(tmp_path):
    """Up to 5% of bias, 1% of jitter, and now and then a repeat that an interrupt has disturbed."""
    for seed in range(100):
        dice = random.Random(seed)
        bias, jitter = dice.uniform(0.95, 1.05), dice.uniform(0, 0.01)
        run = counting(tmp_path, lambda count: count * bias * (1 + dice.uniform(-jitter, jitter))
                       + dice.choice([0, 0, 0, 5000]))
        assert run.code != 1 and run.status("counters.instructions") == "pass", (seed, run)


@pytest.mark.parametrize("factor", [0, 0.5, 2])
def test_noise_never_hides_a_dead_halved_or_doubled_counter(tmp_path, factor):
    for seed in range(30):
        dice = random.Random(seed)
        run = counting(tmp_path, lambda count: count * factor * dice.uniform(0.99, 1.01),
                       dice.choice(["", "cpu0", "cpu1"]))
        assert run.code == 1 and len(run.causes) == 1, (seed, run)


@pytest.mark.parametrize("path", sorted(CASES.glob("*.snap")), ids=lambda path: path.stem)
def test_a_case_gets_the_answer_in_its_name(path):
    run = report("replay", path)
    assert (run.code == 1) == path.name.startswith("faulty"), run
