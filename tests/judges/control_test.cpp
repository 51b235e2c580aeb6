#include <sys/epoll.h>

#include <csignal>

#include "suites/control/cgroup.h"
#include "suites/control/new_period.h"
#include "suites/control/refusals.h"
#include "suites/control/rings.h"
#include "suites/control/script.h"
#include "suites/control/signals.h"
#include "suites/control/wakeups.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

struct Scripted : Judged<Script> {
  Scripted() : Judged("control.cpu") { seen.counts = {520, 0, 1040, 515}; }
};

TEST_F(Scripted, CountsNameTheStepsSoFar) {
  seen.counts = {520, 520, 1040, 1040};
  EXPECT_TRUE(fails("control.miscounted",
                    "after 'open work', the event 'bound' (on-other-cpu) has counted 520"));
}

TEST_F(Scripted, ChecksEachObjectToEventsThatNeverCount) {
  seen.counts = Numbers(100, 0);
  EXPECT_TRUE(each_fails({"control.switching", "control.modes", "control.prctl", "control.attach"},
                         "control.miscounted"));
  EXPECT_TRUE(each_fails({"control.leader", "control.group-flag"}, "control.group-wrong"));
  EXPECT_TRUE(each_fails({"control.inherit", "control.inherit-group", "control.inherit-thread"},
                         "control.inherit-wrong"));
  EXPECT_TRUE(
      each_fails({"control.enable-on-exec", "control.remove-on-exec"}, "control.exec-wrong"));
}

TEST_F(Scripted, RefusalsKeepTheirOwnCode) {
  turn_to("control.leader");
  refuse(ENOTTY);
  EXPECT_TRUE(fails("env.event-refused"));
  make_compat(survey);
  EXPECT_TRUE(fails("control.compat-ioctl", "b3f207855f57"));
}

struct InCgroup : Judged<CgroupCount> {
  InCgroup() : Judged("control.cgroup") {
    seen.outside = 0;
    seen.within = 1030;
  }
};

TEST_F(InCgroup, AStrangersFaultsAreWrong) {
  seen.within = 1545;
  EXPECT_TRUE(fails("control.cgroup-wrong"));
}

TEST_F(InCgroup, ARefusalIsExcusedUnlessTheOptionIsSet) {
  refuse(EINVAL);
  EXPECT_TRUE(skips(SkipKind::unsupported, "CONFIG_CGROUP_PERF"));
  survey.kconfig = "CONFIG_CGROUP_PERF=y\n";
  EXPECT_TRUE(fails("env.event-refused"));
}

TEST_F(InCgroup, AnEmptyCgroupMustCountNothing) {
  seen.outside = 512;
  EXPECT_TRUE(breaks("outside"));
}

struct Repriced : Judged<NewPeriod> {
  Repriced() : Judged("control.period") {
    seen.shortened = {1'100'000, 4};
    seen.lengthened = {2'000'000, 0};
  }
};

TEST_F(Repriced, EventsMustFollowAtOnce) {
  seen.shortened = {400'000'000, 0};
  EXPECT_TRUE(each_fails({"control.period", "control.period-pmu.cortex-a15"},
                         "control.period-ignored", "bad7192b842c"));
}

TEST_F(Repriced, EventsMustFallSilentUnderAnEndlessPeriod) {
  seen.lengthened = {2'000'000, 4};
  EXPECT_TRUE(breaks("longer-period"));
}

struct Signalled : Judged<OverflowSignals> {
  Signalled() : Judged("control.signals") { seen.rounds = {4, {POLL_IN, true, 128}}; }
};

TEST_F(Signalled, OverflowsMustEachSendOne) {
  seen.rounds = {4, {0, false, 128}};
  EXPECT_TRUE(fails("control.signal-wrong", "no signal came"));
  EXPECT_TRUE(each_fails({"control.sigtrap"}, "control.sigtrap-wrong"));
}

TEST_F(Signalled, RefreshMustStopTheEvent) {
  turn_to("control.refresh");
  std::vector<OverflowSignals::Round> rounds = {
      {POLL_IN, true, 128}, {POLL_HUP, true, 256}, {0, true, 256}, {POLL_HUP, true, 384}};
  seen.rounds = rounds;
  EXPECT_TRUE(is_clean());
  rounds[2].count = 384;
  seen.rounds = rounds;
  EXPECT_TRUE(fails("control.refresh-wrong", "limit"));
}

