"""Small errors cannot fail a board, and large ones cannot pass. All changes to evidence are synthetic."""

import random
import re

import pytest
from support.cli import ROOT, STORED, only, report
from support.snapshots import Snapshot

# Snapshots that are named for their right answer. They are used where they lie beside the checkout.
CASES = ROOT.parent / "shared/cases/machines"
# The facts that hold readings of the instruction counter, each as count, time enabled and time running.
READINGS = re.compile(r"seen/counters\.(instructions|inherit|migration|group|multiplex|filter|kernel)\..*/"
                      r"(small|large|readings|user|kernel|both|spin|untaken)$")


def counting(tmp_path, change, where=""):
    snapshot = Snapshot(STORED / "healthy-a15.gz")
    keys = [key for key in snapshot.facts if READINGS.match(key) and where in key]
    assert keys
    for key in keys:
        numbers = snapshot.numbers(key)
        numbers[::3] = [round(change(count)) for count in numbers[::3]]
        snapshot[key] = numbers
    return report("replay", snapshot.save(tmp_path / "s"), *only("counters"))


def test_noise_never_fails_a_board(tmp_path):
    """Up to 5% of bias, 1% of jitter, and now and then a repeat that an interrupt has disturbed."""
    for seed in range(50):
        dice = random.Random(seed)
        bias, jitter = dice.uniform(0.95, 1.05), dice.uniform(0, 0.01)
        run = counting(tmp_path, lambda count: count * bias * (1 + dice.uniform(-jitter, jitter))
                       + dice.choice([0, 0, 0, 5000]))
        assert run.code != 1 and run.status("counters.instructions") == "pass", (seed, run)


@pytest.mark.parametrize("factor", [0, 0.5, 2])
def test_noise_never_hides_a_dead_halved_or_doubled_counter(tmp_path, factor):
    for seed in range(10):
        dice = random.Random(seed)
        run = counting(tmp_path, lambda count: count * factor * dice.uniform(0.99, 1.01),
                       dice.choice(["", "cpu1"]))
        assert run.code == 1 and len(run.causes) == 1, (seed, run)


# What else the report must say of a case, in its findings of any weight.
SAYS = {
    "faulty-big-cores-never-enabled": "never started", "faulty-linux-4.1-one-cpu": "irq_work",
    "faulty-skylake-one-counter": "events.counter-count", "healthy-a53-erratum-855827": "855827",
    "healthy-a9-hidden-branch": "740663", "healthy-a9-lost-overflow": "751469",
    "healthy-am335x-no-breakpoints": "coprocessor", "healthy-graviton-filtered-events": "event filter",
    "healthy-imx6q-perf-record-falls-back": "-C 0", "healthy-kvm-pebs-cross-mapped": "masking of PEBS",
    "unproven-spe-under-kpti": "kpti=off",
}
WITHOUT_WARNING = ["healthy-acpi-server", "healthy-dsu-of-offline-cluster", "healthy-skylake-cbox",
                   "healthy-sweep-coffeelake-4200mhz", "healthy-vpmi"]


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("*.snap")))
def test_a_case_gets_the_answer_in_its_name(name):
    run = report("replay", CASES / f"{name}.snap")
    assert (run.code == 1) == name.startswith("faulty"), run
    assert SAYS.get(name, "") in str(run.findings())
    assert name not in WITHOUT_WARNING or run.codes("warning") == set()
