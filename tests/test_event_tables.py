"""The event tables, against libpfm4 and against a real STM32MP1."""

import pytest
import yaml
from support.cli import BUILD, ROOT, must, pmucheck, report
from support.snapshots import Snapshot

DIFFERENCES = yaml.safe_load((ROOT / "tests/libpfm_differences.yaml").read_text())


@pytest.mark.parametrize("table, pmu", [("cortex-a7", "arm_ac7"), ("cortex-a9", "arm_ac9"),
                                        ("cortex-a15", "arm_ac15"), ("cortex-a53", "arm_ac53"),
                                        ("intel", "ix86arch")])
@pytest.mark.lab
def test_each_difference_from_libpfm4_has_a_reason(table, pmu):
    program = [BUILD / "host/tests/pfm_events"]
    if pmu.startswith("arm"):
        program = ["/usr/bin/qemu-arm", BUILD / "armhf/tests/pfm_events"]
    listing = must(*program, env={"LIBPFM_FORCE_PMU": pmu})
    theirs = {int(line.split()[1], 16) for line in listing.splitlines() if line.startswith(pmu + " ")}
    events = yaml.safe_load((ROOT / f"pmu-db/events/{table}.yaml").read_text())["events"]
    ours = {event["code"] for event in events if not event.get("absent")}
    assert len(ours & theirs) > 5
    for side, codes in ("only-pmu-db", ours - theirs), ("only-libpfm4", theirs - ours):
        explained = [code for group in DIFFERENCES.get(table, {}).get(side, {}).values() for code in group]
        assert sorted(map(hex, explained)) == sorted(map(hex, codes)), side


def stm32mp1(lab):
    """An emulated Cortex-A7, with its events replaced by those that a real one lists."""
    snapshot = Snapshot(lab.boot("qemu-virt-a7", "armmp-6.12").folder / "snapshot")
    observed = yaml.safe_load((ROOT / "tests/stm32mp1_events.yaml").read_text())
    snapshot.drop("survey/pmu-event/armv7_cortex_a7/")
    for name, code in observed["sysfs"].items():
        snapshot["survey/pmu-event/armv7_cortex_a7/" + name] = f"event={code:#04x}\n"
    prefix = "seen/events.generic.cortex-a7/errno/"
    for key in [key for key in snapshot.facts if key.startswith(prefix)]:
        snapshot[key] = 0 if key[len(prefix):] in observed["generic"] else 2
    return snapshot


@pytest.mark.parametrize("key, value, causes", [
    ("survey/release", "4.19.9", []),
    ("seen/events.generic.cortex-a7/errno/LLC-loads", 2, ["events.missing"]),
    ("survey/pmu-event/armv7_cortex_a7/st_retired", None, ["events.missing"]),
    ("survey/pmu-event/armv7_cortex_a7/st_retired", "event=0x06\n", ["events.miscoded"])])
def test_the_stm32mp1s_list_passes_and_a_damaged_one_does_not(lab, tmp_path, key, value, causes):
    snapshot = stm32mp1(lab)
    if value is None:
        snapshot.drop(key)
    else:
        snapshot[key] = value
    run = report("replay", snapshot.save(tmp_path / "s"), "--only", "events")
    assert (run.code, run.causes) == (len(causes), causes)
    assert "events.unexpected" not in run.codes()


def test_list_events_says_how_far_to_trust_each():
    text = " ".join(pmucheck("list", "events", "--board", "trimslice").stdout.split())
    assert "0x0008 inst_retired executed instructions NOT IMPLEMENTED" in text
    assert "perf calls it instructions approximate; checked to 5%" in text
    assert "Cortex-A15" not in text