TEST_F(Signalled, SignalsMustSayWhatHappenedToWhichEvent) {
  seen.rounds = {4, {POLL_HUP, true, 128}};
  EXPECT_TRUE(breaks("si-code"));
  seen.rounds = {4, {POLL_IN, false, 128}};
  EXPECT_TRUE(breaks("names-event"));
}

struct Woken : Judged<ReaderWakeups> {
  Woken() : Judged("control.poll") {
    seen.after_first = 0;
    seen.after_second = EPOLLIN;
    seen.asked_again = 0;
  }
};

TEST_F(Woken, NeverIsWrong) {
  seen.after_second = 0;
  EXPECT_TRUE(
      each_fails({"control.poll", "control.watermark"}, "control.wakeup-wrong", "not woken"));
}

TEST_F(Woken, EarlyOrTwiceIsWrong) {
  seen.after_first = EPOLLIN;
  EXPECT_TRUE(breaks("not-early"));
  seen.asked_again = EPOLLIN;
  EXPECT_TRUE(breaks("woken-once"));
}

struct HungUp : Judged<HangUp> {
  HungUp() : Judged("control.hang-up") {
    seen.after_child = 0;
    seen.after_grandchild = EPOLLHUP;
  }
};

TEST_F(HungUp, NeverIsWrong) {
  seen.after_grandchild = 0;
  EXPECT_TRUE(fails("control.no-hang-up", "not told"));
}

TEST_F(HungUp, WhileAGrandchildRunsIsWrong) {
  seen.after_child = EPOLLHUP;
  EXPECT_TRUE(breaks("not-while-running"));
}

struct Paused : Judged<PausedRing> {
  Paused() : Judged("control.pause") {
    seen.sample_type = 0;
    seen.ring = each_of(64, [](uint64_t) { return sample({}); }) +
                record(PERF_RECORD_LOST, bytes_of({7, 32}));
    seen.bytes_in_pause = 0;
    seen.count = 96;
    seen.event_id = 7;
  }
};

TEST_F(Paused, RingsMustTakeNothing) {
  seen.bytes_in_pause = 512;
  EXPECT_TRUE(fails("control.pause-wrong", "in the pause"));
}

TEST_F(Paused, RingsMustResumeAndReportTheirLoss) {
  seen.ring = each_of(32, [](uint64_t) { return sample({}); });
  EXPECT_TRUE(breaks("resumes"));
  seen.ring = each_of(64, [](uint64_t) { return sample({}); });
  EXPECT_TRUE(breaks("lost-records"));
  seen.event_id = 8;
  EXPECT_TRUE(breaks("lost-id"));
  seen.count = 97;
  EXPECT_TRUE(breaks("lost-count"));
}

struct Overwritten : Judged<OverwrittenRing> {
  Overwritten() : Judged("control.overwrite") {
    seen.sample_type = PERF_SAMPLE_ADDR;
    seen.ring = each_of(256, [](uint64_t at) { return sample({(at + 1) * 4096}); });
    seen.last_fault = uint64_t{256} * 4096;
    seen.page_size = 4096;
  }
};

TEST_F(Overwritten, RingsMustKeepTheNewestInTheirDirection) {
  EXPECT_TRUE(each_fails({"control.backward"}, "control.overwrite-wrong"));
  seen.last_fault = uint64_t{384} * 4096;
  EXPECT_TRUE(each_fails({"control.overwrite"}, "control.overwrite-wrong"));
}

struct FirstPage : Judged<ControlPage> {
  FirstPage() : Judged("control.page") {
    seen.before = {512, 1000, 1000};
    seen.in_page = {512, 1100, 1100};
    seen.after = {513, 1200, 1200};
    seen.index = 0;
    seen.lock = 2;
    seen.data_offset = 4096;
    seen.data_size = 4096;
    seen.page_size = 4096;
  }
};

TEST_F(FirstPage, MustBeFresh) {
  seen.in_page = {512, 0, 0};
  EXPECT_TRUE(fails("control.page-wrong", "time_enabled"));
}

