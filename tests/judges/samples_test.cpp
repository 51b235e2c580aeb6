#include <sys/mman.h>

#include "suites/samples/attribution.h"
#include "suites/samples/rate.h"
#include "suites/samples/records.h"
#include "suites/samples/ring.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

constexpr HotFunctions kHot = {.hot_60 = 0x10100, .hot_30 = 0x10200, .hot_10 = 0x10300};
constexpr uint64_t kNest = 0x10400;
constexpr uint64_t kMillisecond = 1'000'000;

struct Life : Judged<ChildRecords> {
  static constexpr uint32_t kChild = 70;
  static constexpr uint32_t kGrandchild = 71;
  static constexpr uint64_t kId = 9;
  static constexpr uint64_t kInode = 1234;
  static constexpr uint64_t kTask = halves(kChild, kChild);

  Life() : Judged("samples.records") {
    seen.child = kChild;
    seen.grandchild = kGrandchild;
    seen.event_id = kId;
    seen.hot = kHot;
    seen.maps =
        "00010000-00020000 r-xp 00000000 00:01 1234 /pmucheck\n"
        "00040000-00041000 r-xp 00000000 00:00 0 [vdso]\n";
    seen.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                       PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD;
    const std::string place = bytes_of({kTask, 0x10000, 0x10000, 0});
    add(PERF_RECORD_COMM, bytes_of({kTask}) + padded("exe"), PERF_RECORD_MISC_COMM_EXEC);
    add(PERF_RECORD_MMAP, place + padded("/pmucheck"));
    add(PERF_RECORD_MMAP2,
        place + bytes_of({0, kInode, 0, halves(PROT_EXEC, 0)}) + padded("/pmucheck"));
    add(PERF_RECORD_MMAP, bytes_of({kTask, 0x40000, 0x1000, 0}) + padded("[vdso]"));
    add(PERF_RECORD_COMM, bytes_of({kTask}) + padded("pmucheck-child"));
    add(PERF_RECORD_FORK, bytes_of({halves(kGrandchild, kChild), halves(kGrandchild, kChild), 0}));
    add(PERF_RECORD_EXIT, bytes_of({halves(kChild, 1), halves(kChild, 1), 0}));
    records[PERF_RECORD_SAMPLE] = sample_at(100) + sample_at(200);
    write_ring();
  }
  void add(uint32_t type, const std::string& body, uint16_t misc = 0) {
    records[type] += record(type, body + bytes_of({kTask, /*time*/ 0, kId, /*cpu*/ 0}), misc);
  }
  static std::string sample_at(uint64_t time, uint64_t task = kTask) {
    return sample({kHot.hot_60, task, time, kId, /*cpu*/ 0, /*period*/ kMillisecond});
  }
  void write_ring() {
    std::string ring;
    for (const auto& [type, bytes] : records) ring += bytes;
    seen.ring = ring;
  }
  void replace(uint32_t type, const std::string& bytes) {
    records[type] = bytes;
    write_ring();
  }

  std::map<uint32_t, std::string> records;
};

TEST_F(Life, NamesTheKernelsOwnMappings) {
  add(PERF_RECORD_MMAP, bytes_of({kTask, 0x40000, 0x1000, 0}) + padded("//anon"));
  write_ring();
  EXPECT_TRUE(breaks("special-mapping-named"));
}

TEST_F(Life, WithoutAnExitLacksARecord) {
  replace(PERF_RECORD_EXIT, "");
  EXPECT_TRUE(fails("samples.record-missing", "EXIT"));
}

TEST_F(Life, WithoutMmap2LacksARecordOnlyWhereThatWasAskedFor) {
  turn_to("samples.mmap2");
  EXPECT_TRUE(is_clean());
  replace(PERF_RECORD_MMAP2, "");
  EXPECT_TRUE(fails("samples.record-missing", "MMAP2"));
  turn_to("samples.records");
  EXPECT_TRUE(is_clean());
}

TEST_F(Life, OnAKernelWithoutMmap2IsSkipped) {
  turn_to("samples.mmap2");
  survey.release = "3.10.17";
  refuse(EINVAL);
  EXPECT_TRUE(skips(SkipKind::unsupported, "3.16"));
}

