#include "suites/uncore/events.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

struct OtherPmus : Judged<UncoreEvents> {
  OtherPmus() : Judged("uncore.events") {
    for (const std::string pmu : {"arm_dsu_0", "arm_dsu_1", "CCI_400", "gpu"}) {
      survey.pmu_type[pmu] = 20;
      survey.pmu_format[pmu + "/event"] = "config:0-31";
      survey.pmu_event[pmu + "/cycles"] = "event=0x11";
      survey.pmu_event[pmu + "/reads"] = "event=0x1,source=?";
      seen.open_error[pmu + "/cycles"] = 0;
      seen.reading[pmu + "/cycles"] = Reading{5000, 100, 100};
    }
  }
  void stop(const std::string& pmu) { seen.reading[pmu + "/cycles"] = Reading{0, 100, 100}; }
};

TEST_F(OtherPmus, FailWhenEveryClockOfTheirKindStandsStill) {
  stop("gpu");
  stop("arm_dsu_0");
  EXPECT_TRUE(is_clean());
  stop("CCI_400");
  EXPECT_TRUE(warns("uncore.clock-stopped", "CCI_400/cycles"));
  stop("arm_dsu_1");
  EXPECT_TRUE(fails("uncore.clock-stopped", "arm_dsu_0/cycles, arm_dsu_1/cycles"));
}

TEST_F(OtherPmus, ThatRefuseTheirOwnEventsGetAWarning) {
  seen.open_error["arm_dsu_0/cycles"] = EINVAL;
  seen.open_error["arm_dsu_1/cycles"] = EINVAL;
  EXPECT_TRUE(warns("uncore.event-refused", "EINVAL"));
  seen.open_error["CCI_400/cycles"] = EACCES;
  EXPECT_TRUE(skips(SkipKind::not_judged, "root"));
}

TEST_F(OtherPmus, MayRefuseWhatASiblingCountsOrWhenTheirCpusAreOffline) {
  seen.open_error["arm_dsu_1/cycles"] = EINVAL;
  EXPECT_TRUE(is_clean());
  seen.open_error["CCI_400/cycles"] = EINVAL;
  survey.pmu_cpumask["CCI_400"] = "\n";
  EXPECT_TRUE(is_clean());
}

TEST_F(OtherPmus, InASweepAreJudgedThereToo) {
  turn_to("uncore.sweep");
  stop("CCI_400");
  EXPECT_TRUE(warns("uncore.clock-stopped"));
  EXPECT_EQ(tally(judge().swept), "4 events: 2 responds, 1 counts, 1 dead");
}

struct DsuNode : JudgeTest {
  DsuNode() : JudgeTest("uncore.registered") {
    survey.tree =
        dt::with_property(virt_tree(7), "/dsu", "compatible", std::string("arm,dsu-pmu") + '\0');
    survey.pmu_type["arm_dsu_0"] = 20;
  }
};

TEST_F(DsuNode, WithoutItsPmuIsToldWhatItNeeds) {
  survey.evidence.erase("pmu-type/arm_dsu_0");
  EXPECT_TRUE(warns("uncore.not-registered", "it needs CONFIG_ARM_DSU_PMU"));
  survey.kconfig = "CONFIG_PERF_EVENTS=y\nCONFIG_ARM_DSU_PMU=m\n";
  EXPECT_TRUE(warns("uncore.not-registered", "Load that module"));
  survey.kconfig = "CONFIG_PERF_EVENTS=y\nCONFIG_ARM_DSU_PMU=y\n";
  EXPECT_TRUE(warns("uncore.not-registered", "did not bind"));
  survey.kconfig = "CONFIG_PERF_EVENTS=y\n";
  survey.release = "4.9.0";
  EXPECT_TRUE(warns("uncore.not-registered", "from 4.16 on"));
}

}  // namespace
}  // namespace pmucheck
