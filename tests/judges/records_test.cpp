#include <sys/mman.h>

#include "suites/records/fields.h"
#include "suites/records/mappings.h"
#include "suites/records/periods.h"
#include "suites/records/switches.h"
#include "suites/records/tasks.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

struct Lineage : Judged<TaskRecords> {
  static constexpr uint32_t kProbe = 10, kChild = 20, kThread = 21, kGrandchild = 30;

  Lineage() : Judged("records.tasks") {
    seen.ids = {kProbe, kChild, kThread, kGrandchild};
    seen.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
    rename(kChild, "pmucheck-parent");
    add(PERF_RECORD_FORK, halves(kChild, kChild), halves(kThread, kChild), kChild);
    rename(kThread, "pmucheck-thread");
    add(PERF_RECORD_FORK, halves(kGrandchild, kChild), halves(kGrandchild, kThread), kThread);
    add(PERF_RECORD_EXIT, halves(kGrandchild, kChild), halves(kGrandchild, kChild), kGrandchild);
    add(PERF_RECORD_EXIT, halves(kChild, kProbe), halves(kThread, kProbe), kThread);
    before_last_exit = seen.ring();
    add(PERF_RECORD_EXIT, halves(kChild, kProbe), halves(kChild, kProbe), kChild);
  }
  void rename(uint32_t tid, const char* name) {
    const Words sample_id = {halves(kChild, tid), ++time};
    seen.ring = seen.ring.text() + record(PERF_RECORD_COMM, bytes_of({halves(kChild, tid)}) +
                                                                padded(name) + bytes_of(sample_id));
  }
  void add(uint32_t type, uint64_t pids, uint64_t tids, uint32_t doer) {
    ++time;
    seen.ring =
        seen.ring.text() + record(type, bytes_of({pids, tids, time, halves(kChild, doer), time}));
  }

  uint64_t time = 0;
  std::string before_last_exit;
};

TEST_F(Lineage, WithAnExitTwiceIsWrong) {
  add(PERF_RECORD_EXIT, halves(kChild, kProbe), halves(kChild, kProbe), kChild);
  EXPECT_TRUE(each_fails({"records.tasks", "records.tasks-cpu-wide"}, "records.task-wrong",
                         "repeated EXIT records is 1"));
}

TEST_F(Lineage, OfStrangersOnTheCpuIsPassedOver) {
  turn_to("records.tasks-cpu-wide");
  add(PERF_RECORD_EXIT, halves(99, 1), halves(99, 1), 99);
  EXPECT_TRUE(is_clean());
  seen.ring = seen.ring() + record(PERF_RECORD_LOST, bytes_of({1, 5, 0, 0}));
  EXPECT_TRUE(is_undecided("samples.too-few", "filled the ring"));
}

TEST_F(Lineage, WithItsOwnParentFailsOnlyWhereLinuxHasTheFix) {
  seen.ring = before_last_exit;
  add(PERF_RECORD_EXIT, halves(kChild, kChild), halves(kChild, kChild), kChild);
  for (const char* release : {"6.12.0", "5.7.0", "5.6.9"}) {
    survey.release = release;
    EXPECT_TRUE(fails("records.exit-parent", "f3bed55e8509")) << release;
  }
  for (const char* release : {"5.6.8", "3.10.17"}) {
    survey.release = release;
    EXPECT_TRUE(warns("records.exit-parent", "fixed in Linux 5.7")) << release;
  }
}

