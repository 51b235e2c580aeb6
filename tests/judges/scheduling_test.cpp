#include "suites/scheduling/live_reads.h"
#include "suites/scheduling/pinned.h"
#include "suites/scheduling/software.h"
#include "suites/scheduling/times.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

struct Timed : Judged<EventTimes> {
  Timed() : Judged("scheduling.times") {
    seen.task_clock = {1000, 1000, 1000};
    seen.cpu_clock = {1000, 1000, 1000};
    seen.elsewhere = {0, 1000, 0};
    seen.least = 990;
    seen.most = 1250;
  }
};

TEST_F(Timed, WhileDisabledIsWrong) {
  seen.task_clock = {1000, 2000, 2000};
  EXPECT_TRUE(each_fails({"scheduling.times", "scheduling.times-cpu-wide"},
                         "scheduling.times-wrong", "time enabled"));
}

struct ChildTimes : Judged<InheritedTimes> {
  ChildTimes() : Judged("scheduling.inherited-times") {
    seen.worked = 3000;
    seen.here = {10, 3100, 3100};
    seen.elsewhere = {0, 3100, 0};
  }
};

TEST_F(ChildTimes, ThatAreLostFailOnlyWhereMainlineKeepsThem) {
  seen.elsewhere = {0, 100, 0};
  survey.release = "6.12.23";
  EXPECT_TRUE(fails("scheduling.child-time-lost", "a3c3c66670ce"));
  survey.release = "6.13.0";
  EXPECT_TRUE(warns("scheduling.child-time-lost", "holds from"));
  survey.release = "7.2.13";
  EXPECT_TRUE(warns("scheduling.child-time-lost", "again"));
}

struct Accounts : Judged<SoftwareCounts> {
  Accounts() : Judged("scheduling.software") {
    seen.count["context-switches"] = {7, 7, 8};
    seen.count["cpu-migrations"] = {2, 2, 2};
    seen.count["minor-faults"] = {520, 512, 530};
    seen.count["major-faults"] = {0, 0, 0};
  }
};

TEST_F(Accounts, MustAgree) {
  seen.count["cpu-migrations"] = {0, 2, 2};
  EXPECT_TRUE(fails("scheduling.software-wrong", "cpu-migrations is 0"));
}

struct Crowd : Judged<Pinned> {
  Crowd() : Judged("scheduling.pinned.cortex-a15") {
    seen.flexible = {7, {500, 30, 20}};
    seen.pinned = {700, 30, 30};
    seen.pinned_in_error = 1;
  }
};

TEST_F(Crowd, MustTakeTurns) {
  seen.flexible = {{500, 30, 30}, {0, 30, 0}};
  EXPECT_TRUE(fails("scheduling.no-rotation", "only 1 of 2"));
}

TEST_F(Crowd, MustLeaveAPinnedEventAlone) {
  seen.pinned = {500, 30, 20};
  EXPECT_TRUE(fails("scheduling.pinned-wrong", "time running"));
}

struct TwoExclusive : Judged<Exclusive> {
  TwoExclusive() : Judged("scheduling.exclusive.cortex-a15") {
    seen.readings = {{900, 11, 10}, {90, 11, 1}};
  }
};

TEST_F(TwoExclusive, EventsMustTakeTurnsUnlessTheWatchdogKeepsBothOff) {
  seen.readings = {{900, 11, 11}, {0, 11, 0}};
  EXPECT_TRUE(fails("scheduling.exclusive-wrong", "2714c3962f30"));
  seen.readings = {{0, 11, 0}, {0, 11, 0}};
  EXPECT_TRUE(skips(SkipKind::not_judged, "watchdog"));
}

struct ReadLive : Judged<LiveReads> {
  ReadLive() : Judged("scheduling.live-reads.cortex-a15") {
    seen.own_before = {1, 1, {100, 100}};
    seen.own_after = {9, 9, {200'100, 200'100}};
    seen.child_before = {1, 1, {100, 100}};
    seen.child_after = {9, 9, {200'100, 200'100}};
  }
};

TEST_F(ReadLive, TimeOffThePmuBeforeTheFirstReadDoesNotMatter) {
  seen.child_before = {5, 1, {100, 100}};
  seen.child_after = {13, 9, {200'100, 200'100}};
  EXPECT_TRUE(is_clean());
}

TEST_F(ReadLive, MembersMustBeFresh) {
  seen.child_after = {9, 9, {200'100, 100}};
  EXPECT_TRUE(fails("scheduling.stale-read", "event 1 of another CPU's"));
}

}  // namespace
}  // namespace pmucheck
