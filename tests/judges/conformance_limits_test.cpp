#include "suites/conformance/filters.h"
#include "suites/conformance/frequency.h"
#include "suites/conformance/locked_memory.h"
#include "suites/conformance/probe_arguments.h"
#include "suites/conformance/rare_requests.h"
#include "suites/conformance/settings.h"
#include "suites/conformance/throttling.h"
#include "suites/conformance/turns.h"
#include "tests/judges/judged.h"
#include "tests/judges/packed.h"

namespace pmucheck {
namespace {

struct FiltersOnNames : Judged<FilterLanguage> {
  FiltersOnNames() : Judged("conformance.filter-names") {
    survey.release = "6.1.195";
    seen.has_tracepoint = true;
    seen.hits["0"] = "0100";
    seen.hits["12"] = "1100";
    seen.hits["13"] = "0010";
  }
};

TEST_F(FiltersOnNames, AWrongHitOrARefusalFails) {
  seen.hits["0"] = "1100";
  EXPECT_TRUE(fails("conformance.filter-wrong", "'newcomm == \"beta\"' gives 1100, not 0100"));
  EXPECT_TRUE(each_fails({"conformance.filter-names"}, "conformance.filter-wrong"));
  seen.hits["0"] = "EINVAL";
  EXPECT_TRUE(breaks("hits"));
  seen.hits["12"] = "0000";
  EXPECT_TRUE(breaks("end-of-short-string"));
}

TEST_F(FiltersOnNames, AnOlderKernelNeedNotKnowNewerSyntax) {
  survey.release = "4.9.1";
  seen.hits["13"] = "0000";
  EXPECT_TRUE(is_clean());
  seen.hits["12"] = "0000";
  EXPECT_TRUE(breaks("end-of-short-string", Weight::known_bug));
}

TEST_F(FiltersOnNames, GlobsAndMalformedFiltersHaveTablesOfTheirOwn) {
  turn_to("conformance.filter-globs");
  seen.hits["0"] = "0000";   // a
  seen.hits["12"] = "0010";  // *a
  seen.hits["13"] = "1101";  // *b
  EXPECT_TRUE(is_clean());
  seen.hits["13"] = "1001";
  EXPECT_TRUE(fails("conformance.filter-wrong", R"('newcomm ~ "*b"' gives 1001, not 1101)"));
  turn_to("conformance.filter-formulas");
  seen.hits["0"] = "EINVAL";
  EXPECT_TRUE(fails("conformance.filter-wrong", "gives EINVAL"));
  turn_to("conformance.filter-syntax");
  for (const char* row : {"0", "12", "13"}) seen.hits[row] = "EINVAL";
  EXPECT_TRUE(is_clean());
  seen.hits["0"] = "0000";
  EXPECT_TRUE(breaks("dangling-operator"));
}

struct FiltersOnOddNames : Judged<FilterLanguage> {
  FiltersOnOddNames() : Judged("conformance.filter-odd-names") {
    seen.has_tracepoint = true;
    for (const char* row : {"0", "1"}) seen.hits[row] = "1000";
  }
};

TEST_F(FiltersOnOddNames, TheSameBitsAreLessOrMoreByTheirSign) {
  turn_to("conformance.filter-sizes");
  seen.hits["0"] = "0100";   // u8 == 100
  seen.hits["1"] = "0010";   // u8 == 228
  seen.hits["4"] = "1000";   // u8 < 100
  seen.hits["18"] = "1011";  // s8 < 100
  EXPECT_TRUE(is_clean());
  seen.hits["18"] = "1000";
  EXPECT_TRUE(fails("conformance.filter-wrong", "'s8 < 100' gives 1000, not 1011"));
}

TEST_F(FiltersOnOddNames, APatternMayStartWithADigit) {
  seen.hits["1"] = "0000";
  EXPECT_TRUE(breaks("leading-digit", Weight::known_bug));
}

struct FiltersOnOtherValues : Judged<FilterLanguage> {
  FiltersOnOtherValues() : Judged("conformance.filter-user-strings") {
    survey.release = "6.1.195";
    seen.has_tracepoint = true;
    seen.hits["2"] = "1001";
  }
};

TEST_F(FiltersOnOtherValues, ANullPointerMatchesNothing) {
  seen.hits["2"] = "1101";
  EXPECT_TRUE(breaks("unreadable-string"));
  turn_to("conformance.filter-numbers");
  seen.hits["2"] = "0000";
  EXPECT_TRUE(fails("conformance.filter-wrong", "ret == 0454"));
  turn_to("conformance.filter-own-fields");
  seen.hits["2"] = "1111";
  EXPECT_TRUE(fails("conformance.filter-wrong", "comm == \"sender\""));
}

struct UprobeArguments : Judged<ProbeArguments> {
  UprobeArguments() : Judged("conformance.probe-arguments") {
    std::string format = "name: probe\nID: 9\n";
    int offset = 0;
    for (const std::string& field :
         words("wide:8:0 word:4:0 bits:4:0 behind:4:0 constant:4:0 half:2:1 byte:1:0 small:1:1 "
               "list:12:0 first:4:0 empty:4:0 task:4:0 second:4:0 code:4:0 unreadable:4:0")) {
      const Strings parts = split(field, ':');
      format += format_text("field:int {};\toffset:{};\tsize:{};\tsigned:{};\n", parts[0], offset,
                            parts[1], parts[2]);
      offset += std::stoi(parts[1]);
    }
    seen.format =
        format +
        "print fmt: __get_str(first), __get_str(empty), __get_str(task), __get_str(second)\n";
    seen.sample_type = PERF_SAMPLE_RAW | PERF_SAMPLE_PERIOD;
    seen.passing_filter = 1;
    seen.code = 0xc0de;
    seen.ring = sample(-300, '\0');
  }