TEST_F(Lineage, MustHaveEachFieldRight) {
  // The ring opens with a COMM record of six words, and then a FORK.
  constexpr size_t kFork = 6;
  const std::string ring = seen.ring();
  seen.ring = before_last_exit;
  EXPECT_TRUE(breaks("one-record-each"));
  seen.ring =
      ring.substr(8 * kFork, 8 * kFork) + ring.substr(0, 8 * kFork) + ring.substr(16 * kFork);
  EXPECT_TRUE(breaks("order"));
  seen.ring = with_field(ring, 0, uint16_t{PERF_RECORD_MISC_COMM_EXEC}, kMisc);
  EXPECT_TRUE(breaks("exec-flag"));
  seen.ring = with_field(ring, 1, kProbe);
  EXPECT_TRUE(breaks("task"));
  seen.ring = with_field(ring, 2, 'X');
  EXPECT_TRUE(breaks("name"));
  seen.ring = with_field(ring, 4, kProbe, kSecondHalf);
  EXPECT_TRUE(breaks("sample-id"));
  seen.ring = with_field(ring, kFork + 1, kProbe, kSecondHalf);
  EXPECT_TRUE(breaks("fork-parent"));
  seen.ring = with_field(ring, kFork + 3, uint64_t{99});
  EXPECT_TRUE(breaks("time"));
}

struct Mapped : Judged<MappingRecords> {
  static constexpr uint64_t kAddress = 0x40000, kLength = 0x2000, kOffset = 0x3000, kId = 7;
  static constexpr uint64_t kTask = halves(20, 21);
  static constexpr uint32_t kCode = PROT_READ | PROT_EXEC;

  Mapped() : Judged("records.mappings") {
    seen.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_ID;
    seen.made = {{kAddress, kLength, kOffset, kCode, MAP_PRIVATE, kId}};
    seen.pid = 20;
    seen.tid = 21;
    seen.file = "pmucheck";
    seen.inode = {8, 1, 1234};
    tell(PERF_RECORD_MMAP, {kTask, kAddress, kLength, kOffset});
  }
  void tell(uint32_t type, const Words& fields) {
    seen.ring = record(type, bytes_of(fields) + padded("/bin/pmucheck") + bytes_of({kTask, kId}),
                       PERF_RECORD_MISC_USER);
  }
};

TEST_F(Mapped, AtAnOffsetInPagesIsWrong) {
  tell(PERF_RECORD_MMAP, {kTask, kAddress, kLength, 3});
  EXPECT_TRUE(each_fails({"records.mappings", "records.mappings-cpu-wide"}, "records.mapping-wrong",
                         "file offset"));
}

TEST_F(Mapped, WithoutItsProtectionIsWrong) {
  turn_to("records.mmap2");
  Words fields = {kTask,        kAddress, kLength, kOffset,
                  halves(8, 1), 1234,     0,       halves(kCode, MAP_PRIVATE)};
  tell(PERF_RECORD_MMAP2, fields);
  EXPECT_TRUE(is_clean());
  fields.back() = 0;
  tell(PERF_RECORD_MMAP2, fields);
  EXPECT_TRUE(fails("records.mmap2-wrong", "protection"));
}

TEST_F(Mapped, ThatIsRefusedIsExcusedOnlyOnAnOldKernel) {
  turn_to("records.mmap2");
  refuse(EINVAL);
  EXPECT_TRUE(fails("env.event-refused", "since 3.16"));
  survey.release = "3.10.17";
  EXPECT_TRUE(skips(SkipKind::unsupported, "came with Linux 3.16"));
}

