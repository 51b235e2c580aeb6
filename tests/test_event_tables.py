"""The event tables, against libpfm4, perf's own tables and a real STM32MP1."""

import fnmatch
import functools
import json

import pytest
import yaml
from support.cli import BUILD, CACHE, PMUCHECK, ROOT, STORED, assert_refused, must, pmucheck, report
from support.snapshots import Snapshot

DIFFERENCES = yaml.safe_load((ROOT / "tests/libpfm_differences.yaml").read_text())


@functools.cache
def table_of(core, *options, generation=""):
    tables = json.loads(must(PMUCHECK, "list", "events", core, "--format", "json", *options))["events"]
    return next(table for table in tables if table["generation"] == generation)


def codes_of(core, **choice):
    return {event["name"]: int(event["code"], 16) for event in table_of(core, **choice)["events"]
            if event["implemented"]}


@pytest.mark.parametrize("core, pmu, arch", [
    *((f"cortex-a{n}", f"arm_ac{n}", "armhf")
      for n in (7, 8, 9, 15, 53)), *((f"neoverse-{n}", f"arm_{n}", "arm64")
                                     for n in ("n1", "n2", "v1", "v2")), ("cortex-a57", "arm_ac57", "arm64"),
    ("cortex-a72", "arm_ac57", "arm64"), ("a64fx", "arm_a64fx", "arm64"), ("potenza", "arm_xgene", "arm64"),
    ("vulcan", "arm_thunderx2", "arm64"), ("tsv110", "arm_kunpeng", "arm64"), ("intel", "ix86arch", "host")
])
@pytest.mark.lab
def test_each_difference_from_libpfm4_has_a_reason(core, pmu, arch):
    runner = {"host": [], "armhf": ["/usr/bin/qemu-arm"], "arm64": ["/usr/bin/qemu-aarch64"]}[arch]
    listing = must(*runner, BUILD / arch / "tests/pfm_events", env={"LIBPFM_FORCE_PMU": pmu})
    theirs = {int(line.split()[1], 16) for line in listing.splitlines() if line.startswith(pmu + " ")}
    ours = set(codes_of(core).values())
    assert len(ours & theirs) > 5
    for side, codes in ("only-pmu-db", ours - theirs), ("only-libpfm4", theirs - ours):
        groups = list(DIFFERENCES.get(core, {}).get(side, {}).values())
        if groups == ["all"]:
            assert table_of(core)["partial"]
        else:
            assert sorted(hex(code) for group in groups for code in group) == sorted(map(hex, codes)), side


# What pmu-db has beyond perf's table, besides the events that the architecture requires.
BEYOND_PERF = {"cortex-a35": ("prefetch_linefill", "Linux's driver maps it"),
               "cortex-a53": ("*", "perf's table has only what the core adds to the common events")}
REQUIRED = "sw_incr l1d_cache_refill l1d_cache inst_retired br_mis_pred cpu_cycles br_pred".split()


def perfs_codes(folder, standard):
    entries = [entry for file in folder.glob("*.json") for entry in json.loads(file.read_text())
               if "Unit" not in entry]
    own = {
        entry["EventName"].lower(): int(entry["EventCode"], 16)
        for entry in entries if "EventCode" in entry
    }
    names = {entry.get("ArchStdEvent", "").lower() for entry in entries}
    return own | {name: standard[name] for name in names & set(standard)}


@pytest.mark.slow
def test_every_arm_core_of_linux_7_2_has_perfs_events(tmp_path):
    top = CACHE / "source-7.2/tools/perf/pmu-events/arch/arm64"
    standard = perfs_codes(top, {})
    cores = json.loads(must(PMUCHECK, "list", "cores", "--format", "json"))["cores"]
    rows = [
        line.split(",") for line in (top / "mapfile.csv").read_text().splitlines() if line.startswith("0x")
    ]
    assert len(rows) > 30
    for midr, _, folder, _ in rows:
        identity = f"0x{midr[-8:-6]}:0x{midr[-4:-1]}"
        core = next(core["id"] for core in cores if any(
            fnmatch.fnmatch(identity, one) for one in core["identity"]))
        ours, theirs = codes_of(core), perfs_codes(top / folder, standard)
        assert theirs.items() <= ours.items(), core
        beyond = set(ours) - set(theirs) - set(REQUIRED)
        assert beyond == set(fnmatch.filter(beyond, BEYOND_PERF.get(core, [""])[0])), core
    must(ROOT / "tools/event_tables.py", CACHE / "source-7.2", "7.2", tmp_path)
    must("diff", "-r", tmp_path / "events/mainline", ROOT / "pmu-db/events/mainline")
    must("diff", tmp_path / "arm-events.yaml", ROOT / "pmu-db/arm-events.yaml")


@pytest.mark.lab
@pytest.mark.parametrize(
    "core, generation, folder, event, theirs",
    [("intel", "Skylake", "skylake", "dTLB-load-misses", "DTLB_LOAD_MISSES.WALK_COMPLETED"),
     ("intel", "Haswell and Broadwell", "haswell", "dTLB-load-misses", "DTLB_LOAD_MISSES.MISS_CAUSES_A_WALK"),
     ("intel", "Sandy Bridge", "sandybridge", "stalled-cycles-frontend", "UOPS_ISSUED.ANY"),
     ("intel", "Golden Cove and Redwood Cove", "sapphirerapids", "iTLB-load-misses",
      "ITLB_MISSES.WALK_COMPLETED"),
     ("intel", "Goldmont", "goldmont", "L1-icache-load-misses", "ICACHE.MISSES"),
     ("zen", "Zen", "amdzen1", "stalled-cycles-frontend", "IC_FETCH_STALL.IC_STALL_DQ_EMPTY")])
def test_an_x86_generation_has_the_vendors_code(core, generation, folder, event, theirs):
    files = (CACHE / "source-6.1/tools/perf/pmu-events/arch/x86" / folder).glob("*.json")
    entry, = (entry for file in files for entry in json.loads(file.read_text())
              if entry.get("EventName", "").upper() == theirs)
    assert codes_of(
        core, generation=generation)[event] == int(entry["UMask"], 16) << 8 | int(entry["EventCode"], 16)


def test_a_table_of_format_1_is_the_one_that_is_shipped():
    stored, shipped = ([{
        **event, "generic": set(event.get("generic", []))
    } for event in table["events"]] for table in (table_of("cortex-a7", "--data-dir", STORED / "data-1"),
                                                  table_of("cortex-a7")))
    assert stored == shipped


def test_a_table_of_format_2_opens_whole():
    codes = {
        event["name"]: event
        for event in table_of("cortex-a55", "--data-dir", STORED / "data-2")["events"]
    }
    assert (codes["mine"]["code"], codes["l1i_cache"]["generic"]) == ("0xc0", ["L1-icache-loads"])
    assert not codes["ld_retired"]["implemented"] and codes["l2d_cache"]["optional"]


@pytest.mark.parametrize("text, says", [("extends: mine", "circle"),
                                        ("extends: armv9", "no events/armv9.yaml"),
                                        ("extends: armv8\nhas: l1d_cash", "'l1d_cash' is no common event"),
                                        ("extends: armv8\nadds: x", "name=0x11")])
def test_a_wrong_table_is_refused_with_its_line(tmp_path, text, says):
    (tmp_path / "events").mkdir()
    (tmp_path / "events/mine.yaml").write_text(f"format: 2\n{text}\n")
    assert_refused(pmucheck("list", "cores", "--data-dir", tmp_path), "mine.yaml:", says)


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
