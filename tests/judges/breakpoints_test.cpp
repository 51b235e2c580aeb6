#include "suites/breakpoints/changes.h"
#include "suites/breakpoints/hits.h"
#include "suites/breakpoints/modify.h"
#include "suites/breakpoints/ranges.h"
#include "suites/breakpoints/sharing.h"
#include "suites/breakpoints/slots.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

struct SharedSlots : Judged<SlotSharing> {
  SharedSlots() : Judged("breakpoints.sharing") {
    seen.is_steady = true;
    for (const char* held : {"nothing", "nothing again"}) seen.fitting[held] = {4, 4, 4, 4};
    seen.fitting["that task on one CPU"] = {3, 3, 4, 4};
    seen.fitting["all of another task"] = {4, 4, 4, 0};
    seen.fitting["a whole CPU"] = {3, 3, 4, 3};
    for (const char* change : {"a new address", "a new type", "being disabled"})
      seen.error[change] = 0;
    for (const char* change : {"a length of 9 bytes", "a new sample_type"})
      seen.error[change] = EINVAL;
    for (const std::string& change : seen.error.names()) seen.fitting[change] = {3, 3, 3, 4};
  }
};

TEST_F(SharedSlots, AreTakenOnlyWhereEventsCanMeet) {
  seen.fitting["that task on one CPU"] = {3, 3, 3, 4};
  EXPECT_TRUE(fails("breakpoints.slots-wrong", "for that task on another CPU is 3, not 4"));
  EXPECT_TRUE(breaks("shared"));
  seen.fitting["all of another task"] = {4, 0, 0, 0};
  EXPECT_TRUE(breaks("shared"));
  seen.fitting["a new type"] = {2, 2, 2, 4};
  EXPECT_TRUE(breaks("changed"));
  seen.error["a new sample_type"] = 0;
  EXPECT_TRUE(breaks("valid-changes"));
  seen.fitting["nothing again"] = {3, 3, 3, 4};
  EXPECT_TRUE(breaks("given-back"));
}

TEST_F(SharedSlots, AreNotJudgedBesideAnotherUser) {
  seen.fitting["nothing"] = {3, 3, 4, 3};
  EXPECT_TRUE(skips(SkipKind::not_applicable, "another program"));
}

struct FirstHit : Judged<Hits> {
  FirstHit() : Judged("breakpoints.fires") { seen.count = 1; }
};

TEST_F(FirstHit, ThatIsNotCountedIsSilent) {
  seen.count = 0;
  EXPECT_TRUE(fails("breakpoints.silent"));
}

// As a real 4.19.1 gives it under QEMU.
TEST_F(FirstHit, ThatLinux4_19MissesNamesItsFix) {
  survey.release = "4.19.1";
  seen.count = 0;
  EXPECT_TRUE(fails("breakpoints.silent", "310aa0a25b33"));
}

TEST_F(FirstHit, WithoutMonitorModeIsUnsupported) {
  refuse(ENODEV);
  EXPECT_TRUE(fails("breakpoints.unsupported", "monitor mode"));
  survey.kconfig = "CONFIG_PERF_EVENTS=y\n";
  EXPECT_TRUE(fails("breakpoints.unsupported", "CONFIG_HAVE_HW_BREAKPOINT is not set"));
}

TEST_F(FirstHit, ThatTheLogExplainsIsAFaultOnlyOnANamedBoard) {
  refuse(ENODEV);
  survey.log = "hw-breakpoint: debug architecture 0x4 unsupported.\n";
  EXPECT_TRUE(warns("breakpoints.unsupported", "through the coprocessor"));
  survey.log = "hw-breakpoint: Failed to enable monitor mode on CPU 0.\n";
  EXPECT_TRUE(warns("breakpoints.unsupported", "out of monitor mode"));
  name_board("promises: [breakpoints]\n");
  EXPECT_TRUE(fails("breakpoints.unsupported"));
}

