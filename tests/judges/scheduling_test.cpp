#include "suites/counter_facts.h"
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

TEST_F(Timed, ClocksMustAgreeWithTheScheduler) {
  seen.task_clock = {1000, 1000, 900};
  EXPECT_TRUE(breaks("time-running"));
  seen.task_clock = {2000, 1000, 1000};
  EXPECT_TRUE(breaks("task-clock"));
  seen.cpu_clock = {0, 1000, 1000};
  EXPECT_TRUE(breaks("cpu-clock"));
  seen.elsewhere = {0, 0, 0};
  EXPECT_TRUE(breaks("enabled-elsewhere"));
  seen.elsewhere = {0, 1000, 1000};
  EXPECT_TRUE(breaks("running-elsewhere"));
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
  EXPECT_TRUE(warns("scheduling.child-time-lost", "a known bug of this kernel version"));
  survey.release = "7.2.13";
  EXPECT_TRUE(warns("scheduling.child-time-lost", "back since"));
}

TEST_F(ChildTimes, MustCoverTheChildsWork) {
  seen.here = {10, 100, 100};
  EXPECT_TRUE(breaks("child-running"));
  seen.here = {10, 6200, 3100};
  EXPECT_TRUE(breaks("child-enabled"));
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

TEST_F(Accounts, OfSwitchesAndFaultsMustAgreeToo) {
  for (const char* name : {"context-switches", "minor-faults", "major-faults"}) {
    seen.count[name] = {9, 7, 8};
    EXPECT_TRUE(breaks(name));
  }
}

struct Crowd : Judged<Pinned> {
  Crowd() : Judged("scheduling.pinned.cortex-a15") {
    seen.flexible = {7, {500, 30, 20}};
    seen.pinned = {700, 30, 30};
    seen.pinned_in_error = 1;
    seen.recovered = {700, 30, 30};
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

TEST_F(Crowd, MustBeScheduledAtAllAndNotAllAtOnce) {
  seen.flexible = {7, {0, 30, 0}};
  EXPECT_TRUE(breaks("some-run"));
  seen.flexible = {7, {500, 30, 30}};
  EXPECT_TRUE(breaks("some-wait"));
  seen.pinned = {0, 30, 0};
  EXPECT_TRUE(breaks("pinned-counts"));
  seen.pinned_in_error = 0;
  EXPECT_TRUE(breaks("pinned-in-error"));
  seen.recovered = Reading{};
  EXPECT_TRUE(breaks("pinned-recovers"));
}

struct TwoExclusive : Judged<Exclusive> {
  TwoExclusive() : Judged("scheduling.exclusive.cortex-a15") {
    seen.readings = {{900, 11, 10}, {90, 11, 1}};
  }
};

TEST_F(TwoExclusive, EventsMustTakeTurns) {
  seen.readings = {{900, 11, 11}, {0, 11, 0}};
  EXPECT_TRUE(fails("scheduling.exclusive-wrong", "2714c3962f30"));
  seen.readings = {{900, 11, 11}, {900, 11, 11}};
  EXPECT_TRUE(breaks("never-together"));
  seen.readings = {{900, 11, 11}, {900, 11, 11}};
  EXPECT_TRUE(breaks("some-wait"));
}

TEST_F(TwoExclusive, EventsThatNeverRunAreAFaultUnlessSomethingHoldsACounter) {
  seen.readings = {{0, 11, 0}, {0, 11, 0}};
  EXPECT_TRUE(breaks("some-run"));
  seen.readings = {{0, 11, 0}, {0, 11, 0}};
  survey.nmi_watchdog = true;
  EXPECT_TRUE(is_undecided("counters.never-scheduled", "NMI watchdog"));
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

TEST_F(ReadLive, TakesTwoCounters) {
  Recorded<SeenSlots> slots;
  slots.opened = 1;
  slots.largest_that_ran = GroupReading{1000, 1000, {1'000'000}};
  after("counters.slots.cpu0", slots.evidence);
  seen.own_after = {9, 1, {100, 100}};
  EXPECT_TRUE(skips(SkipKind::silicon, "two counters"));
}

TEST_F(ReadLive, MembersMustBeFresh) {
  seen.child_after = {9, 9, {200'100, 100}};
  EXPECT_TRUE(fails("scheduling.stale-read", "event 1 of another CPU's"));
}

TEST_F(ReadLive, GroupsMustKeepTheirSize) {
  seen.own_after = {9, 9, {200'100}};
  EXPECT_TRUE(breaks("group-size"));
}

}  // namespace
}  // namespace pmucheck