TEST_F(Mapped, MustHaveEachFieldRight) {
  const std::string ring = seen.ring();
  seen.ring = ring + ring;
  EXPECT_TRUE(breaks("one-record"));
  seen.ring = with_field(ring, 0, uint16_t{PERF_RECORD_MISC_KERNEL}, kMisc);
  EXPECT_TRUE(breaks("mode"));
  seen.ring =
      with_field(ring, 0, uint16_t{PERF_RECORD_MISC_USER | PERF_RECORD_MISC_MMAP_DATA}, kMisc);
  EXPECT_TRUE(breaks("data-flag"));
  tell(PERF_RECORD_MMAP, {halves(1, 21), kAddress, kLength, kOffset});
  EXPECT_TRUE(breaks("pid"));
  tell(PERF_RECORD_MMAP, {halves(20, 20), kAddress, kLength, kOffset});
  EXPECT_TRUE(breaks("tid"));
  tell(PERF_RECORD_MMAP, {kTask, kAddress, 2, kOffset});
  EXPECT_TRUE(breaks("length"));
  seen.file = "another";
  EXPECT_TRUE(breaks("name"));
  seen.made = {{kAddress, kLength, kOffset, kCode, MAP_PRIVATE, kId + 1}};
  EXPECT_TRUE(breaks("event-id"));
  turn_to("records.mmap2");
  tell(PERF_RECORD_MMAP2,
       {kTask, kAddress, kLength, kOffset, halves(8, 1), 99, 0, halves(kCode, MAP_PRIVATE)});
  EXPECT_TRUE(breaks("inode"));
  seen.made = {{kAddress, kLength, 0, kCode, MAP_PRIVATE, kId}};
  tell(PERF_RECORD_MMAP2, {kTask, kAddress, kLength, 0, 0, 0, 0, 0});
  EXPECT_TRUE(breaks("anonymous-protection"));
}

struct KnownFaults : Judged<FieldsOnEachCpu> {
  static constexpr uint64_t kCode = 0x10000, kId = 7;

  KnownFaults() : Judged("records.fields") {
    seen.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR |
                       PERF_SAMPLE_ID | PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU |
                       PERF_SAMPLE_PERIOD;
    seen.faults = {{0x1000, 20, 0, 1'000'000, 1'010'000}, {0x2000, 20, 1, 2'000'000, 2'010'000}};
    seen.instruction = kCode;
    seen.pid = 20;
    seen.event_id = kId;
    tell(1'005'000, 2'005'000, 1);
  }
  void tell(uint64_t first_time, uint64_t second_time, uint64_t second_cpu) {
    seen.ring = sample({kCode, halves(20, 20), first_time, 0x1000, kId, kId, 0, 1}) +
                sample({kCode, halves(20, 20), second_time, 0x2000, kId, kId, second_cpu, 1});
  }
};

TEST_F(KnownFaults, AllOnTheFirstCpuAreWrong) {
  tell(1'005'000, 2'005'000, 0);
  EXPECT_TRUE(each_fails({"records.fields", "records.inherited"}, "records.field-wrong",
                         "cpu is 0, not 1"));
}

