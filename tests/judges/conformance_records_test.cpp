#include <csignal>

#include "suites/conformance/alone.h"
#include "suites/conformance/containers.h"
#include "suites/conformance/idle.h"
#include "suites/conformance/record_sizes.h"
#include "suites/conformance/return_probes.h"
#include "suites/conformance/sigtrap.h"
#include "suites/conformance/woken_task.h"
#include "tests/judges/judged.h"
#include "tests/judges/packed.h"

namespace pmucheck {
namespace {

struct LargeRecords : Judged<RecordSizes> {
  LargeRecords() : Judged("conformance.oversized-record") {
    seen.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_STACK_USER;
    seen.overran = false;
    seen.faults = 3;
    seen.ring = lost(2) + sample(8);
  }

  static std::string lost(uint64_t count) {
    return packed_record(PERF_RECORD_LOST, packed(uint64_t{1}, count, 7, 7));
  }
  static std::string sample(uint64_t dump) {
    return packed_record(PERF_RECORD_SAMPLE,
                         packed(7, 7, dump) + std::string(dump, 'x') + packed(uint64_t{8}));
  }
};

TEST_F(LargeRecords, ComeWholeOrAreReportedLost) {
  seen.overran = true;
  EXPECT_TRUE(fails("conformance.large-record-wrong", "8192 bytes of stack overrun"));
  EXPECT_TRUE(breaks("stays-in-ring"));
  seen.ring = sample(8);
  EXPECT_TRUE(breaks("accounted"));
  seen.ring = lost(1) + sample(4000) + sample(8);
  EXPECT_TRUE(breaks("dump-size"));
}

TEST_F(LargeRecords, AreCutOnlyAsFarAsTheirSizeDemands) {
  turn_to("conformance.largest-record");
  seen.ring = lost(1) + sample(65496) + sample(8);
  EXPECT_TRUE(is_clean());
  seen.ring = lost(1) + sample(32768) + sample(8);
  EXPECT_TRUE(fails("conformance.large-record-wrong", "is 32768"));
}

struct ExcludeIdle : Judged<IdleSamples> {
  ExcludeIdle() : Judged("conformance.idle") {
    seen.in_pid_namespace = false;
    seen.plain = {50, 50};
    seen.excluding = {1, 50};
  }
};

TEST_F(ExcludeIdle, LeavesOutJustTheIdleTask) {
  seen.excluding = {50, 50};
  EXPECT_TRUE(fails("conformance.idle-wrong", "50 samples with exclude_idle"));
  EXPECT_TRUE(breaks("idle-left-out"));
  seen.excluding = {0, 0};
  EXPECT_TRUE(breaks("others-kept"));
}

TEST_F(ExcludeIdle, IsNotJudgedOnABusyCpuOrInAContainer) {
  seen.plain = {0, 50};
  EXPECT_TRUE(skips(SkipKind::not_applicable, "too few"));
  seen.plain = {50, 50};
  seen.excluding = {50, 50};
  seen.in_pid_namespace = true;
  EXPECT_TRUE(skips(SkipKind::not_applicable, "pid namespace"));
}

struct SwitchingTask : Judged<SigtrapAtSwitch> {
  SwitchingTask() : Judged("conformance.sigtrap-at-switch") {
    seen.sleeps = 5;
    seen.signalled = 5;
  }
};

TEST_F(SwitchingTask, GetsEachSigtrap) {
  seen.signalled = 0;
  EXPECT_TRUE(fails("conformance.sigtrap-wrong", "is 0, not 5"));
}

struct OnlyEvents : Judged<LoneEvents> {
  OnlyEvents() : Judged("conformance.alone") {
    seen.counted = {5, 10};
    seen.recorded = {5, 20};
  }
};

TEST_F(OnlyEvents, SeeEachSleep) {
  seen.counted = {5, 0};
  EXPECT_TRUE(fails("conformance.hook-missing", "counts 0 switches in 5 sleeps"));
  EXPECT_TRUE(breaks("counted-alone"));
  seen.recorded = {5, 0};
  EXPECT_TRUE(breaks("recorded-alone"));
}

struct ProbedFork : Judged<ForkInReturnProbe> {
  ProbedFork() : Judged("conformance.return-probes") {
    seen.returns = 3;
    seen.ending = 0;
  }
};

TEST_F(ProbedFork, LetsBothTasksReturn) {
  seen.ending = 128 + SIGILL;
  EXPECT_TRUE(fails("conformance.return-probe-wrong", "ends with 132"));
  EXPECT_TRUE(breaks("child-returns"));
  seen.ending_after_vfork = 128 + SIGILL;
  EXPECT_TRUE(fails("conformance.return-probe-wrong", "a child of a vfork"));
  seen.returns = 1;
  EXPECT_TRUE(breaks("nested-returns"));
}

struct WakeupsElsewhere : Judged<WokenTask> {
  WakeupsElsewhere() : Judged("conformance.woken-task") {
    seen.count_here = 20;
    seen.count_elsewhere = 1;
  }
};

TEST_F(WakeupsElsewhere, AreNotCounted) {
  seen.count_here = 0;
  EXPECT_TRUE(breaks("counted-when-woken"));
  seen.count_elsewhere = 20;
  EXPECT_TRUE(fails("conformance.wakeup-repeated", "counts 20 wake-ups"));
}

struct PmuTypes : JudgeTest {
  PmuTypes() : JudgeTest("conformance.pmu-types") { survey.pmu_type["software"] = 1; }
};

TEST_F(PmuTypes, MustBePublishedAndDistinct) {
  survey.pmu_type["uprobe"] = Fact::failed(EACCES);
  EXPECT_TRUE(is_clean());
  survey.pmu_type["uprobe"] = Fact::failed(ENOENT);
  EXPECT_TRUE(fails("conformance.pmu-type-wrong", "no file 'type': uprobe"));
  EXPECT_TRUE(breaks("type-published"));
  survey.pmu_type["uprobe"] = 1;
  EXPECT_TRUE(breaks("type-unique"));
  survey.pmu_type["uprobe"] = 20;
  survey.pmu_type["software"] = 21;
  EXPECT_TRUE(breaks("type-fixed"));
}

struct NewNamespace : Judged<NamespaceRecords> {
  NewNamespace() : Judged("conformance.namespace-records") {
    seen.records = 1;
    seen.recorded = Numbers{10, 11, 0, 13, 14, 15, 16};
    seen.in_proc = Numbers{10, 11, 0, 13, 14, 15, 16};
  }
};

TEST_F(NewNamespace, HasOneTrueRecord) {
  seen.recorded = Numbers{10, 11, 0, 13, 14, 9, 16};
  EXPECT_TRUE(fails("conformance.new-container-wrong", "mnt namespace is 9, not 15"));
  EXPECT_TRUE(breaks("inodes"));
  seen.records = 0;
  EXPECT_TRUE(breaks("one-record"));
}

struct NewCgroup : Judged<CgroupRecords> {
  NewCgroup() : Judged("conformance.cgroup-records") {
    seen.inode = 77;
    seen.announced = Numbers{77};
    seen.sampled = Numbers{77};
  }
};

TEST_F(NewCgroup, IsAnnouncedAndSampledByItsId) {
  seen.announced = Numbers{};
  EXPECT_TRUE(fails("conformance.new-container-wrong", "just one record"));
  EXPECT_TRUE(breaks("cgroup-announced"));
  seen.sampled = Numbers{1, 77};
  EXPECT_TRUE(breaks("cgroup-sampled"));
}

struct SigtrapWhileBlocked : Judged<BlockedSigtrap> {
  SigtrapWhileBlocked() : Judged("conformance.blocked-sigtrap") {
    seen.ending = BlockedSigtrap::kPending;
  }
};

TEST_F(SigtrapWhileBlocked, StaysPending) {
  seen.ending = 128 + SIGTRAP;
  EXPECT_TRUE(fails("conformance.sigtrap-wrong", "kills a task"));
  EXPECT_TRUE(breaks("survives"));
  seen.ending = BlockedSigtrap::kNotPending;
  EXPECT_TRUE(breaks("left-pending"));
}

}  // namespace
}  // namespace pmucheck