TEST_F(Life, WithAnothersSampleHasAWrongField) {
  replace(PERF_RECORD_SAMPLE, sample_at(100, halves(kGrandchild, kGrandchild)));
  EXPECT_TRUE(fails("samples.field-wrong", "pid is 71"));
  turn_to("samples.hw-records.cortex-a15");
  EXPECT_TRUE(fails("samples.field-wrong", "pid is 71"));
}

TEST_F(Life, WhoseTimeRunsBackwardsIsOutOfOrder) {
  replace(PERF_RECORD_SAMPLE, sample_at(200) + sample_at(100));
  EXPECT_TRUE(fails("samples.out-of-order", "100 ns"));
}

TEST_F(Life, WithARecordThatIsCutShortIsMalformed) {
  replace(PERF_RECORD_SAMPLE, sample({kHot.hot_60}));
  EXPECT_TRUE(fails("samples.malformed"));
}

TEST_F(Life, WithNoSampleInTheWorkloadIsWrongOnlyIfThereAreMany) {
  const auto astray = [](uint64_t time) { return with_field(sample_at(time), 1, uint64_t{99}); };
  replace(PERF_RECORD_SAMPLE, each_of(10, astray));
  EXPECT_TRUE(is_undecided("samples.too-few"));
  replace(PERF_RECORD_SAMPLE, each_of(20, astray));
  EXPECT_TRUE(breaks("in-workload"));
}

TEST_F(Life, MustHaveTheRightFieldsInEachSample) {
  const auto sample_with = [&](size_t word) {
    replace(PERF_RECORD_SAMPLE, with_field(sample_at(100), word, uint64_t{99}));
  };
  sample_with(4);
  EXPECT_TRUE(breaks("id"));
  sample_with(5);
  EXPECT_TRUE(breaks("cpu"));
  sample_with(6);
  EXPECT_TRUE(breaks("period"));
}

struct Faults : Judged<SmallRing> {
  static constexpr uint64_t kStart = 0x40000000;
  static constexpr uint64_t kPage = 4096;

  Faults() : Judged("samples.wrap") {
    seen.touched = {.start = kStart, .page_size = kPage, .pages = 200};
    seen.faults = 200;
    seen.ring_size = kPage;
    seen.sample_type = PERF_SAMPLE_ADDR;
    seen.ring = each_of(200, on_page);
  }
  static std::string on_page(uint64_t page) { return sample({kStart + page * kPage}); }
};

TEST_F(Faults, ThatTheProbesOwnCrowdOutAreNotTheKernelsFault) {
  const std::string loss = record(PERF_RECORD_LOST, bytes_of({0, 87}));
  seen.ring = each_of(200, [&](uint64_t page) { return page == 102 ? loss : on_page(page); });
  EXPECT_TRUE(fails("samples.unaccounted", "page 102"));
  seen.faults = 380;
  EXPECT_TRUE(is_undecided("env.probe-failed"));
}

TEST_F(Faults, OfWhichOneIsDroppedAtTheWrapAreUnaccounted) {
  seen.ring = each_of(200, [](uint64_t page) { return page == 102 ? "" : on_page(page); });
  EXPECT_TRUE(fails("samples.unaccounted", "page 102"));
}

TEST_F(Faults, ThatDoNotFitMustBeReportedLost) {
  const auto lost = [](uint64_t count) { return record(PERF_RECORD_LOST, bytes_of({0, count})); };
  turn_to("samples.lost");
  seen.ring = each_of(120, on_page) + lost(80);
  EXPECT_TRUE(is_clean());
  seen.ring = each_of(120, on_page) + lost(79);
  EXPECT_TRUE(fails("samples.unaccounted"));
}

TEST_F(Faults, ThatAllFitInAFullRingHideTheirLoss) {
  turn_to("samples.lost");
  seen.ring = each_of(200, on_page);
  EXPECT_TRUE(breaks("loss-reported"));
}

struct Pace : Judged<SamplePeriod> {
  Pace() : Judged("samples.clock") {
    seen.period = kMillisecond;
    seen.timer_resolution = 1;
    seen.sample_type = PERF_SAMPLE_TIME;
    sample_every(kMillisecond);
  }
  void sample_every(uint64_t gap) {
    seen.ring = each_of(30, [&](uint64_t index) { return sample({index * gap}); });
    seen.cpu_nanoseconds = static_cast<int64_t>(30 * gap);
  }
};