TEST_F(FirstPage, MustHaveEachFieldRight) {
  seen.index = 1;
  EXPECT_TRUE(breaks("index"));
  seen.lock = 3;
  EXPECT_TRUE(breaks("lock"));
  seen.data_offset = 0;
  EXPECT_TRUE(breaks("data-offset"));
  seen.data_size = 0;
  EXPECT_TRUE(breaks("data-size"));
  seen.in_page = {0, 1100, 1100};
  EXPECT_TRUE(breaks("count"));
  seen.in_page = {512, 1100, 0};
  EXPECT_TRUE(breaks("time-running"));
  seen.running_elsewhere = 1100;
  EXPECT_TRUE(breaks("running-elsewhere"));
}

TEST_F(FirstPage, OfAnOldKernelIsExcusedOnlyForItsTimes) {
  survey.release = "5.15.150";
  seen.in_page = {512, 0, 0};
  EXPECT_TRUE(breaks("time-enabled", Weight::known_bug));
  seen.data_size = 0;
  EXPECT_TRUE(breaks("data-size"));
}

// From the section ERRORS of perf_event_open(2). Every other bad request gives EINVAL.
const std::map<std::string, int> kOtherErrors = {
    {"unknown-type", ENOENT},    {"unknown-software-event", ENOENT}, {"no-such-task", ESRCH},
    {"leader-no-event", EBADF},  {"unknown-ioctl", ENOTTY},          {"short-read", ENOSPC},
    {"unknown-attribute", E2BIG}};

struct Refusing : Judged<Refusals> {
  Refusing() : Judged("control.refusals") {
    for (const auto& [id, expectation] :
         shipped_setup().catalog.methods.at("refusals").expectations) {
      if (id == "size-written-back" || id == "close-on-exec") continue;
      seen.error[id] = kOtherErrors.contains(id) ? kOtherErrors.at(id) : EINVAL;
    }
    seen.size_written_back = 128;
    seen.closes_on_exec = true;
  }
};

TEST_F(Refusing, MustHoldForEachBadRequest) {
  for (const std::string& id : seen.error.names()) {
    seen.error[id] = 0;
    EXPECT_TRUE(breaks(id));
  }
  seen.size_written_back = 0;
  EXPECT_TRUE(breaks("size-written-back"));
  seen.closes_on_exec = false;
  EXPECT_TRUE(breaks("close-on-exec"));
}

TEST_F(Refusing, IsJudgedForEveryRequestBehindAKnownBug) {
  survey.release = "3.10.17";
  seen.error["huge-period"] = 0;
  EXPECT_TRUE(warns("control.not-refused", "0819b2e30ccb"));
  seen.error["ring-of-three-pages"] = 0;
  EXPECT_TRUE(fails("control.not-refused", "a ring of three pages gives success, not EINVAL"));
  EXPECT_EQ(judge().findings.size(), 2U);
}

TEST_F(Refusing, WithoutEvidenceIsUndecided) {
  evidence.erase("errno/pinned-member");
  EXPECT_TRUE(is_undecided("env.evidence-unusable", "no evidence of 1 of the 32"));
}

TEST_F(Refusing, KeepsItsFaultsWhenTheJudgeThenLacksEvidence) {
  seen.error["pinned-member"] = 0;
  evidence.erase("size-written-back");
  EXPECT_TRUE(fails("control.not-refused", "a pinned member"));
  EXPECT_TRUE(fails("env.evidence-unusable"));
}

struct Guarded : Judged<Permissions> {
  Guarded() : Judged("control.permissions") {
    seen.unprivileged = true;
    seen.kernel = EACCES;
    seen.cpu_wide = EACCES;
    seen.foreign = EACCES;
    seen.physical_address = EACCES;
    seen.privileged["set a uprobe"] = EACCES;
  }
};

TEST_F(Guarded, AgainstWhatTakesACapability) {
  seen.physical_address = 0;
  EXPECT_TRUE(breaks("kernel-mode"));
  survey.paranoid = -1;
  seen.privileged["set a uprobe"] = 0;
  EXPECT_TRUE(breaks("takes-capability"));
}

TEST_F(Guarded, ByTheLevelThatIsSet) {
  seen.kernel = 0;
  EXPECT_TRUE(fails("control.unguarded", "count in the kernel"));
  survey.paranoid = 1;
  EXPECT_TRUE(is_clean());
}

TEST_F(Guarded, AgainstOtherTasksAndWholeCpus) {
  seen.foreign = 0;
  EXPECT_TRUE(breaks("other-users-task"));
  seen.cpu_wide = 0;
  EXPECT_TRUE(breaks("whole-cpu"));
}

}  // namespace
}  // namespace pmucheck
