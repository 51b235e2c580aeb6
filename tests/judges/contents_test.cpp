#include "suites/samples/chains.h"
#include "suites/samples/group.h"
#include "suites/samples/registers.h"
#include "suites/samples/ring.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

constexpr uint64_t kMarked = 0x10000, kInLoop = kMarked + 0x48, kSp = 0xbe000000, kMark = 0x5a00;
constexpr uint64_t kInKernel = 0xc0100000;

// Register 4 is marked, 13 is the stack pointer and 15 the program counter.
void mark_loop(SeenMarkedLoop& seen) {
  seen.loop = {.start = 0x40, .end = 0x60, .marked = 1 << 4, .mark = kMark, .sp = 13, .pc = 15};
  seen.function = kMarked;
  seen.stack_pointer = kSp;
}

struct State : Judged<SampledState> {
  State() : Judged("samples.registers") {
    mark_loop(seen);
    seen.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    seen.register_mask = 1 << 4 | 1 << 13 | 1 << 15;
    carry(kMark + 4, kInLoop, 128);
  }
  void carry(uint64_t fourth, uint64_t pc, uint64_t valid_bytes) {
    Words fields = {kInLoop, PERF_SAMPLE_REGS_ABI_32, fourth, kSp, pc, 128};
    for (uint32_t word = 0; word < 32; word += 2)
      fields.push_back(halves(kMark + 64 + word, kMark + 65 + word));
    fields.push_back(valid_bytes);
    seen.ring = each_of(8, [&](uint64_t) { return sample(fields); });
  }
};

TEST_F(State, WithAnotherRegistersValueIsWrong) {
  carry(kMark + 5, kInLoop, 128);
  EXPECT_TRUE(each_fails({"samples.registers", "samples.registers-interrupted",
                          "samples.registers-pmu.cortex-a15", "tracepoints.registers"},
                         "samples.registers-wrong", "register 4"));
}

TEST_F(State, WithoutValidBytesHasNoStack) {
  carry(kMark + 4, kInLoop, 0);
  EXPECT_TRUE(fails("samples.stack-wrong", "no valid bytes"));
}

TEST_F(State, OfACompatTaskNeedsItsProgramCounter) {
  make_compat(survey);
  carry(kMark + 4, 0, 128);
  EXPECT_TRUE(fails("samples.compat-pc-wrong", "8dfe804a4031"));
}

TEST_F(State, MustHaveEachPartRight) {
  carry(kMark + 4, kInLoop + 4, 128);
  EXPECT_TRUE(breaks("pc"));
  carry(kMark + 4, kInLoop, 64);
  EXPECT_TRUE(breaks("stack-size"));
  seen.ring = with_field(seen.ring(), 2, uint64_t{PERF_SAMPLE_REGS_ABI_64});
  EXPECT_TRUE(breaks("abi"));
  seen.ring = with_field(seen.ring(), 7, uint64_t{0});
  EXPECT_TRUE(breaks("stack-content"));
}

std::string chains_of(const Words& chain, uint64_t ip = kInKernel) {
  return each_of(8, [&](uint64_t) {
    return record(PERF_RECORD_SAMPLE, bytes_of({ip, chain.size()}) + bytes_of(chain),
                  PERF_RECORD_MISC_KERNEL);
  });
}

struct FromKernel : Judged<KernelChains> {
  FromKernel() : Judged("samples.kernel-chain") {
    mark_loop(seen);
    seen.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_CALLCHAIN;
    seen.ring =
        chains_of({PERF_CONTEXT_KERNEL, kInKernel, kInKernel + 0x800, PERF_CONTEXT_USER, kInLoop});
  }
};

TEST_F(FromKernel, WithoutACallerAreExcusedOnlyForATracepointOnArm) {
  seen.ring = chains_of({PERF_CONTEXT_KERNEL, kInKernel, PERF_CONTEXT_USER, kInLoop});
  EXPECT_TRUE(each_fails({"samples.kernel-chain", "samples.kernel-chain-pmu.cortex-a15"},
                         "samples.kernel-chain-wrong", "have a caller"));
  turn_to("tracepoints.kernel-chain");
  EXPECT_TRUE(finds(Status::pass, "samples.tracepoint-unwinding"));
  make_intel(survey);
  survey.kconfig = "CONFIG_CC_OPTIMIZE_FOR_PERFORMANCE=y\n";
  EXPECT_TRUE(fails("samples.tracepoint-chain-wrong", "have a caller"));
}

TEST_F(FromKernel, MayHaveAnythingBeyondTheUsersCall) {
  seen.ring = chains_of({PERF_CONTEXT_KERNEL, kInKernel, kInKernel + 0x800, PERF_CONTEXT_USER,
                         kInLoop, UINT64_MAX, 1});
  EXPECT_TRUE(is_clean());
}

TEST_F(FromKernel, OfATracepointNeedAnAddress) {
  turn_to("tracepoints.kernel-chain");
  EXPECT_TRUE(is_clean());
  seen.ring = chains_of({PERF_CONTEXT_USER, kInLoop}, 0);
  EXPECT_TRUE(fails("samples.tracepoint-chain-wrong", "no address"));
}