TEST_F(FirstHit, HangsOnlyIfTheProbeSpun) {
  notes.timeout = 10;
  EXPECT_TRUE(is_undecided("env.probe-timeout"));
  notes.spun = true;
  EXPECT_TRUE(fails("breakpoints.hangs"));
}

struct ManyHits : Judged<Hits> {
  ManyHits() : Judged("breakpoints.count") { seen.count = 200; }
};

TEST_F(ManyHits, ThatCountAsOneFireOnce) {
  seen.count = 1;
  EXPECT_TRUE(fails("breakpoints.fires-once"));
}

TEST_F(ManyHits, OnThumbCodeOrOnDataMustCountToo) {
  for (const char* check : {"breakpoints.thumb", "breakpoints.watch-rw"}) {
    turn_to(check);
    seen.count = 200;
    EXPECT_TRUE(is_clean());
    seen.count = 0;
    EXPECT_TRUE(fails("breakpoints.silent"));
  }
}

TEST_F(ManyHits, OfAWriteWatchpointLeaveLoadsOut) {
  turn_to("breakpoints.watch-write");
  EXPECT_TRUE(fails("breakpoints.miscounted", "100 hits counted as 200"));
  seen.count = 100;
  EXPECT_TRUE(is_clean());
}

TEST_F(ManyHits, OfAWriteWatchpointMayBeRefusedOnArmv7Alone) {
  turn_to("breakpoints.watch-write");
  refuse(EINVAL);
  EXPECT_TRUE(skips(SkipKind::silicon));
  make_intel(survey);
  EXPECT_TRUE(fails("breakpoints.unsupported"));
}

TEST_F(ManyHits, GiveASampleForEachPeriod) {
  constexpr uint64_t kAddress = 0x10500;
  turn_to("breakpoints.overflow");
  seen.count = 10'000;
  seen.address = kAddress;
  seen.sample_type = PERF_SAMPLE_IP;
  seen.ring = each_of(100, [](uint64_t) { return sample({kAddress}); });
  EXPECT_TRUE(is_clean());
  seen.ring = "";
  EXPECT_TRUE(fails("breakpoints.miscounted", "0 samples"));
}

TEST_F(ManyHits, GiveSamplesOfTheirOwnAddress) {
  turn_to("breakpoints.overflow");
  seen.count = 10'000;
  seen.address = 0x10500;
  seen.sample_type = PERF_SAMPLE_IP;
  seen.ring = each_of(100, [](uint64_t) { return sample({0x10504}); });
  EXPECT_TRUE(breaks("sample-ip"));
}

struct Signals : Judged<HitSignals> {
  Signals() : Judged("breakpoints.signal") {
    seen.count = 505;
    seen.signals = 5;
  }
};

TEST_F(Signals, ThatNeverComeAreMiscounted) {
  seen.signals = 0;
  EXPECT_TRUE(fails("breakpoints.miscounted", "0 signals"));
}

struct AllTraps : Judged<TrapSlots> {
  AllTraps() : Judged("breakpoints.slots") {
    for (const auto& [kind, slots] : {std::pair{"execute", 6U}, {"read-write", 4U}}) {
      seen.counts[kind] = Numbers(slots, 1);
      seen.error_of_next[kind] = ENOSPC;
      seen.opened_again[kind] = slots;
    }
  }
};

TEST_F(AllTraps, MustBeFreeOnceClosed) {
  seen.opened_again["execute"] = 1;
  EXPECT_TRUE(fails("breakpoints.slots-wrong", "only 1"));
}

TEST_F(AllTraps, MustEachFireAndComeToAnEnd) {
  seen.counts["execute"] = {1, 1, 1, 1, 1, 0};
  EXPECT_TRUE(breaks("each-slot-fires"));
  seen.error_of_next["execute"] = 0;
  EXPECT_TRUE(breaks("next-is-refused"));
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: 0xc07\n");
  seen.counts["execute"] = Numbers(2, 1);
  EXPECT_TRUE(breaks("as-many-as-the-core", Weight::warning));
}