  static std::string sample(int16_t half, char end_of_first, int unreadable = 88) {
    std::string raw =
        packed(uint64_t{0x0123456789abcdef}, 0x12345678, 0x67, 33, 1234, half, uint8_t{200},
               int8_t{-7}, 11, 22, 33, 64, 68, 69, 81, 0xc0de, unreadable);
    raw += std::string("one") + end_of_first + '\0' + "probed-task" + '\0' + "second";
    raw.resize(92);
    return packed_record(PERF_RECORD_SAMPLE, packed(uint64_t{1}, uint32_t{92}) + raw);
  }
};

TEST_F(UprobeArguments, EachMustBeFetchedRightly) {
  seen.ring = sample(300, '\0');
  EXPECT_TRUE(fails("conformance.argument-wrong", ":s16 is 300, not -300"));
  EXPECT_TRUE(breaks("numbers"));
  seen.ring = sample(-300, 's');
  EXPECT_TRUE(breaks("strings"));
  seen.ring = sample(-300, '\0', 4000 << 16 | 88);
  EXPECT_TRUE(breaks("unreadable-is-empty"));
  seen.ring = "";
  EXPECT_TRUE(breaks("one-sample"));
  seen.format = replace_all(seen.format(), "__get_str(second)", "REC->second");
  EXPECT_TRUE(breaks("printed-as-string"));
  seen.code = 1;
  survey.release = "7.3.0";
  EXPECT_TRUE(breaks("file-offset"));
  seen.passing_filter = 0;
  EXPECT_TRUE(breaks("filtered"));
}

struct FrequencyMode : Judged<ChangingRate> {
  FrequencyMode() : Judged("conformance.frequency") {
    seen.frequency = 2000;
    seen.burst_rate = 900'000;
    seen.period_after_burst = 60;
    seen.sum_of_periods = 290;
    seen.count_of_burst = 320;
    seen.first_period_of_thread = 19;
    seen.last_period = 2;
  }
};

TEST_F(FrequencyMode, AThreadInheritsThePeriod) {
  seen.first_period_of_thread = 1;
  EXPECT_TRUE(breaks("period-inherited"));
}

TEST_F(FrequencyMode, SamplesStandForNoMoreEventsThanThereWere) {
  seen.sum_of_periods = 4700;
  EXPECT_TRUE(breaks("periods-fit-count"));
}

TEST_F(FrequencyMode, ThePeriodMustRiseAndFall) {
  seen.last_period = 14;
  EXPECT_TRUE(fails("conformance.frequency-wrong", "only from 60 to 14"));
  EXPECT_TRUE(breaks("period-falls"));
  seen.period_after_burst = 1;
  EXPECT_TRUE(breaks("period-rises"));
  seen.period_after_burst = 1;
  seen.burst_rate = 3000;
  EXPECT_TRUE(skips(SkipKind::not_applicable, "too slow"));
}

struct TurnsOfACpu : Judged<SharedTurns> {
  static constexpr Reading kTimed{.count = 5'000'000, .enabled = 9'000'000, .running = 4'000'000};
  static constexpr Reading kUntimed{.count = 5'000'000, .enabled = 9'000'000, .running = 0};

