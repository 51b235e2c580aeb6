#include "formats/perf_attr.h"
#include "suites/events/attributes.h"
#include "suites/events/counter_count.h"
#include "suites/events/generic.h"
#include "suites/events/uncountable.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

// As arch/x86/events/intel/core.c lists a Skylake's events.
struct IntelSysfs : JudgeTest {
  IntelSysfs() : JudgeTest("events.sysfs.intel") {
    make_intel(survey);
    survey.pmu_event["cpu/cpu-cycles"] = "event=0x3c";
    survey.pmu_event["cpu/instructions"] = "event=0xc0";
    survey.pmu_event["cpu/ref-cycles"] = "event=0x00,umask=0x03";
    survey.pmu_event["cpu/mem-loads"] = "event=0xcd,umask=0x1,ldlat=3";
    survey.pmu_event["cpu/cache-misses"] = "event=0x2e,umask=0x41";
    survey.pmu_format["cpu/event"] = "config:0-7";
    survey.pmu_format["cpu/umask"] = "config:8-15";
  }
};

TEST_F(IntelSysfs, WithAnotherUmaskIsMiscoded) {
  survey.pmu_event["cpu/cache-misses"] = "event=0x2e,umask=0x4f";
  EXPECT_TRUE(fails("events.miscoded", "cache-misses is 0x4f2e, not 0x412e"));
}

TEST_F(IntelSysfs, WithATermThatOverflowsItsFieldIsMiscoded) {
  survey.pmu_event["cpu/instructions"] = "event=0x1c0";
  EXPECT_TRUE(fails("events.miscoded", "instructions"));
}

TEST_F(IntelSysfs, WithoutInstructionsLacksAnEvent) {
  survey.evidence.erase("pmu-event/cpu/instructions");
  EXPECT_TRUE(fails("events.missing", "instructions"));
}

TEST_F(IntelSysfs, WithANarrowFieldHasAWrongFormatAndNoOtherFault) {
  turn_to("events.format.intel");
  EXPECT_TRUE(is_clean());
  survey.pmu_format["cpu/event"] = "config:0-3";
  EXPECT_TRUE(fails("events.format-wrong", "config:0-3"));
  turn_to("events.sysfs.intel");
  EXPECT_TRUE(is_clean());
}

TEST_F(IntelSysfs, IsHeldToItsOwnGeneration) {
  survey.pmu_event["cpu/stalled-cycles-backend"] = "event=0xb1,umask=0x3f,inv,cmask=0x01";
  survey.cpuinfo = two_cpus("vendor_id: GenuineIntel\ncpu family: 6\nmodel: 44\n");
  EXPECT_TRUE(mentions(judge().summary, "Westmere") && is_clean());
  survey.cpuinfo = two_cpus("vendor_id: GenuineIntel\ncpu family: 6\nmodel: 42\n");
  EXPECT_TRUE(fails("events.miscoded", "0x3fb1, not 0x1b1"));
}

// A core that pmu-db does not know, with the events that the architecture requires.
struct Armv8Sysfs : JudgeTest {
  Armv8Sysfs() : JudgeTest("events.sysfs.unknown") {
    make_armv8(survey, "0xfff");
    for (const std::string& pair :
         words("l1d_cache_refill=3 l1d_cache=4 inst_retired=8 br_mis_pred=0x10 cpu_cycles=0x11 "
               "br_pred=0x12 stall=0x3c"))
      survey.pmu_event["armv8_pmuv3/" + split(pair, '=')[0]] = "event=" + split(pair, '=')[1];
  }
};

TEST_F(Armv8Sysfs, IsHeldToTheArchitecture) {
  survey.pmu_event["armv8_pmuv3/stall"] = "event=0x3d";
  EXPECT_TRUE(fails("events.miscoded", "stall is 0x3d, not 0x3c"));
  survey.evidence.erase("pmu-event/armv8_pmuv3/br_pred");
  EXPECT_TRUE(fails("events.missing", "br_pred"));
}

TEST_F(Armv8Sysfs, ThatLacksWhatOnlyTheCoresTableHasGetsAWarning) {
  make_armv8(survey, "0xd0c");
  turn_to("events.sysfs.neoverse-n1");
  EXPECT_TRUE(warns("events.missing", "l1i_cache_refill"));
  turn_to("counters.branches.cpu0");
  EXPECT_TRUE(skips(SkipKind::not_judged));
}

struct GivenTable : JudgeTest {
  GivenTable() : JudgeTest("events.table") {
    survey.pmu_format["armv7_cortex_a15/event"] = "config:0-7";
    give({"", "b", "event=0x2", "b.json"});
  }
  void give(const ListedEvent& second, const Strings& cpus = {}) {
    survey.perf_table["0"] =
        encode_perf_table({"mine", cpus, {{"", "a", "event=0x1", "a.json"}, second}});
  }
};

TEST_F(GivenTable, IsCheckedItself) {
  give({"", "a", "event=0x2", "b.json"});
  EXPECT_TRUE(fails("events.table-name-twice", "a (b.json)"));
  give({"", "b", "event=0x1", "b.json"});
  EXPECT_TRUE(warns("events.table-code-twice", "a and b"));
  give({"", "b", "", "b.json"});
  EXPECT_TRUE(fails("events.table-unknown-event"));
  give({"", "b", "event=0x100", "b.json"});
  EXPECT_TRUE(fails("events.table-misfit", "config:0-7"));
  give({"", "b", "event=0x2", "b.json"}, {"0x41:0xc07"});
  EXPECT_TRUE(is_undecided("events.table-unfit"));
}

TEST_F(GivenTable, WithATermThatThePmuLacksGetsAWarning) {
  give({"", "b", "event=0x2,edge=1", "b.json"});
  EXPECT_TRUE(breaks("terms-fit", Weight::warning));
}