TEST_F(KnownFaults, MayHaveAnyOriginOfTimeUnlessTheClockIsNamed) {
  tell(5'000, 1'005'000, 1);
  turn_to("records.times");
  EXPECT_TRUE(is_clean());
  EXPECT_TRUE(each_fails({"records.clockid"}, "records.time-wrong", "a sample's time"));
  tell(5, 1'005, 1);
  EXPECT_TRUE(each_fails({"records.times"}, "records.time-wrong", "between two samples"));
}

TEST_F(KnownFaults, MustHaveEachFieldRight) {
  const std::string ring = seen.ring();
  seen.ring = ring + throttle_edge(PERF_RECORD_THROTTLE, {0, 0, 0, 0, 0});
  EXPECT_TRUE(breaks("only-samples"));
  seen.ring = with_field(ring, 0, uint16_t{PERF_RECORD_MISC_KERNEL}, kMisc);
  EXPECT_TRUE(breaks("mode"));
  const std::pair<size_t, const char*> words[] = {{1, "ip"},      {2, "pid"}, {2, "tid"},
                                                  {4, "address"}, {5, "id"},  {6, "stream-id"},
                                                  {8, "period"}};
  for (const auto& [word, expectation] : words) {
    seen.ring = with_field(ring, word, uint64_t{99});
    EXPECT_TRUE(breaks(expectation));
  }
  seen.sample_type = seen.sample_type() | PERF_SAMPLE_IDENTIFIER;
  seen.ring = sample({99, kCode, halves(20, 20), 1'005'000, 0x1000, kId, kId, 0, 1});
  EXPECT_TRUE(breaks("identifier"));
}

struct Handovers : Judged<SwitchRecords> {
  static constexpr uint16_t kOut = PERF_RECORD_MISC_SWITCH_OUT;
  static constexpr uint16_t kPreempted = kOut | PERF_RECORD_MISC_SWITCH_OUT_PREEMPT;

  Handovers() : Judged("records.switches") {
    seen.sample_type = PERF_SAMPLE_TID;
    seen.switches = {2, 2};
    seen.was_preempted = true;
    seen.pid = 20;
    seen.child = 30;
    tell({kOut, 0, kPreempted, 0});
  }
  void tell(const std::vector<uint16_t>& marks) {
    seen.ring = each_of(marks.size(), [&](uint64_t at) {
      return record(PERF_RECORD_SWITCH, bytes_of({halves(20, 20)}), marks[at]);
    });
  }
};

TEST_F(Handovers, NeedTheirDirectionAndReason) {
  tell({0, kOut, 0, kPreempted});
  EXPECT_TRUE(fails("records.switch-wrong", "direction"));
  tell({kOut, 0, kOut, 0});
  EXPECT_TRUE(fails("records.switch-wrong", "preemptions"));
  survey.release = "4.16.0";
  EXPECT_TRUE(is_clean());
}

TEST_F(Handovers, OfACpuNameTheOtherTask) {
  turn_to("records.switches-cpu-wide");
  const auto pass = [](uint32_t from, uint32_t to, uint32_t named, uint16_t mark) {
    return record(PERF_RECORD_SWITCH_CPU_WIDE, bytes_of({halves(named, named), halves(from, from)}),
                  mark) +
           record(PERF_RECORD_SWITCH_CPU_WIDE, bytes_of({halves(from, from), halves(to, to)}));
  };
  const std::string rest =
      pass(30, 20, 20, kOut) + pass(20, 30, 30, kPreempted) + pass(30, 20, 20, kOut);
  seen.ring = pass(20, 30, 30, kOut) + rest;
  EXPECT_TRUE(is_clean());
  // As recorded in a Firecracker guest: task 348 runs in between, and has no records.
  seen.ring =
      record(PERF_RECORD_SWITCH_CPU_WIDE, bytes_of({halves(1, 348), halves(20, 20)}), kOut) +
      record(PERF_RECORD_SWITCH_CPU_WIDE, bytes_of({halves(1, 348), halves(20, 20)})) +
      pass(20, 30, 30, kPreempted) + pass(30, 20, 20, kOut);
  EXPECT_TRUE(is_clean());
  seen.ring = pass(20, 30, 20, kOut) + rest;
  EXPECT_TRUE(fails("records.switch-wrong", "next tid"));
}

TEST_F(Handovers, MustBeTheTasksOwnAndAllThere) {
  seen.ring = with_field(seen.ring(), 1, halves(21, 21));
  EXPECT_TRUE(breaks("tid"));
  tell({kPreempted, 0});
  EXPECT_TRUE(breaks("switches-out"));
  tell({kOut, 0, kPreempted});
  EXPECT_TRUE(breaks("switches-in"));
  turn_to("records.switches-cpu-wide");
  seen.ring = "";
  EXPECT_TRUE(breaks("child-named"));
}

struct Claims : Judged<ClaimedPeriods> {
  Claims() : Judged("records.period") {
    seen.sample_type = PERF_SAMPLE_PERIOD | PERF_SAMPLE_READ;
    seen.frequency = 2000;
    claim(500'000);
  }
  void claim(uint64_t period) {
    seen.ring = each_of(8, [&](uint64_t at) { return sample({period, at * 500'000}); });
  }
};

TEST_F(Claims, OfOneAreWrong) {
  turn_to("records.period-pmu.cortex-a15");
  EXPECT_TRUE(is_clean());
  claim(1);
  EXPECT_TRUE(
      each_fails({"records.period", "records.period-task-clock", "records.period-pmu.cortex-a15"},
                 "records.period-wrong"));
}

}  // namespace
}  // namespace pmucheck
