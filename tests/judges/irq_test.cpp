#include "dts-checks/input.h"
#include "suites/irq/delivery.h"
#include "suites/irq/every_counter.h"
#include "suites/irq/find_irq.h"
#include "suites/irq/traffic.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

// 40 overflows on cpu0, which gave so many samples, and so many interrupts on each CPU.
void overflow(Delivery::Seen& seen, uint64_t samples, int on_cpu0, int on_cpu1 = 0) {
  constexpr std::string_view kTable = "  CPU0 CPU1\n 24: {} {} GIC-0 126 Level arm-pmu\n";
  seen.count = 40'500'000;
  seen.sample_type = PERF_SAMPLE_CPU;
  seen.ring = each_of(samples, [](uint64_t) { return sample({0}); });
  seen.interrupts_before = format_text(kTable, 0, 0);
  seen.interrupts_after = format_text(kTable, on_cpu0, on_cpu1);
}

struct Overflows : Judged<Delivery> {
  Overflows() : Judged("irq.delivery.cpu0") { overflow(seen, 40, 40); }
};

TEST_F(Overflows, BehindACombinerDoNotGetTheTreeReordered) {
  overflow(seen, 0, 0, 100'000);
  EXPECT_TRUE(fails("irq.wrong-cpu", "Order the interrupts"));
  survey.tree = combiner_tree();
  EXPECT_TRUE(fails("irq.wrong-cpu", "Leave the tree as it is"));
}

TEST_F(Overflows, WithoutInterruptsAreNotDelivered) {
  overflow(seen, 0, 0);
  EXPECT_TRUE(fails("irq.not-delivered", "40 overflows of cycles"));
  turn_to("irq.event-counter.cortex-a15");
  EXPECT_TRUE(fails("irq.not-delivered", "of instructions"));
  EXPECT_TRUE(each_fails({"hotplug.interrupts.cpu0"}, "hotplug.interrupts-lost", "c09adab01e4a"));
}

TEST_F(Overflows, WithInterruptsButNoSamplesDoNotGetAnotherIrq) {
  overflow(seen, 0, 40);
  EXPECT_TRUE(fails("irq.miscounted", "Leave the IRQ as it is"));
}

TEST_F(Overflows, ThatASecondEventGetsDoNotGetAnotherIrq) {
  overflow(seen, 0, 0);
  seen.samples_of_second_event = 3;
  EXPECT_TRUE(fails("irq.not-delivered", "--find-irq"));
  seen.samples_of_second_event = 40;
  EXPECT_TRUE(fails("irq.not-delivered", "Leave the IRQ"));
}

TEST_F(Overflows, OfAnA9MayBeLostOnlyByAnEventCounter) {
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: 0xc09\n");
  overflow(seen, 0, 0);
  EXPECT_TRUE(fails("irq.not-delivered"));
  turn_to("irq.event-counter.cortex-a9");
  EXPECT_TRUE(warns("irq.not-delivered", "erratum 751469"));
}

TEST_F(Overflows, AreNotLookedForInTheRowOfVirtualPmis) {
  make_intel(survey);
  seen.interrupts_before = " CPU0 CPU1\nPMI: 0 0 Performance\nVPMI: 0 0 Guest\n";
  seen.interrupts_after = " CPU0 CPU1\nPMI: 40 0 Performance\nVPMI: 900 0 Guest\n";
  EXPECT_TRUE(is_clean());
}

TEST_F(Overflows, WithoutInterruptsPointToTheApicOnX86) {
  make_intel(survey);
  overflow(seen, 0, 0);
  EXPECT_TRUE(fails("irq.not-delivered", "local APIC"));
}

TEST_F(Overflows, ThatStormElsewhereReachTheWrongCpu) {
  overflow(seen, 0, 0, 100'000);
  EXPECT_TRUE(fails("irq.wrong-cpu", "on cpu1"));
}

TEST_F(Overflows, OnALineThatTheKernelDisabledAreSpurious) {
  overflow(seen, 0, 100'000);
  seen.log = "[ 9.1] Disabling IRQ #24\n[ 9.2] Disabling IRQ #240\n";
  EXPECT_TRUE(fails("irq.spurious", "Disabling IRQ #24 "));
}

TEST_F(Overflows, ThatCannotBeAskedForHaveNoLine) {
  refuse(EOPNOTSUPP);
  EXPECT_TRUE(fails("irq.no-line"));
}

TEST_F(Overflows, OfWhichHalfAreLostAreMiscounted) {
  overflow(seen, 20, 20);
  EXPECT_TRUE(fails("irq.miscounted"));
}

TEST_F(Overflows, ThatAllArriveAtALongerPeriodWereOnlyLate) {
  seen.longer_period = 5'000'000;
  seen.count = 202'500'000;
  EXPECT_TRUE(is_clean());
}

TEST_F(Overflows, AreStoredForOnlyTheCpusThatTookAny) {
  std::string heading;
  std::string zeros;
  for (int cpu = 1; cpu < 512; ++cpu) {
    heading += format_text(" CPU{}", cpu);
    zeros += " 0";
  }
  const auto table = [&](int count) {
    return Fact::of(
        format_text("CPU0{0}\n24: {1}{2} arm-pmu\n25: 0{2} arm-pmu\n", heading, count, zeros));
  };
  keep_traffic(seen, table(0), table(40), "arm-pmu", 0);
  EXPECT_EQ(seen.interrupts_after(), " CPU0\n24: 40 arm-pmu\n");
  EXPECT_TRUE(is_clean());
}

TEST_F(Overflows, ThatAreThrottledAreNoFault) {
  overflow(seen, 5, 5);
  seen.ring = seen.ring() + throttle_edge(PERF_RECORD_THROTTLE, {0});
  EXPECT_TRUE(finds(Status::pass, "irq.throttled"));
}

TEST_F(Overflows, ThatProcInterruptsDoesNotCountGetAWarning) {
  overflow(seen, 40, 2);
  EXPECT_TRUE(breaks("interrupts-listed", Weight::warning));
}

TEST_F(Overflows, OfAnEarlierAttemptAreKeptAndJudged) {
  Recorded<Delivery::Seen> first;
  overflow(first, 20, 20);
  seen.take_over(first.evidence, ProbeNotes::earlier_attempt(1));
  const Result result = judge();
  EXPECT_EQ(result.status, Status::pass);
  EXPECT_TRUE(std::any_of(
      result.expectations.begin(), result.expectations.end(),
      [](const Judgement& one) { return one.attempt == 1 && one.id == "samples" && !one.holds; }));
  first.log = "[ 9.1] Disabling IRQ #24\n";
  seen.take_over(first.evidence, ProbeNotes::earlier_attempt(1));
  EXPECT_TRUE(fails("irq.spurious", "in attempt 1"));
}

struct MaskedCode : JudgeTest {
  MaskedCode() : JudgeTest("irq.masked-code") {
    make_armv8(survey, "0xd0c");
    survey.log = "enabled with armv8_pmuv3 PMU driver, 7 counters available, using NMIs\n";
  }
};

TEST_F(MaskedCode, IsNotAdvisedToMakeAPartitionedPpiAnNmi) {
  std::string blob =
      dt::with_property(virt_tree(7), "/intc", "compatible", std::string("arm,gic-v3") + '\0');
  const auto cells = [&](const char* path, const char* name, const Cells& value) {
    blob = dt::with_property(blob, path, name, dt::encode_cells(value));
  };
  cells("/intc", "#interrupt-cells", {4});
  cells("/cpus/cpu@0", "phandle", {2});
  cells("/intc/ppi-partitions", "#size-cells", {0});
  cells("/intc/ppi-partitions/first", "affinity", {2});
  cells("/intc/ppi-partitions/first", "phandle", {3});
  cells("/pmu", "interrupts", {dt::kPpi, 7, dt::kLevelLow, 3});
  survey.tree = blob;
  survey.log = "enabled with armv8_pmuv3 PMU driver, 7 counters available\n";
  EXPECT_TRUE(finds(Status::pass, "irq.masked-code-unsampled", "partitioned"));
}

TEST_F(MaskedCode, WithoutNmisGetsANote) {
  survey.log = "enabled with armv8_pmuv3 PMU driver, 7 counters available\n";
  EXPECT_TRUE(finds(Status::pass, "irq.masked-code-unsampled", "PSEUDO_NMI"));
  survey.log = Fact::failed(EPERM);
  EXPECT_TRUE(skips(SkipKind::not_applicable));
}

// The search runs only after a fault, so it has no healthy evidence.
struct Search : Judged<FindIrq> {
  Search() : Judged("irq.find-line") { survey.tree = virt_tree(6); }
  void SetUp() override {
    Recorded<Delivery::Seen> delivery;
    overflow(delivery, 0, 0);
    ASSERT_TRUE(skips(SkipKind::not_applicable, "did not fail"));
    after("irq.delivery.cpu0", delivery.evidence);
  }
  void pending_in_each_round(const std::vector<Numbers>& rounds) {
    for (size_t round = 0; round < rounds.size(); ++round)
      seen.pending_ids[format_text("0/{}", round)] = rounds[round];
  }
};

TEST_F(Search, FindsAnSpiAmongOtherDevicesLines) {
  pending_in_each_round({{40, 100}, {100, 77}, {}, {100}});
  EXPECT_TRUE(fails("irq.line-found", "SPI 68"));
}

TEST_F(Search, GivesItsFixAsEdits) {
  pending_in_each_round({{23}, {23}});
  const Fix fix = judge().findings.at(0).fix;
  ASSERT_EQ(fix.edits.size(), 1U);
  EXPECT_EQ(fix.edits[0].cells, std::vector<Cells>(1, {1, 7, 0x304}));
  EXPECT_EQ(fix.text, "&{/pmu} { interrupts = <1 7 0x304> /* GIC_PPI 7 */; };");
}

TEST_F(Search, CannotChooseBetweenTwoLinesThatAlwaysCome) {
  pending_in_each_round({{40, 100}, {40, 100}, {40, 100}});
  EXPECT_TRUE(is_undecided("irq.line-not-found", "SPI 8, SPI 68"));
}

struct ThreeCounters : Judged<EveryCounter> {
  ThreeCounters() : Judged("irq.every-counter.cortex-a15") {
    seen.sample_type = PERF_SAMPLE_ID;
    seen.ids = Numbers{8, 9};
    seen.counts = Numbers(3, 12'500'000);
    seen.ring = each_of(36, [](uint64_t index) { return sample({7 + index % 3}); });
  }
};

TEST_F(ThreeCounters, OfWhichOnlyTheFixedOneInterruptsFail) {
  seen.ring = each_of(12, [](uint64_t) { return sample({7}); });
  EXPECT_TRUE(fails("irq.counter-silent", "member 2 of a group of 3 overflowed 12 times"));
}

TEST_F(ThreeCounters, OfWhichOneLosesMostSamplesFail) {
  seen.ring = each_of(24, [](uint64_t index) { return sample({7 + index % 2}); }) + sample({9});
  EXPECT_TRUE(breaks("as-many-as-the-others"));
}

}  // namespace
}  // namespace pmucheck
