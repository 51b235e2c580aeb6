#include <poll.h>

#include "suites/conformance/scenarios.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

struct Conformance : Judged<Scenarios> {
  Conformance() : Judged("conformance.software") {
    survey.release = "6.1.195";
    seen.counters = 6;
    seen.tick_microseconds = 1000;
    seen.tried = Strings{"inherit", "epoll"};
    seen.missing = Strings{"epoll"};
    seen.played = 200;
    seen.unsteady = 0;
    seen.hindered = 0;
  }

  // Steps are numbered from 0, which is the move to cpu0.
  void store(const std::string& steps, const std::string& results) {
    seen.scenario["stored"] = "migrate main 0; " + steps;
    seen.results["stored"] = results;
  }
};

struct Case {
  const char* expectation;
  std::string steps;
  std::string call;  // and what else its claim needs, in the lines before it
  int right;
  int wrong;
};

// The right values follow from perf_event_open(2).
TEST_F(Conformance, EachKindOfClaimHoldsAndBreaks) {
  const std::string child = "fork main t1; open e1 ";
  const std::string sampled =
      child + "page-faults task=t1 sampled SAMPLE_CPU wakeup O_ASYNC; map e1; touch-pages t1; ";
  const std::string named = child + "dummy task=t1 comm; map e1; rename t1; drain e1";
  const std::string times = " FORMAT_TOTAL_TIME_ENABLED FORMAT_TOTAL_TIME_RUNNING";
  const std::string drained = "5 drain_ring(E1) = 400\n5 count_records(E1, ";
  const Case cases[] = {
      {"accepted", "open e1 dummy task=main", "1 open_event(E1, MAIN, -1, NO_EVENT)", 0, EINVAL},
      {"refused", "open e1 dummy task=main inherit; map e1", "2 map_ring(E1)", EINVAL, 0},
      {"read-layout", "open e1 dummy task=main FORMAT_ID; read e1", "2 read_event(E1)", 16, 8},
      {"count", child + "tracepoint task=t1; set-filter e1 0; call-getpgid t1; read e1",
       "5 word_read(0)", 3, 5},
      {"lost-count", child + "dummy task=t1 comm FORMAT_LOST; map e1; pause e1; rename t1; read e1",
       "6 word_read(1)", 1, 0},
      {"page", child + "page-faults task=t1; map e1; touch-pages t1; spin t1; read-page e1",
       "6 count_in_page(E1)", 8, 0},
      {"time-enabled", child + "dummy task=t1 disabled" + times + "; spin t1; read e1",
       "4 word_read(1)", 0, 5},
      {"time-enabled", "open e1 dummy cpu=0" + times + "; spin main; read e1",
       "1 elapsed() = 1000\n3 elapsed() = 901000\n3 word_read(1)", 900000, 450000},
      {"time-running", child + "dummy task=t1 cpu=1" + times + "; spin t1; read e1",
       "4 word_read(2)", 0, 5},
      {"times-agree", child + "dummy task=t1" + times + "; spin t1; read e1",
       "4 word_read(1) = 900000\n4 word_read(2)", 900000, 450000},
      {"exclusive",
       child + "instructions task=t1 exclusive" + times + "; open e2 instructions task=t1" + times +
           "; spin t1; read e1; read e2",
       "5 word_read(2) = 900000\n6 word_read(1) = 900000\n6 word_read(2)", 0, 900000},
      {"times-agree",
       child +
           "instructions task=t1 FORMAT_TOTAL_TIME_RUNNING; open e2 page-faults task=t1 leader=e1 "
           "FORMAT_TOTAL_TIME_RUNNING; fill-counters t1; spin-long t1; read e1; read e2",
       "6 word_read(1) = 4000000\n7 word_read(1)", 4000000, 8000000},
      {"count",
       child + "instructions task=t1 FORMAT_TOTAL_TIME_RUNNING; fill-counters t1; spin-long t1; "
               "read e1",
       "5 word_read(1) = 4000000\n5 word_read(0)", 900000, 0},
      {"record-layout", sampled + "drain e1", "5 malformed_records()", 0, 1},
      {"samples", sampled + "drain e1", drained + "PERF_RECORD_SAMPLE, T1)", 8, 7},
      {"sample-field", sampled + "drain e1",
       drained + "PERF_RECORD_SAMPLE, T1) = 8\n5 largest_field(E1, PERF_RECORD_SAMPLE, T1, F_CPU)",
       0, 1},
      {"records", named, drained + "PERF_RECORD_COMM, T1)", 1, 2},
      {"record-field", named,
       drained + "PERF_RECORD_COMM, T1) = 1\n5 smallest_field(E1, PERF_RECORD_COMM, T1, F_SUBJECT)",
       1, 0},
      {"wakeup", sampled + "poll e1", "5 poll_event(E1, POLLIN | POLLHUP, 200)", POLLIN, 0},
      {"hang-up", sampled + "exit t1; poll e1", "6 poll_event(E1, POLLHUP, 200)", POLLHUP, 0},
      {"signal", sampled + "take-signals e1", "5 signals_from(E1, 200)", 8, 0}};
  for (const Case& one : cases) {
    SCOPED_TRACE(one.expectation);
    store(one.steps, format_text("{} = {}", one.call, one.right));
    EXPECT_TRUE(is_clean());
    store(one.steps, format_text("{} = {}", one.call, one.wrong));
    EXPECT_TRUE(breaks(one.expectation));
  }
}