TEST_F(Pace, ThatIsAThirdOfTheAskedIsWrong) {
  for (const char* check : {"clock", "frequency", "hw-frequency.cortex-a15"}) {
    turn_to(format_text("samples.{}", check));
    sample_every(kMillisecond);
    EXPECT_TRUE(is_clean());
    sample_every(3 * kMillisecond);
    EXPECT_TRUE(fails("samples.period-wrong", "every 3000 us"));
  }
}

TEST_F(Pace, OnATimerThatOnlyTicksGetsAWarning) {
  seen.timer_resolution = 10 * kMillisecond;
  EXPECT_TRUE(finds(Status::pass, "samples.coarse-clock", "10 ms"));
}

struct Throttling : Judged<Throttle> {
  Throttling() : Judged("samples.throttle") {
    seen.sample_type = PERF_SAMPLE_IP;
    seen.ring = work + throttle_edge(PERF_RECORD_THROTTLE, {}) +
                throttle_edge(PERF_RECORD_UNTHROTTLE, {}) + work;
  }
  const std::string work = sample({kHot.hot_60}) + sample({kHot.hot_60});
};

TEST_F(Throttling, WithSamplesAndNoEndIsUnpaired) {
  seen.ring = throttle_edge(PERF_RECORD_THROTTLE, {}) + work;
  EXPECT_TRUE(fails("samples.throttle-unpaired"));
}

TEST_F(Throttling, ThatNeverEndsIsWrong) {
  seen.ring = work + throttle_edge(PERF_RECORD_THROTTLE, {});
  EXPECT_TRUE(breaks("released"));
}

struct Shares : Judged<Attribution> {
  Shares() : Judged("samples.attribution") {
    seen.hot = kHot;
    seen.nest = kNest;
    seen.sample_type = PERF_SAMPLE_IP;
    fall(480, 240, 80);
  }
  void fall(uint64_t in_hot_60, uint64_t in_hot_30, uint64_t in_hot_10) {
    seen.ring = each_of(in_hot_60, [](uint64_t) { return sample({kHot.hot_60}); }) +
                each_of(in_hot_30, [](uint64_t) { return sample({kHot.hot_30}); }) +
                each_of(in_hot_10, [](uint64_t) { return sample({kHot.hot_10}); });
  }
};

TEST_F(Shares, ThatAreSwappedAreMisattributed) {
  fall(80, 240, 480);
  EXPECT_TRUE(fails("samples.misattributed"));
}

TEST_F(Shares, OfAHandfulProveNothing) {
  fall(12, 6, 2);
  EXPECT_TRUE(is_undecided("samples.too-few"));
}

TEST_F(Shares, OfNothingAreAFault) {
  fall(0, 0, 0);
  EXPECT_TRUE(fails("samples.none", "cpu-clock"));
  turn_to("samples.hw-attribution.cortex-a15");
  EXPECT_TRUE(fails("samples.none", "cycles"));
}

TEST_F(Shares, OutsideTheWorkloadAreMisattributed) {
  seen.ring = each_of(800, [](uint64_t) { return sample({0x900}); });
  EXPECT_TRUE(breaks("in-workload"));
}

struct Chains : Judged<Callchain> {
  Chains() : Judged("samples.callchain") {
    seen.hot = kHot;
    seen.nest = kNest;
    seen.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_CALLCHAIN;
    seen.ring = each_of(32, [](uint64_t) { return chain_of(8); });
  }
  static std::string chain_of(size_t callers, const Words& beyond = {}) {
    Words fields = {kHot.hot_60, 1 + callers + beyond.size(), kHot.hot_60};
    fields.insert(fields.end(), callers, kNest + 16);
    fields.insert(fields.end(), beyond.begin(), beyond.end());
    return sample(fields);
  }
};

TEST_F(Chains, OfWhichEveryFourthIsCutShortAreWrong) {
  seen.ring = each_of(32, [](uint64_t index) { return chain_of(index % 4 == 0 ? 3 : 8); });
  EXPECT_TRUE(fails("samples.callchain-wrong", "24 of 32"));
}

TEST_F(Chains, MayWanderOnIntoTheHeap) {
  seen.ring = each_of(32, [](uint64_t) { return chain_of(8, {0xf46160b07298042c, kNest + 16}); });
  EXPECT_TRUE(is_clean());
}

}  // namespace
}  // namespace pmucheck
