#include <csignal>

#include "suites/counters/alive.h"
#include "suites/counters/clock.h"
#include "suites/counters/clusters.h"
#include "suites/counters/control.h"
#include "suites/counters/generic.h"
#include "suites/counters/groups.h"
#include "suites/counters/idle.h"
#include "suites/counters/inherit.h"
#include "suites/counters/modes.h"
#include "suites/counters/multiplex.h"
#include "suites/counters/pair.h"
#include "suites/counters/slope.h"
#include "suites/counters/user_read.h"
#include "suites/counters/wide.h"
#include "suites/counters/wrap.h"
#include "tests/judges/judged.h"
#include "tests/judges/readings.h"

namespace pmucheck {
namespace {

// The expected counts follow from checks.yaml's rounds, and from the assembly: a round of spin has
// ten instructions.

struct CycleCounter : Judged<Alive> {
  CycleCounter() : Judged("counters.alive.cpu1") { seen.readings = steady(800'000); }
};

TEST_F(CycleCounter, AtZeroIsDead) {
  seen.readings = steady(0);
  EXPECT_TRUE(fails("counters.dead"));
}

TEST_F(CycleCounter, ThatIsDividedBy64IsWrong) {
  seen.readings = steady(800'000 / 64);
  EXPECT_TRUE(fails("counters.inaccurate", "PMCR.D"));
}

TEST_F(CycleCounter, ThatCountsTheLoopOnlyWithoutTheFilterHasItSwapped) {
  seen.readings = steady(900);
  seen.unfiltered = steady(800'900);
  EXPECT_TRUE(fails("counters.filter-leaks"));
}

TEST_F(CycleCounter, ThatNeverRanProvesNothing) {
  seen.readings = Readings{{.count = 0, .enabled = 900, .running = 0}};
  EXPECT_TRUE(is_undecided("counters.never-scheduled"));
}

TEST_F(CycleCounter, ThatOneCpuLacksIsUncovered) {
  refuse(ENOENT);
  EXPECT_TRUE(fails("counters.cpu-uncovered"));
}

struct Cycles : Judged<CycleRatio> {
  Cycles() : Judged("counters.cycles.cpu0") {
    seen.small["spin"] = steady(800'000);
    seen.large["spin"] = steady(1'600'000);
  }
};

TEST_F(Cycles, ThatDoNotDoubleWithTheWorkAreWrong) {
  seen.large["spin"] = steady(800'000);
  EXPECT_TRUE(fails("counters.inaccurate"));
}

TEST_F(CycleCounter, ThatWasNeverEnabledIsNotBlamedOnPower) {
  seen.readings = Readings(3, Reading{});
  EXPECT_TRUE(fails("counters.dead", "never started"));
}

struct GenericBranches : Judged<GenericCount> {
  GenericBranches() : Judged("counters.generic-branches.cortex-a15") {
    seen.readings = steady(100'000);
  }
};

TEST_F(GenericBranches, MustCountIfTheyOpen) {
  seen.readings = steady(0);
  EXPECT_TRUE(fails("counters.generic-dead"));
  refuse(ENOENT);
  EXPECT_TRUE(skips(SkipKind::unsupported));
}

TEST_F(GenericBranches, MayBeFilteredByAHypervisorButNotOnAServer) {
  make_arm_guest(survey);
  turn_to("counters.generic-branches.neoverse-n1");
  seen.readings = steady(0);
  EXPECT_TRUE(warns("counters.generic-dead", "event filter"));
  survey.log = "CPU: All CPU(s) started at EL2\n";
  EXPECT_TRUE(fails("counters.generic-dead"));
}

struct Misses : Judged<Pair> {
  Misses() : Judged("counters.mispredicts.cortex-a15") {
    seen.calm = steady(50);
    seen.provoked = steady(45'000);
  }
};

TEST_F(Misses, MustRiseWhenProvoked) {
  for (const char* check : {"mispredicts", "cache-misses", "tlb-misses"}) {
    turn_to(format_text("counters.{}.cortex-a15", check));
    seen.provoked = steady(45'000);
    EXPECT_TRUE(is_clean());
    seen.provoked = steady(60);
    EXPECT_TRUE(fails("counters.insensitive"));
  }
}

TEST_F(Misses, ThatAreNeverCountedFailOnAnyCore) {
  survey.cpuinfo = two_cpus("CPU implementer: 0x51\nCPU part: 0x06f\n");
  turn_to("counters.mispredicts.krait");
  seen.provoked = steady(60);
  EXPECT_TRUE(finds(Status::skip, "counters.insensitive"));
  seen.calm = steady(0);
  seen.provoked = steady(0);
  EXPECT_TRUE(fails("counters.insensitive"));
}

TEST_F(Misses, ThatFallShortOfAProposalAreAWarning) {
  seen.calm = steady(100);
  seen.provoked = steady(5000);
  EXPECT_TRUE(warns("counters.insensitive"));
}

struct OwnReads : Judged<UserRead> {
  OwnReads() : Judged("counters.user-read.intel") {
    make_intel(survey);
    seen.offered = true;
    seen.signal = 0;
    seen.readings = std::vector<ThreeReads>{{20, 1'000'100, 2'000'300}};
  }
};

TEST_F(OwnReads, MustAgreeWithTheSyscall) {
  seen.readings = std::vector<ThreeReads>{{20, 1'000'100, 20}};
  EXPECT_TRUE(fails("counters.user-read-wrong", "read() gave 1000100"));
  seen.readings = std::vector<ThreeReads>{{20, 1'000'100, int64_t{1} << 48}};
  EXPECT_TRUE(fails("counters.user-read-wrong"));
  seen.signal = SIGSEGV;
  EXPECT_TRUE(fails("counters.user-read-wrong", "SIGSEGV"));
  seen.offered = false;
  EXPECT_TRUE(skips(SkipKind::unsupported, "/rdpmc"));
}

struct FullGroup : Judged<Slots> {
  FullGroup() : Judged("counters.slots.cpu0") {
    seen.opened = 6;
    count(Numbers(6, 5'000'000));
  }
  void count(const Numbers& counts) {
    seen.largest_that_ran = {.enabled = 9, .running = 9, .counts = counts};
  }
};

TEST_F(FullGroup, MustCountTheSame) {
  count({5'000'000, 5'000'000, 5'000'000, 5'000'000, 5'000'000, 0});
  EXPECT_TRUE(fails("counters.slot-faulty", "member 5"));
}

TEST_F(FullGroup, ButTheWatchdogsIsANote) {
  survey.nmi_watchdog = true;
  count(Numbers(5, 5'000'000));
  EXPECT_TRUE(finds(Status::pass, "counters.never-scheduled", "NMI watchdog"));
}

struct Member : Judged<GroupMember> {
  Member() : Judged("counters.group.cortex-a15") { seen.readings = steady(5'000'000); }
};

TEST_F(Member, ThatCountsWithoutItsLeaderIsBroken) {
  seen.readings = steady(15'000'000);
  EXPECT_TRUE(fails("counters.group-broken"));
}

struct PageFaults : Judged<KernelMode> {
  PageFaults() : Judged("counters.kernel.cortex-a15") { seen.readings = steady(400'000); }
};

TEST_F(PageFaults, WithOnlyTheTasksInstructionsLeaveTheKernelOut) {
  seen.readings = steady(2000);
  EXPECT_TRUE(fails("counters.kernel-uncounted"));
}

struct Filter : Judged<ModeFilter> {
  Filter() : Judged("counters.filter.cortex-a15") {
    seen.spin_in_user = steady(5'000'000);
    seen.spin_in_kernel = steady(3000);
    seen.spin_in_both = steady(5'003'000);
    seen.syscalls_in_user = steady(30'000);
    seen.syscalls_in_kernel = steady(200'000);
    seen.syscalls_in_both = steady(230'000);
  }
};

TEST_F(Filter, MustKeepUserModeOut) {
  seen.spin_in_kernel = steady(5'000'000);
  EXPECT_TRUE(fails("counters.filter-leaks", "exclude_user"));
}

TEST_F(Filter, MustKeepTheKernelOut) {
  seen.syscalls_in_user = steady(230'000);
  EXPECT_TRUE(fails("counters.filter-leaks", "syscalls"));
}

struct Switch : Judged<Control> {
  Switch() : Judged("counters.control.cortex-a15") {
    seen.never_enabled = undisturbed(0);
    seen.enabled = undisturbed(800'000);
    seen.disabled = undisturbed(800'000);
    seen.enabled_again = undisturbed(1'600'000);
    seen.reset = undisturbed(0);
  }
};

TEST_F(Switch, ThatWorksOnlyOnceIsBroken) {
  seen.enabled_again = seen.disabled();
  EXPECT_TRUE(fails("counters.control-broken", "second time"));
}

TEST_F(Switch, MustStopAndReset) {
  seen.never_enabled = undisturbed(800'000);
  EXPECT_TRUE(breaks("never-enabled"));
  seen.disabled = undisturbed(900'000);
  EXPECT_TRUE(breaks("stops"));
  seen.reset = undisturbed(1'600'000);
  EXPECT_TRUE(breaks("resets"));
}

struct Sleep : Judged<Idle> {
  Sleep() : Judged("counters.idle.cortex-a15") { seen.readings = steady(800'000); }
};

TEST_F(Sleep, MayNotStopTheCounter) {
  seen.readings = steady(0);
  EXPECT_TRUE(fails("counters.lost-in-idle"));
}

struct ChildsWork : Judged<Inherit> {
  ChildsWork() : Judged("counters.inherit.cortex-a15") {
    seen.small = steady(20'000'900);
    seen.large = steady(40'000'900);
  }
};

TEST_F(ChildsWork, ThatIsNotAddedIsLost) {
  seen.small = steady(900);
  seen.large = steady(900);
  EXPECT_TRUE(fails("counters.count-lost", "a child"));
}

struct MovingTask : Judged<Migration> {
  MovingTask() : Judged("counters.migration.cortex-a15") {
    seen.small = steady(10'000'000);
    seen.large = steady(20'000'000);
  }
};

TEST_F(MovingTask, ThatCountsOnOneCpuOfTwoLosesItsCount) {
  seen.small = steady(5'000'000);
  seen.large = steady(10'000'000);
  EXPECT_TRUE(fails("counters.count-lost", "2 CPUs"));
}

struct Turns : Judged<Multiplex> {
  Turns() : Judged("counters.multiplex.cortex-a15") {
    seen.calls = 4;
    count_for_a_quarter_of_the_time(10'000'000);
  }
  void count_for_a_quarter_of_the_time(int64_t count) {
    seen.readings = Readings(24, {.count = count, .enabled = 1000, .running = 250});
  }
};

TEST_F(Turns, MustScaleToTheWholeCount) {
  count_for_a_quarter_of_the_time(10);
  EXPECT_TRUE(fails("counters.scaling-wrong"));
}

TEST_F(Turns, MustBeGivenToEveryEvent) {
  Readings readings = seen.readings();
  readings[0] = {.count = 0, .enabled = 1000, .running = 0};
  seen.readings = readings;
  EXPECT_TRUE(breaks("all-take-turns"));
}

struct LongCount : Judged<CounterWrap> {
  LongCount() : Judged("counters.wrap.cortex-a15") {
    seen.counts = {0, 2'000'000'000, 4'000'000'000, 4'600'000'000};
    seen.ring_bytes = 0;
  }
};

TEST_F(LongCount, WritesNoSamples) {
  seen.ring_bytes = 16;
  EXPECT_TRUE(breaks("no-samples"));
}

TEST_F(LongCount, MayNotFallBack) {
  seen.counts = {0, 2'000'000'000, 7};
  EXPECT_TRUE(fails("counters.wrap-wrong", "to 7"));
}

TEST_F(LongCount, MayNotStickBelow32Bits) {
  seen.counts = {0, 2'000'000'000, 4'000'000'000, 4'294'967'295};
  EXPECT_TRUE(breaks("passes-32-bits"));
}

TEST_F(CycleCounter, OfAnAppleCoreIsOpenedForTheHostAlone) {
  judge();
  EXPECT_FALSE(View<SpinParams>(job_params).attr().exclude_guest);
  survey.uname = "aarch64";
  survey.cpuinfo = two_cpus("CPU implementer: 0x61\nCPU part: 0x022\n");
  judge();
  EXPECT_TRUE(View<SpinParams>(job_params).attr().exclude_guest);
}

struct Clock : Judged<CycleClock> {
  Clock() : Judged("counters.clock.cpu0") { count(1'800'000); }
  // In 1.8 ms, so that 1,800,000 cycles are 1 GHz.
  void count(int64_t cycles) { seen.readings = Readings{{cycles, 1'800'000, 1'800'000}}; }
};

TEST_F(Clock, AtAnEighthIsWrong) {
  count(1'800'000 / 8);
  EXPECT_TRUE(fails("counters.inaccurate", "125 MHz"));
}

TEST_F(Clock, FarBelowCpufreqsLeastGetsAWarning) {
  seen.least_kilohertz = 800'000;
  EXPECT_TRUE(is_clean());
  seen.least_kilohertz = 2'400'000;
  EXPECT_TRUE(finds(Status::pass, "counters.inaccurate", "2400 MHz"));
}

struct TwoClusters : Judged<AcrossClusters> {
  TwoClusters() : Judged("counters.clusters") {
    make_big_little(survey);
    for (const char* cpu : {"0", "1"}) {
      seen.plain[cpu] = 10'000'000;
      seen.own[cpu] = undisturbed(10'000'000);
      seen.error_naming_pmu[cpu] = ENOENT;
    }
  }
};

TEST_F(TwoClusters, OfWhichAPlainEventCountsOneGetAWarning) {
  seen.plain["1"] = 0;
  EXPECT_TRUE(finds(Status::pass, "counters.cluster-missed", "armv7_cortex_a15"));
}

TEST_F(TwoClusters, EachHaveTheirOwnBias) {
  Recorded<SeenSlope> biased;
  biased.rounds = 100'000;
  for (const char* name : {"spin", "untaken"}) {
    const int64_t count = 85'000 * int64_t{find_workload(name)->instructions};
    biased.small[name] = Readings(7, undisturbed(count));
    biased.large[name] = Readings(7, undisturbed(2 * count));
  }
  after("counters.instructions.cpu0", biased.evidence);
  seen.plain["0"] = 8'500'000;
  seen.own["0"] = undisturbed(8'500'000);
  EXPECT_TRUE(is_clean());
}

TEST_F(TwoClusters, MustEachCountWithTheirOwnEvent) {
  seen.own["1"] = undisturbed(0);
  EXPECT_TRUE(fails("counters.count-lost", "armv7_cortex_a15 counted 0"));
}

TEST_F(FullGroup, OfAGuestLosesOneCounterToTheHostsWatchdog) {
  const auto run = [&](const Numbers& counts) {
    seen.opened = counts.size();
    seen.largest_that_ran = GroupReading{1000, 1000, counts};
  };
  run({500, 500, 500, 0});
  EXPECT_TRUE(fails("counters.slot-faulty", "errata"));
  survey.cpuid_has_hypervisor = true;
  EXPECT_TRUE(finds(Status::pass, "counters.slot-faulty", "host's NMI watchdog"));
  run({500, 500, 0, 0});
  EXPECT_TRUE(fails("counters.slot-faulty"));
}

TEST_F(FullGroup, WithAMemberAtHalfIsFaulty) {
  count({5'000'000, 5'000'000, 5'000'000, 5'000'000, 5'000'000, 2'500'000});
  EXPECT_TRUE(breaks("members-agree"));
}

struct FilterOfCore : JudgeTest {
  FilterOfCore() : JudgeTest("env.board") {}
};

TEST_F(FilterOfCore, IsTestedOnTheA12AndA17ButNotTheA8) {
  for (const auto& [part, has] : {std::pair{"c0d", true}, {"c0e", true}, {"c08", false}}) {
    survey.cpuinfo = two_cpus(format_text("CPU implementer: 0x41\nCPU part: 0x{}\n", part));
    EXPECT_EQ(machine_from_survey(shipped_setup().database, survey.evidence, {}).has_mode_filter(0),
              has);
  }
}

struct Unread : Judged<UnreadWrap> {
  Unread() : Judged("counters.unread-wrap.cortex-a15") {
    seen.expected = 4'830'000'000;
    seen.reading = {4'900'000'000, 5, 5};
  }
};

TEST_F(Unread, CountsMustNotLoseAWrap) {
  seen.reading = {4'900'000'000 - (int64_t{1} << 32), 5, 5};
  EXPECT_TRUE(fails("counters.wrap-wrong", "5727347180eb"));
}

struct LongCounts : Judged<LongCounter> {
  LongCounts() : Judged("counters.long.cortex-a15") {
    survey.pmu_format["armv7_cortex_a15/event"] = "config:0-15";
    survey.pmu_format["armv7_cortex_a15/long"] = "config1:0";
    seen.readings = {{5'000'040, 5, 5}};
  }
};

TEST_F(LongCounts, WithoutTheirUpperHalfAreWrong) {
  seen.readings = {{INT64_MAX, 5, 5}};
  EXPECT_TRUE(fails("counters.long-wrong", "7bb8bc6eb550"));
}

TEST_F(LongCounts, MustCarryIntoTheirUpperHalf) {
  turn_to("counters.long-carry.cortex-a15");
  EXPECT_TRUE(is_clean());
  seen.readings = {{5'000'040 + (int64_t{1} << 32), 5, 5}};
  EXPECT_TRUE(fails("counters.long-wrong"));
  refuse(EOPNOTSUPP);
  EXPECT_TRUE(skips(SkipKind::unsupported));
}

TEST_F(LongCounts, AreNotTriedWithOneCounter) {
  after("counters.slots.cpu0", full_group({5'000'000}));
  EXPECT_TRUE(skips(SkipKind::silicon, "two"));
}

}  // namespace
}  // namespace pmucheck
