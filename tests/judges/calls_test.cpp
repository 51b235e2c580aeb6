#include "suites/tracepoints/calls.h"

#include "suites/tracepoints/periods.h"
#include "suites/tracepoints/probes.h"
#include "suites/tracepoints/syscalls.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

// As a 64-bit kernel has them.
std::string long_format(int id, const Strings& fields) {
  std::string text = format_text(
      "name: x\nID: {}\nformat:\n\tfield:unsigned short "
      "common_type;\toffset:0;\tsize:2;\tsigned:0;\n",
      id);
  size_t offset = 8;
  for (const std::string& name : fields) {
    const size_t size = name == "args[6]" ? 48 : 8;
    text += format_text("\tfield:long {};\toffset:{};\tsize:{};\tsigned:1;\n", name, offset, size);
    offset += size;
  }
  return text;
}

std::string traced(const Words& fields) {
  const auto size = static_cast<uint32_t>(fields.size() * sizeof(uint64_t) + sizeof(uint32_t));
  const std::string head(reinterpret_cast<const char*>(&size), sizeof size);
  return record(PERF_RECORD_SAMPLE, head + bytes_of(fields) + std::string(sizeof size, '\0'));
}

constexpr uint64_t kEnterId = 21, kExitId = 22;

struct Whole : Judged<WholeCalls> {
  Whole() : Judged("tracepoints.arguments") {
    make_compat(survey);
    seen.sample_type = PERF_SAMPLE_RAW;
    seen.format[kRawEnter] = long_format(kEnterId, {"id", "args[6]"});
    seen.format[kRawExit] = long_format(kExitId, {"id", "ret"});
    seen.call["getppid"] = {64, 1, {1, 2, 3, 4, 5, 6}};
    seen.call["mmap"] = {192, 0x1000, {1, 2, 3, 4, 5, 6}};
    seen.call["fsync"] = {118, -EBADF, {1, 2, 3, 4, 5, 6}};
    tell(6, static_cast<uint64_t>(-EBADF));
  }
  void tell(uint64_t sixth, uint64_t failure) {
    const auto call = [&](uint64_t number, uint64_t result) {
      return traced({kEnterId, number, 1, 2, 3, 4, 5, sixth}) + traced({kExitId, number, result});
    };
    seen.ring = call(64, 1) + call(192, 0x1000) + call(118, failure);
  }
};

TEST_F(Whole, CallsHaveTheirSixthArgument) {
  tell(0, static_cast<uint64_t>(-EBADF));
  EXPECT_TRUE(fails("tracepoints.field-wrong", "args[5]"));
}

TEST_F(Whole, ResultsKeepTheirSign) {
  tell(6, static_cast<uint32_t>(-EBADF));
  EXPECT_TRUE(fails("tracepoints.compat-result", "4294967287, not -9"));
}

TEST_F(Whole, CallsNeedBothEndsAndTheirErrno) {
  seen.ring = traced({kEnterId, 64, 1, 2, 3, 4, 5, 6});
  EXPECT_TRUE(breaks("entry-and-exit"));
  survey.uname = "armv7l";
  tell(6, 0);
  EXPECT_TRUE(breaks("error"));
}

struct Spread : Judged<SyscallSpread> {
  Spread() : Judged("tracepoints.spread") {
    seen.sample_type = PERF_SAMPLE_RAW;
    seen.with_tracepoint = {"read"};
    seen.without_tracepoint = Strings{};
    seen.mmap_name = "syscalls/sys_enter_mmap";
    seen.format["syscalls/sys_enter_mmap"] =
        long_format(kEnterId, words("addr len prot flags fd off"));
    seen.mmap = {192, 0x1000, {1, 2, 3, 4, 5, 6}};
    seen.ring = traced({kEnterId, 1, 2, 3, 4, 5, 6});
  }
};

TEST_F(Spread, NamesWhatHasNoTracepoint) {
  seen.without_tracepoint = {"statfs64"};
  EXPECT_TRUE(fails("tracepoints.syscall-missing", "statfs64"));
}

TEST_F(Spread, NeedsOneSampleForOneCall) {
  seen.ring = seen.ring() + seen.ring();
  EXPECT_TRUE(breaks("one-sample"));
}

struct Resumed : Judged<RestartedSleep> {
  Resumed() : Judged("tracepoints.restart") {
    seen.sample_type = PERF_SAMPLE_RAW;
    seen.format[kRawEnter] = long_format(kEnterId, {"id"});
    seen.restart_number = 0;
    seen.ring = traced({kEnterId, 0});
  }
};

TEST_F(Resumed, UnderItsOldNumberIsWrong) {
  seen.ring = traced({kEnterId, 162});
  EXPECT_TRUE(fails("tracepoints.restart-wrong", "162, not 0"));
}

TEST_F(Resumed, WithoutATraceIsWrong) {
  seen.ring = "";
  EXPECT_TRUE(breaks("restart-traced"));
}

struct Repeats : Judged<TracePeriods> {
  Repeats() : Judged("tracepoints.periods") {
    seen.by_period = 4;
    seen.by_frequency = 1;
  }
};

TEST_F(Repeats, ThriceFailsOnlyWhereLinuxHasTheFix) {
  seen.by_frequency = 3;
  EXPECT_TRUE(warns("tracepoints.first-hit-repeated"));
  survey.release = "6.13.0";
  EXPECT_TRUE(fails("tracepoints.first-hit-repeated", "afe5960dc208"));
}

TEST_F(Repeats, MustFollowThePeriod) {
  seen.by_period = 1;
  EXPECT_TRUE(breaks("by-period"));
  seen.by_frequency = 0;
  EXPECT_TRUE(breaks("by-frequency"));
}

struct Probed : Judged<DynamicProbe> {
  Probed() : Judged("tracepoints.uprobe") {
    survey.pmu_type["kprobe"] = 6;
    survey.pmu_type["uprobe"] = 7;
    seen.count = 20;
  }
};

TEST_F(Probed, CallsMustAllCount) {
  survey.kconfig = "CONFIG_KPROBES=y\n";
  seen.count = 19;
  EXPECT_TRUE(each_fails({"tracepoints.kprobe", "tracepoints.kretprobe", "tracepoints.uprobe"},
                         "tracepoints.probe-miscounted"));
}

struct Offsets : Judged<ProbeOffset> {
  Offsets() : Judged("tracepoints.kprobe-offset") {
    make_intel(survey);
    survey.pmu_type["kprobe"] = 6;
    seen.sample_type = PERF_SAMPLE_IP;
    seen.offset = 9;
    seen.ring = sample({0x1000}) + sample({0x1009});
  }
};

TEST_F(Offsets, MustNotBeDropped) {
  seen.ring = sample({0x1000}) + sample({0x1000});
  EXPECT_TRUE(fails("tracepoints.probe-miscounted", "same address"));
}

TEST_F(Offsets, MustBothBeHit) {
  seen.ring = sample({0x1000});
  EXPECT_TRUE(breaks("both-hit"));
}

struct Filtered : Judged<SyscallFilter> {
  Filtered() : Judged("tracepoints.filter-inherited") { seen.count = 20; }
};

TEST_F(Filtered, ChildrenMustNotCountOtherCalls) {
  seen.count = 34;
  EXPECT_TRUE(fails("tracepoints.child-unfiltered"));
}

TEST_F(Probed, NotInAKernelThatMayBeThumb2) {
  turn_to("tracepoints.kprobe");
  EXPECT_TRUE(skips(SkipKind::not_judged, "Thumb-2"));
}

}  // namespace
}  // namespace pmucheck