TEST_F(Conformance, AKnownBugIsExcusedOnlyInItsVersions) {
  struct Bug {
    const char *expectation, *with, *without;
    std::string steps, results;
  };
  const std::string inherited = "open e1 dummy task=main cpu=0 inherit ";
  const Bug bugs[] = {
      {"late-member", "6.12.1", "6.11.1",
       "open e1 task-clock task=main; open e2 page-faults task=main leader=e1; touch-pages main; "
       "read e2",
       "4 word_read(0) = 0"},
      {"dead-after-limit", "6.17.1", "6.12.1",
       "fork main t1; open e1 watchpoint task=t1 sampled; refresh e1 2; write-watched t1; enable "
       "e1; write-watched t1; read e1",
       "7 word_read(0) = 2"},
      {"statistics-swapped", "6.1.1", nullptr,
       inherited + "inherit_stat; open e2 task-clock task=main inherit; fork main t1; read e1",
       "4 word_read(0) = 9"},
      {"lost-of-child", "5.10.223", nullptr,
       inherited +
           "comm FORMAT_GROUP FORMAT_LOST; map e1; fork main t1; pause e1; rename t1; read e1",
       "6 word_read(2) = 0"},
      {"cgroup-time-jumps", "6.12.1", nullptr,
       "enter-cgroup main outer; open e1 dummy cgroup=outer cpu=0 FORMAT_TOTAL_TIME_ENABLED; read "
       "e1",
       "3 elapsed() = 1000\n3 word_read(1) = 900000000"},
      {"mixed-group-not-inherited", "5.10.223", "6.1.1",
       inherited + "; open e2 instructions task=main cpu=0 leader=e1 inherit; fork main t1",
       "3 start_process(T1) = 22"},
      {"child-not-software", "5.10.223", "6.1.1",
       "fork main t1; open e1 page-faults task=t1 inherit exclusive; fork t1 t2; touch-pages t2; "
       "read e1",
       "5 word_read(0) = 0"},
      {"orphan-size-stale", "6.1.184", "6.1.185",
       "open e1 dummy task=main; open e2 dummy task=main leader=e1 FORMAT_GROUP; close e1; read e2",
       "4 read_event(E2) = 24"},
      {"move-resets-state", "6.1.195", nullptr,
       "open e1 page-faults task=main; disable e1; open e2 instructions task=main leader=e1; read "
       "e2",
       "4 word_read(0) = 700"},
      {"cgroup-stays-off", "6.12.1", nullptr,
       "open e1 page-faults cgroup=outer cpu=0; disable e1; enter-cgroup main outer; enable e1; "
       "touch-pages main; read e1",
       "6 word_read(0) = 0"},
      {"running-cgroup-missed", "5.10.223", "6.1.1",
       "enter-cgroup main outer; open e1 page-faults cgroup=outer cpu=0; touch-pages main; read e1",
       "4 word_read(0) = 0"},
      {"first-hit-repeated", "5.10.1", "6.13.1",
       "open e1 tracepoint task=main sampled; map e1; call-getpgid main; drain e1",
       "4 count_records(E1, PERF_RECORD_SAMPLE, MAIN) = 7"},
      {"never-normal-data", "6.1.133", "6.1.134",
       "open e1 page-faults task=main sampled wakeup POLLRDNORM; map e1; touch-pages main; poll e1",
       "4 poll_event(E1, POLLRDNORM, 200) = 0"},
      {"waiting-page-stale", "5.10.1", "5.15.1",
       "fork main t1; open e1 instructions task=t1; map e1; spin t1; spin t1; read-page e1",
       "6 time_enabled_in_page(E1) = 0"},
      {"build-id-spreads", "6.1.192", "6.1.193",
       "open e1 dummy task=main mmap mmap2 build_id; open e2 dummy task=main mmap mmap2; map e2; "
       "map-file main; drain e2",
       "5 count_records(E2, PERF_RECORD_MMAP2, MAIN) = 1\n5 largest_field(E2, PERF_RECORD_MMAP2, "
       "MAIN, F_HAS_BUILD_ID) = 1"},
      {"loss-renames-stream", "6.1.1", nullptr,
       "open e1 dummy task=main; open e2 dummy task=main cpu=0 inherit comm SAMPLE_STREAM_ID; "
       "map e2; fork main t1; pause e2; rename t1; resume e2; rename t1; drain e2",
       "9 count_records(E2, PERF_RECORD_COMM, T1) = 1\n9 largest_field(E2, PERF_RECORD_COMM, T1, "
       "F_STREAM_ID) = 1"},
      {"sample-data-shared", "6.12.1", "6.1.1",
       "open e1 page-faults task=main sampled; map e1; open e2 page-faults task=main sampled; "
       "drain e1",
       "4 malformed_records() = 1"}};
  for (const Bug& bug : bugs) {
    SCOPED_TRACE(bug.expectation);
    survey.release = bug.with;
    store(bug.steps, bug.results);
    EXPECT_TRUE(breaks(bug.expectation, Weight::known_bug));
    if (!bug.without) continue;
    survey.release = bug.without;
    store(bug.steps, bug.results);
    EXPECT_TRUE(breaks(bug.expectation));
  }
}