  TurnsOfACpu() : Judged("conformance.cpu-turns.cortex-a15") {
    seen.readings = {kTimed, kTimed, kUntimed};
  }
};

TEST_F(TurnsOfACpu, ComeToEachEventAndAreTimed) {
  seen.readings = {kTimed, kTimed, Reading{.enabled = 9'000'000}};
  EXPECT_TRUE(breaks("each-has-a-turn"));
  seen.readings = {kTimed, kUntimed, kUntimed};
  EXPECT_TRUE(breaks("turns-are-timed"));
  turn_to("conformance.cgroup-turns.cortex-a15");
  survey.release = "6.12.115";
  seen.readings = {kTimed, kUntimed, kUntimed};
  EXPECT_TRUE(fails("conformance.turns-wrong", "2 of 3 events"));
}

struct SamplesPerTick : Judged<SampleRateLimit> {
  SamplesPerTick() : Judged("conformance.throttling") {
    survey.release = "6.1.195";
    seen.limit = 300;
    seen.ticks_per_second = 100;
    seen.shares = 10;
    seen.at_limit = 0;
    seen.above_limit = EINVAL;
    seen.course = ticks_with(3);
    seen.course_with_ioctls = ticks_with(3);
    seen.percent_overdue = 0;
    seen.sleeps_in_vain = 0;
    seen.falls_silent = false;
    seen.throttles_when_slow = 0;
  }