struct Move : Judged<MovedTrap> {
  Move() : Judged("breakpoints.modify") {
    seen.counts = {.old_before_move = 50, .old_after_move = 50, .new_after_move = 100};
  }
};

TEST_F(Move, ThatLeavesTheOldAddressArmedIsMiscounted) {
  seen.counts = {.old_before_move = 50, .old_after_move = 100, .new_after_move = 100};
  EXPECT_TRUE(fails("breakpoints.miscounted"));
  EXPECT_TRUE(each_fails({"breakpoints.modify-inherited"}, "breakpoints.child-unmoved"));
}

struct Changes : Judged<ChangedTrap> {
  Changes() : Judged("breakpoints.changes") {
    seen.at_new_address = 1;
    seen.after_refusal["an odd address"] = 1;
  }
};

TEST_F(Changes, HoldJustWhenTheyAreTaken) {
  seen.at_new_address = 0;
  EXPECT_TRUE(breaks("moved-while-disabled"));
  seen.after_refusal["an odd address"] = 0;
  EXPECT_TRUE(breaks("refusal-changes-nothing"));
}

struct OnCpu1 : Judged<Hits> {
  OnCpu1() : Judged("breakpoints.each-cpu.cpu1") { seen.count = 1; }
};

TEST_F(OnCpu1, ABreakpointThatStaysSilentFails) {
  seen.count = 0;
  EXPECT_TRUE(fails("breakpoints.silent"));
}

TEST_F(OnCpu1, AnRCarsFirmwareIsNotBlamed) {
  refuse(ENODEV);
  survey.tree = virt_tree(7);
  EXPECT_TRUE(fails("breakpoints.unsupported", "monitor mode"));
  survey.tree =
      dt::with_property(virt_tree(7), "/", "compatible", std::string("renesas,r8a7791") + '\0');
  EXPECT_TRUE(skips(SkipKind::silicon, "R-Car Gen2"));
}

struct Loads : Judged<Hits> {
  Loads() : Judged("breakpoints.watch-read") { seen.count = 100; }
};

TEST_F(Loads, AreCountedAloneWhereTheCpuCan) {
  seen.count = 200;
  EXPECT_TRUE(fails("breakpoints.miscounted"));
  refuse(EINVAL);
  EXPECT_TRUE(skips(SkipKind::silicon));
}

struct Ranges : Judged<WatchedRanges> {
  Ranges() : Judged("breakpoints.ranges") { seen.ranges = {{0, 2, 0, 0b0110}, {6, 4, EINVAL, 0}}; }
};

TEST_F(Ranges, MustBeWatchedExactly) {
  seen.ranges = {{0, 2, 0, 0b1110}};
  EXPECT_TRUE(fails("breakpoints.range-wrong", "beside it"));
  seen.ranges = {{6, 4, 0, 0b00110}};
  survey.release = "6.12.97";
  EXPECT_TRUE(fails("breakpoints.range-cut", "misses some"));
}

TEST_F(Ranges, OfOneByteMustOpenAnywhereInAWord) {
  seen.ranges = {{3, 1, EINVAL, 0}};
  EXPECT_TRUE(breaks("any-byte-opens"));
  // ARMv7 refuses the second word of a doubleword.
  seen.ranges = {{5, 1, EINVAL, 0}};
  EXPECT_TRUE(is_clean());
}

TEST_F(Ranges, ThatAreAlignedMustOpenAndFire) {
  seen.ranges = {{0, 4, EINVAL, 0}};
  EXPECT_TRUE(breaks("aligned-range-opens"));
  seen.ranges = {{0, 2, 0, 0b0010}};
  EXPECT_TRUE(breaks("own-bytes-fire"));
}

}  // namespace
}  // namespace pmucheck