TEST_F(Conformance, OfTwoSuspectsTheBugOfThisVersionExcuses) {
  // These steps also meet late-member, which came with Linux 6.12.
  store(
      "open e1 tracepoint task=main cpu=0 inherit comm; map e1; open e2 dummy task=main cpu=0 "
      "leader=e1 "
      "inherit FORMAT_GROUP FORMAT_LOST; fork main t1; pause e1; exit t1; read e2; disable e2; "
      "enable e2",
      "7 word_read(2) = 0");
  EXPECT_TRUE(warns("conformance.count-wrong"));
  EXPECT_EQ(judge().findings.at(0).expectation, "late-member");
}

TEST_F(Conformance, AKnownBugExcusesOnlyItsOwnSymptoms) {
  survey.release = "6.12.1";
  store(
      "open e1 dummy task=main inherit inherit_stat; open e2 dummy task=main inherit; fork main "
      "t1; read e1",
      "4 read_event(E1) = 4");
  EXPECT_TRUE(breaks("read-layout"));
}

TEST_F(Conformance, AWaitingEventNeedNotGetAFreedCounterAtOnce) {
  const std::string rest = "open e2 cycles task=main; disable e1; spin main; read e2";
  store("open e1 instructions task=main exclusive; " + rest, "5 word_read(0) = 0");
  EXPECT_TRUE(is_clean());
  store("open e1 instructions task=main; " + rest, "5 word_read(0) = 0");
  EXPECT_TRUE(fails("conformance.count-wrong"));
}

TEST_F(Conformance, AFindingSaysWhatWasDoneExpectedAndSeen) {
  store("open e1 dummy task=main; read e1", "2 word_read(0) = 4");
  EXPECT_TRUE(fails("conformance.count-wrong",
                    "the count of e1 is 4, but should be 0. The steps: main moves to cpu0; open e1 "
                    "(dummy of main); read e1"));
  EXPECT_TRUE(each_fails(
      words("conformance.tracepoints conformance.hardware.cortex-a15 conformance.watchpoints "
            "conformance.cgroups conformance.hardware-cgroups.cortex-a15 conformance.uprobes "
            "conformance.kprobes"),
      "conformance.count-wrong"));
  survey.release = "4.19.1";
  EXPECT_TRUE(warns("conformance.differs"));
}

TEST_F(Conformance, ScenariosThatCannotBePlayedAreNoPass) {
  seen.hindered = 100;
  seen.obstacle = "cannot fork: Resource temporarily unavailable";
  EXPECT_TRUE(is_undecided("env.probe-failed", "cannot fork"));
}

}  // namespace
}  // namespace pmucheck
