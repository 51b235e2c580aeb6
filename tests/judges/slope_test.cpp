#include "suites/counters/slope.h"

#include "tests/judges/judged.h"
#include "tests/judges/readings.h"

namespace pmucheck {
namespace {

// The expected counts follow from checks.yaml's rounds, and from the assembly: a round of spin has
// ten instructions, and one of untaken has eleven.

struct KnownCounts : Judged<Slope> {
  static constexpr int64_t kRounds = 100'000;

  KnownCounts() : Judged("counters.instructions.cpu0") {
    count("spin", 10);
    count("untaken", 11);
  }
  void make_core(const std::string& part) {
    survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: " + part + "\n");
  }
  void count(const std::string& workload, int64_t per_round, int64_t fixed_cost = 40) {
    seen.small[workload] = steady(fixed_cost + per_round * kRounds);
    seen.large[workload] = steady(fixed_cost + per_round * 2 * kRounds);
  }
};

TEST_F(KnownCounts, OfZeroAfterAHotplugAreBlamedOnIt) {
  count("spin", 0, 0);
  EXPECT_TRUE(each_fails({"hotplug.counting.cpu0"}, "hotplug.counting-lost", "starting_cpu"));
}

TEST_F(KnownCounts, ThatAreALittleHighGetAWarningAndFarTooHighFail) {
  seen.large["spin"] = steady(2'020'000);
  EXPECT_TRUE(warns("counters.inaccurate", "1000000 instructions"));
  count("spin", 13);
  EXPECT_TRUE(fails("counters.inaccurate"));
}

TEST_F(KnownCounts, AreExactOnAnArmv8CoreWithoutATable) {
  survey.uname = "aarch64";
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: 0xd0c\n");
  count("spin", 10);
  EXPECT_TRUE(is_clean());
  count("spin", 6);
  EXPECT_TRUE(fails("counters.inaccurate"));
}

TEST_F(KnownCounts, ThatAreHighAndScatteredProveNothing) {
  seen.large["spin"] =
      Readings{undisturbed(2'400'000), undisturbed(2'700'000), undisturbed(3'000'000)};
  EXPECT_TRUE(is_undecided("counters.disturbed", "repeats disagree"));
}

TEST_F(KnownCounts, FromASharedCounterProveNothing) {
  seen.small["spin"] = Readings{{.count = 5000, .enabled = 1000, .running = 300}};
  EXPECT_TRUE(is_undecided("counters.disturbed", "share"));
}

TEST_F(KnownCounts, OfZeroInstructionsMeanThatOnlyCyclesCount) {
  count("spin", 0, 0);
  EXPECT_TRUE(fails("counters.cycles-only"));
}

TEST_F(KnownCounts, ThatAreOffBy2To31AreWrongThoughTheSlopeFits) {
  count("spin", 10, int64_t{1} << 31);
  EXPECT_TRUE(fails("counters.inaccurate", "2^31"));
}

TEST_F(KnownCounts, OfBranchesLoadsAndStoresMustBeTheAssemblys) {
  survey.cpuinfo = "processor: 0\nCPU implementer: 0x41\nCPU part: 0xc07\n";
  count("untaken", 1);
  for (const auto& [check, workload, per_round] :
       {std::tuple{"branches", "taken", 5}, {"loads", "loads", 8}, {"stores", "stores", 8}}) {
    turn_to(format_text("counters.{}.cpu0", check));
    count(workload, per_round);
    EXPECT_TRUE(is_clean());
    count(workload, per_round - 3);
    EXPECT_TRUE(fails("counters.inaccurate", workload));
  }
}

TEST_F(KnownCounts, MayIncludeTheTicksOfACoreWithoutAFilter) {
  make_core("0xc09");
  turn_to("counters.loads.cpu0");
  // 2.5 ms at 400 MHz, and three more ticks of 3,000 loads in the longer run.
  seen.small["loads"] = Readings(7, {.count = 806'000, .enabled = 2'500'000, .running = 2'500'000});
  seen.large["loads"] = steady(1'615'000);
  EXPECT_TRUE(warns("counters.inaccurate"));
  seen.interrupts_per_second = 1000;
  EXPECT_TRUE(is_clean());
  seen.large["loads"] = steady(1'595'000);
  EXPECT_TRUE(warns("counters.inaccurate"));
}

TEST_F(KnownCounts, OfZeroLoadsAreAFault) {
  turn_to("counters.loads.cpu0");
  count("loads", 0, 0);
  EXPECT_TRUE(breaks("event-counts"));
}

TEST_F(KnownCounts, OfAnA9MayLackABranchInEachRound) {
  make_core("0xc09");
  count("spin", 9);
  EXPECT_TRUE(warns("counters.inaccurate", "erratum 740663"));
  count("spin", 5);
  EXPECT_TRUE(fails("counters.inaccurate"));
}

TEST_F(KnownCounts, OfAnA53MayGainABranchInEachRound) {
  make_armv8(survey, "0xd03");
  count("untaken", 16);
  EXPECT_TRUE(warns("counters.inaccurate", "erratum 855827"));
  count("untaken", 22);
  EXPECT_TRUE(fails("counters.inaccurate"));
}

TEST_F(KnownCounts, OfAnotherCoreAreNotExcusedByThatErratum) {
  make_armv8(survey, "0xd08");
  count("untaken", 16);
  EXPECT_TRUE(fails("counters.inaccurate"));
}

TEST_F(KnownCounts, OfBranchesMayBeUnsteadyOnSomeCores) {
  turn_to("counters.branches.cpu0");
  count("untaken", 1);
  count("taken", 4);
  make_core("0xc07");
  EXPECT_TRUE(warns("counters.inaccurate", "unsteady branch event"));
  make_armv8(survey, "0xd05");
  count("untaken", 5);
  EXPECT_TRUE(warns("counters.inaccurate", "inexact branch event"));
}

TEST_F(KnownCounts, OfAnX86MayIncludeItsInterrupts) {
  make_intel(survey);
  seen.large["spin"] = steady(2'009'000);
  EXPECT_TRUE(warns("counters.inaccurate", "each interrupt"));
}

TEST_F(KnownCounts, GetNoExcuseFromAStrictBoardFile) {
  name_board("promises: [counting]\nstrict: [counters.instructions]\n");
  EXPECT_TRUE(is_clean());
  seen.large["spin"] = steady(2'020'000);
  EXPECT_TRUE(fails("counters.inaccurate", "strict"));
  make_core("0xc09");
  count("spin", 9);
  EXPECT_TRUE(fails("counters.inaccurate", "though this fits Cortex-A9 erratum 740663"));
}

}  // namespace
}  // namespace pmucheck