  static Numbers ticks_with(int samples, int while_throttled = 1) {
    Numbers course;
    for (int tick = 0; tick < 9; ++tick)
      course.insert(course.end(), {samples - while_throttled, SampleRateLimit::kThrottle,
                                   while_throttled, SampleRateLimit::kUnthrottle});
    return course;
  }
};

TEST_F(SamplesPerTick, AMemberThatTheTickPassesOverIsAKnownBugOfAFewVersions) {
  turn_to("conformance.throttled-member");
  survey.release = "6.12.1";
  seen.percent_overdue = 67;
  EXPECT_TRUE(breaks("unthrottled-at-tick", Weight::known_bug));
  survey.release = "6.1.1";
  seen.percent_overdue = 67;
  EXPECT_TRUE(breaks("unthrottled-at-tick"));
}

TEST_F(SamplesPerTick, TakesAValidLimit) {
  seen.obstacle = "perf_event_max_sample_rate cannot be set: EINVAL";
  seen.is_invalid = false;
  EXPECT_TRUE(skips(SkipKind::not_applicable, "cannot be set"));
  seen.is_invalid = true;
  EXPECT_TRUE(breaks("limit-taken"));
}

TEST_F(SamplesPerTick, ItComesAfterJustTheSamplesOfOneTick) {
  for (const int samples : {2, 4}) {
    seen.course = ticks_with(samples);
    EXPECT_TRUE(breaks("samples-per-tick"));
  }
  seen.course = ticks_with(12);
  EXPECT_TRUE(breaks("throttled"));
  seen.course = ticks_with(3, 2);
  EXPECT_TRUE(breaks("quiet-until-unthrottled"));
  seen.course = {3, SampleRateLimit::kUnthrottle, 1, SampleRateLimit::kUnthrottle};
  EXPECT_TRUE(breaks("in-pairs"));
  seen.course_with_ioctls = {3, SampleRateLimit::kThrottle, 4, SampleRateLimit::kThrottle};
  EXPECT_TRUE(breaks("in-order-with-ioctls"));
  seen.percent_overdue = 90;
  EXPECT_TRUE(breaks("unthrottled-at-tick"));
  seen.falls_silent = true;
  EXPECT_TRUE(breaks("samples-again"));
  seen.sleeps_in_vain = 3;
  EXPECT_TRUE(breaks("unthrottled-at-switch"));
  seen.throttles_when_slow = 5;
  EXPECT_TRUE(breaks("not-below-limit"));
  seen.above_limit = 0;
  EXPECT_TRUE(breaks("frequency-limit"));
  seen.at_limit = EINVAL;
  EXPECT_TRUE(each_fails(
      words(
          "conformance.throttling conformance.one-sample-a-tick conformance.three-samples-a-tick"),
      "conformance.throttling-wrong"));
}

struct UnusualRequests : Judged<RareRequests> {
  UnusualRequests() : Judged("conformance.rare-requests") {
    seen.error["a private mapping"] = EINVAL;
    seen.error["sigtrap for a whole CPU"] = EACCES;
    seen.error["a uprobe on a directory"] = EISDIR;
    seen.error["times by CLOCK_TAI"] = 0;
  }
};

TEST_F(UnusualRequests, AreRefusedWithAFittingErrno) {
  seen.error["a private mapping"] = 0;
  EXPECT_TRUE(fails("conformance.request-taken", "the kernel takes a private mapping"));
  EXPECT_TRUE(breaks("not-taken"));
  survey.release = "6.1.195";
  seen.error["an munmap of a part of a ring"] = 0;
  EXPECT_TRUE(breaks("ring-stays-whole"));
  seen.error["a group that is too large to be read through its leader"] = 0;
  EXPECT_TRUE(breaks("size-of-leader"));
  survey.release = "6.1.59";
  seen.error["a read of a group that has grown since a child inherited it"] = 0;
  EXPECT_TRUE(breaks("unequal-groups", Weight::known_bug));
  seen.error["a private mapping"] = ENOMEM;
  EXPECT_TRUE(breaks("fitting-errno"));
  seen.error["a uprobe on a directory"] = 524;  // ENOTSUPP
  EXPECT_TRUE(breaks("fitting-errno"));
}

TEST_F(UnusualRequests, AreTakenWhereTheyAreValid) {
  seen.error["times by CLOCK_TAI"] = EINVAL;
  EXPECT_TRUE(fails("conformance.request-refused", "CLOCK_TAI, with EINVAL"));
}

struct LowerMaxStack : Judged<MaxStack> {
  LowerMaxStack() : Judged("conformance.max-stack") {
    seen.write_error = 0;
    seen.at_limit = 0;
    seen.above_limit = EOVERFLOW;
    seen.write_error_in_use = EBUSY;
  }
};

TEST_F(LowerMaxStack, LimitsNewEventsAndStaysWhileTheyAreOpen) {
  seen.above_limit = 0;
  EXPECT_TRUE(fails("conformance.setting-ignored", "a deeper sample_max_stack gives success"));
  EXPECT_TRUE(breaks("stack-limit"));
  seen.write_error_in_use = 0;
  EXPECT_TRUE(breaks("fixed-in-use"));
  seen.write_error = EINVAL;
  EXPECT_TRUE(breaks("value-taken"));
  seen.write_error = EBUSY;
  EXPECT_TRUE(skips(SkipKind::not_applicable, "EBUSY"));
}

struct LongerTurns : Judged<MuxInterval> {
  LongerTurns() : Judged("conformance.mux-interval.cortex-a15") {
    seen.write_error = 0;
    seen.write_error_of_zero = EINVAL;
    seen.interval = 40;
    seen.watched = 330;
    seen.turns = 8;
  }
};

TEST_F(LongerTurns, AreFewer) {
  seen.turns = 32;
  EXPECT_TRUE(breaks("turn-length"));
  seen.write_error_of_zero = 0;
  EXPECT_TRUE(breaks("zero-refused"));
  seen.write_error = EINVAL;
  EXPECT_TRUE(breaks("value-taken"));
  seen.turns = 0;
  EXPECT_TRUE(skips(SkipKind::not_applicable, "too few"));
}

// 516 KB for each of two CPUs.
struct RingAccounting : Judged<LockedMemory> {
  RingAccounting() : Judged("conformance.locked-memory") {
    survey.paranoid = 2;
    seen.allowance = 258;
    seen.ring_size = 129;
    seen.pinned = Numbers{0, 0, 129, 0, 0, 0, 129, 0};
    seen.errors = Numbers{0, 0, EPERM};
  }
};

TEST_F(RingAccounting, OnlyTheExcessIsChargedAndLimited) {
  seen.pinned = Numbers{0, 0, 129, 0, 129, 258, 387, 0};
  EXPECT_TRUE(fails("conformance.locked-memory-wrong", "VmPin in pages is 129, not 0"));
  EXPECT_TRUE(breaks("charged"));
  seen.errors = Numbers{0, 0, 0};
  EXPECT_TRUE(breaks("limited"));
  survey.paranoid = -1;
  seen.errors = Numbers{0, 0, 0};
  EXPECT_TRUE(is_clean());
}

}  // namespace
}  // namespace pmucheck