TEST_F(FromKernel, MustHaveBothPartsMarked) {
  for (const std::string kind : {"", "tracepoint-"}) {
    turn_to(kind.empty() ? "samples.kernel-chain" : "tracepoints.kernel-chain");
    seen.ring = chains_of({PERF_CONTEXT_KERNEL, 0, PERF_CONTEXT_USER, kInLoop}, 0);
    EXPECT_TRUE(breaks(kind + "address"));
    seen.ring = chains_of({kInKernel, kInKernel + 0x800, PERF_CONTEXT_USER, kInLoop});
    EXPECT_TRUE(breaks(kind + "contexts-marked"));
    seen.ring = chains_of({PERF_CONTEXT_USER, kInLoop});
    EXPECT_TRUE(breaks(kind + "begins-at-sample"));
    seen.ring = chains_of({PERF_CONTEXT_KERNEL, kInKernel, kInKernel + 0x800});
    EXPECT_TRUE(breaks(kind + "reaches-user"));
  }
}

struct Cuts : Judged<CutChains> {
  Cuts() : Judged("samples.cut-chains") {
    seen.ring_of_cut["0"] = chains_of({PERF_CONTEXT_USER, kInLoop});
    seen.ring_of_cut["1"] = chains_of({PERF_CONTEXT_KERNEL, kInKernel, kInKernel + 0x800});
    seen.ring_of_cut["2"] = chains_of({PERF_CONTEXT_KERNEL, kInKernel});
  }
};

TEST_F(Cuts, ThatIgnoreTheLimitAreUncut) {
  seen.ring_of_cut["2"] = seen.ring_of_cut["1"]();
  EXPECT_TRUE(fails("samples.chain-uncut", "sample_max_stack"));
}

TEST_F(Cuts, ThatKeepTheExcludedPartAreUncut) {
  seen.ring_of_cut["0"] = seen.ring_of_cut["1"]();
  EXPECT_TRUE(breaks("no-kernel-part"));
  seen.ring_of_cut["1"] = seen.ring_of_cut["0"]();
  EXPECT_TRUE(breaks("no-user-part"));
}

struct GroupCounts : Judged<SampledGroup> {
  GroupCounts() : Judged("samples.group") {
    seen.sample_type = PERF_SAMPLE_READ;
    seen.read_format = PERF_FORMAT_GROUP | PERF_FORMAT_ID | PERF_FORMAT_TOTAL_TIME_ENABLED |
                       PERF_FORMAT_TOTAL_TIME_RUNNING;
    seen.member_ids = {2, 3};
    seen.enabled = 9000;
    seen.running = 9000;
    count(1000, 1000);
  }
  void count(uint64_t twin_step, uint64_t time_step) {
    seen.ring = each_of(8, [&](uint64_t at) {
      return sample({3, at * time_step, at * time_step, at * 1000, 1, at * twin_step, 2, 520, 3});
    });
  }
};

TEST_F(GroupCounts, WithAStaleMemberAreWrong) {
  count(0, 1000);
  EXPECT_TRUE(each_fails({"samples.group", "samples.group-pmu.cortex-a15", "tracepoints.group"},
                         "samples.counts-wrong", "twin"));
}

TEST_F(GroupCounts, AreUndecidedAfterAThrottle) {
  count(5000, 1000);
  seen.ring = seen.ring() + throttle_edge(PERF_RECORD_THROTTLE, {});
  EXPECT_TRUE(is_undecided("samples.too-few", "throttled"));
}

TEST_F(GroupCounts, WithStaleTimesAreWrong) {
  count(1000, 0);
  EXPECT_TRUE(fails("samples.times-wrong", "lags"));
}

TEST_F(GroupCounts, MustHaveEachMemberRight) {
  const auto all_carry = [&](const Words& fields) {
    seen.ring = each_of(8, [&](uint64_t) { return sample(fields); });
  };
  all_carry({2, 9, 9, 9, 1, 9, 2});
  EXPECT_TRUE(breaks("group-size"));
  seen.member_ids = {3, 2};
  EXPECT_TRUE(breaks("member-ids"));
  all_carry({3, 9, 9, 9, 1, 9, 2, 0, 3});
  EXPECT_TRUE(breaks("member-count"));
  all_carry({3, 9, 0, 9, 1, 9, 2, 520, 3});
  EXPECT_TRUE(breaks("time-running"));
  count(1000, 5000);
  EXPECT_TRUE(breaks("time-enabled"));
  turn_to("samples.group-pmu.cortex-a15");
  all_carry({3, 9, 9, 9, 1, 9, 2, 520, 3});
  EXPECT_TRUE(breaks("leader-count"));
}

struct LostCount : Judged<SmallRing> {
  LostCount() : Judged("samples.lost-count") {
    seen.sample_type = 0;
    seen.ring = sample({}) + record(PERF_RECORD_LOST, bytes_of({1, 9}));
    seen.faults = 10;
    seen.lost_as_read = 9;
  }
};

TEST_F(LostCount, MustAgreeWithTheRecords) {
  seen.lost_as_read = 0;
  EXPECT_TRUE(fails("samples.unaccounted", "read reports"));
}

}  // namespace
}  // namespace pmucheck