const EventTable& a15_table() {
  const Database& database = shipped_setup().database;
  return *database.events(database.core("cortex-a15"));
}

struct ArmSysfs : JudgeTest {
  ArmSysfs() : JudgeTest("events.sysfs.cortex-a15") {
    for (const Event& event : a15_table().events) {
      if (event.in_sysfs && event.implemented) list(event.name, event.code);
    }
  }
  void list(const std::string& name, uint64_t code) {
    survey.pmu_event["armv7_cortex_a15/" + name] = format_text("event={:#x}", code);
  }
};

TEST_F(ArmSysfs, WithAVendorsEventGetsANote) {
  list("vendor_event", 0xf0);
  EXPECT_TRUE(finds(Status::pass, "events.unexpected", "vendor_event"));
}

TEST_F(ArmSysfs, WithAnEventThatTheCoreLacksGetsANote) {
  list("ld_retired", 0x06);
  EXPECT_TRUE(finds(Status::pass, "events.unimplemented", "ld_retired"));
}

struct Generic : Judged<GenericEvents> {
  Generic() : Judged("events.generic.cortex-a15") {
    for (const GenericEvent& event : generic_events())
      seen.open_error[event.name] = a15_table().with_generic_name(event.name) ? 0 : ENOENT;
    seen.open_error["cycles"] = 0;
  }
};

TEST_F(Generic, EventThatDoesNotOpenIsMissing) {
  seen.open_error["LLC-loads"] = ENOENT;
  EXPECT_TRUE(fails("events.missing", "LLC-loads (ENOENT)"));
}

TEST_F(Generic, EventThatAnOldArm64KernelDoesNotMapIsAWarning) {
  survey.uname = "aarch64";
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: 0xd03\n");
  survey.evidence.erase("pmu-type/armv7_cortex_a15");
  survey.pmu_type["armv8_cortex_a53"] = 8;
  turn_to("events.generic.cortex-a53");
  seen.open_error["branch-misses"] = ENOENT;
  EXPECT_TRUE(fails("events.missing"));
  survey.release = "4.4.0";
  EXPECT_TRUE(finds(Status::pass, "events.missing"));
}

struct GroupSize : Judged<CounterCount> {
  GroupSize() : Judged("events.counters.cortex-a15") { seen.opened = 6; }
};

TEST_F(GroupSize, BelowTheCoresCountersIsAFaultOnlyIfTheDriverFoundMore) {
  seen.opened = 2;
  survey.log = "hw perfevents: enabled with armv7_cortex_a15 PMU driver, 3 counters available\n";
  EXPECT_TRUE(warns("events.counter-count", "keeps counters for itself"));
  survey.log = "hw perfevents: enabled with armv7_cortex_a15 PMU driver, 7 counters available\n";
  EXPECT_TRUE(fails("events.counter-count", "found 6 counters"));
}

TEST_F(GroupSize, AboveTheCoresCountersIsAFault) {
  seen.opened = 12;
  EXPECT_TRUE(fails("events.counter-count", "has 6 counters"));
}

TEST_F(GroupSize, BelowCpuidsCountersIsAFaultButInAGuest) {
  make_intel_guest(survey);
  turn_to("events.counters.intel");
  survey.cpuid_counters = 4;
  EXPECT_TRUE(is_clean());
  seen.opened = 1;
  EXPECT_TRUE(warns("events.counter-count", "offers fewer counters"));
  survey.cpuid_has_hypervisor = false;
  EXPECT_TRUE(fails("events.counter-count", "at least 4"));
}

struct Bits : Judged<Attributes> {
  Bits() : Judged("events.attributes.cortex-a15") {
    seen.can_sample = true;
    seen.open_error["exclude_kernel"] = 0;
    seen.open_error["precise_ip"] = EOPNOTSUPP;
  }
};

TEST_F(Bits, ThatTheCoreSupportsMayNotBeRefused) {
  seen.open_error["exclude_kernel"] = EINVAL;
  EXPECT_TRUE(fails("events.attribute-refused", "exclude_kernel"));
}

struct Tools : Judged<Profilers> {
  Tools() : Judged("events.profilers.cortex-a15") {
    for (const Profiler& profiler : shipped_setup().database.profilers())
      seen.open_error[profiler.name] = 0;
    seen.error_without_bits["operf"] = 0;
  }
};

TEST_F(Tools, ThatAreRefusedHaveTheBitNamed) {
  seen.open_error["operf"] = EINVAL;
  seen.error_with_one_bit["operf/inherit"] = 0;
  seen.error_with_one_bit["operf/exclude_hv"] = EINVAL;
  EXPECT_TRUE(finds(Status::pass, "events.profiler-refused", "operf sets exclude_hv,"));
}

struct Unmapped : Judged<Uncountable> {
  Unmapped() : Judged("events.uncountable.cortex-a15") {
    seen.nonsense_that_opens = Strings{};
    seen.count["L1-dcache-prefetches"] = 12;
  }
};

TEST_F(Unmapped, EventsThatCountNothingMustBeRefused) {
  seen.count["node-loads"] = 0;
  EXPECT_TRUE(fails("events.not-refused", "count nothing: node-loads"));
  EXPECT_TRUE(contains(words(job_params.text("unmapped")), "node-loads"));
}

TEST_F(Unmapped, NonsenseMustBeRefusedOnAnyCore) {
  seen.nonsense_that_opens = {"0:0x70"};
  EXPECT_TRUE(breaks("nonsense-refused"));
  make_armv8(survey, "0xd03");
  turn_to("events.uncountable.cortex-a53");
  seen.count["node-loads"] = 0;
  EXPECT_TRUE(breaks("unlisted-refused", Weight::warning));
}

}  // namespace
}  // namespace pmucheck
