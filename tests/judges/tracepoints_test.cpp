#include <fcntl.h>

#include "suites/tracepoints/available.h"
#include "suites/tracepoints/sched.h"
#include "suites/tracepoints/syscalls.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

// A made-up tracepoint, all of whose fields are words: a number, or text, or an array of them.
class Tracepoint {
 public:
  // Each field is its declaration and its size in words.
  Tracepoint(SeenTrace& seen, const std::string& name, uint64_t id,
             std::vector<std::pair<std::string, size_t>> fields)
      : id_(id) {
    fields.insert(fields.begin(), {"long common_type", 1});
    std::string format = format_text("name: example\nID: {}\nformat:\n", id);
    size_t offset = 0;
    for (const auto& [declaration, words] : fields) {
      format += format_text("\tfield:{};\toffset:{};\tsize:{};\tsigned:1;\n", declaration, offset,
                            8 * words);
      offset += 8 * words;
    }
    seen.format[name] = format;
    seen.sample_type = PERF_SAMPLE_RAW;
  }

  // The size has 32 bits, so the data ends with as many of padding.
  std::string hit(const std::string& fields) const {
    const std::string raw = bytes_of({id_}) + fields + std::string(4, '\0');
    return record(PERF_RECORD_SAMPLE, bytes_of({raw.size()}).substr(0, 4) + raw);
  }

 private:
  uint64_t id_;
};

struct Tracing : Judged<TracingAvailable> {
  Tracing() : Judged("tracepoints.available") {
    seen.path = "/sys/kernel/tracing";
    seen.was_mounted = true;
    seen.error = 0;
  }
};

TEST_F(Tracing, WithoutItsFileSystemIsNotBuilt) {
  seen.error = ENODEV;
  EXPECT_TRUE(fails("tracepoints.not-built", "CONFIG_FTRACE, CONFIG_FTRACE_SYSCALLS"));
}

TEST_F(Tracing, ThatIsForbiddenProvesNothing) {
  seen.error = EPERM;
  EXPECT_TRUE(is_undecided("tracepoints.denied"));
}

TEST_F(Tracing, ThatIsNotMountedGetsAWarning) {
  seen.was_mounted = false;
  EXPECT_TRUE(finds(Status::pass, "tracepoints.not-mounted"));
}

constexpr uint64_t kOpenat = 322;
constexpr uint64_t kPath = 0x20000;
constexpr uint64_t kCurrentDirectory = static_cast<uint64_t>(AT_FDCWD);
constexpr uint64_t kFlags = O_NOCTTY;
constexpr uint64_t kMode = 0640;
constexpr uint64_t kDescriptor = 3;

void make_calls(RawSyscalls::Seen& seen, size_t calls) {
  seen.count = static_cast<int64_t>(calls);
  seen.calls = std::vector<OpenCall>(calls, {.path_address = kPath, .result = kDescriptor});
  seen.arguments = {
      .syscall_number = kOpenat, .directory = AT_FDCWD, .flags = kFlags, .mode = kMode};
}

struct Opens : Judged<NamedSyscalls> {
  Opens() : Judged("tracepoints.syscalls") {
    make_calls(seen, 50);
    trace_with_flags(kFlags);
  }
  void trace_with_flags(uint64_t flags) {
    const Tracepoint enter(
        seen, "syscalls/sys_enter_openat", 1,
        {{"int dfd", 1}, {"char * filename", 1}, {"int flags", 1}, {"int mode", 1}});
    const Tracepoint exit(seen, "syscalls/sys_exit_openat", 2, {{"long ret", 1}});
    seen.ring = each_of(50, [&](uint64_t) {
      return enter.hit(bytes_of({kCurrentDirectory, kPath, flags, kMode})) +
             exit.hit(bytes_of({kDescriptor}));
    });
  }
};

TEST_F(Opens, WithOtherFlagsHaveAWrongField) {
  trace_with_flags(7);
  EXPECT_TRUE(fails("tracepoints.field-wrong", "flags is 0x7"));
}

TEST_F(Opens, WithoutTheirTracepointNameTheOption) {
  seen.format["syscalls/sys_enter_openat"] = Fact::failed(ENOENT);
  EXPECT_TRUE(fails("tracepoints.not-built", "CONFIG_FTRACE_SYSCALLS"));
}

TEST_F(Opens, OfA32BitTaskAreNotTracedByA64BitKernel) {
  survey.uname = "aarch64";
  EXPECT_TRUE(skips(SkipKind::not_applicable));
}

TEST_F(Opens, MustEachHaveAnEntryAndAnExit) {
  seen.ring = "";
  EXPECT_TRUE(breaks("entries"));
  seen.ring = "";
  EXPECT_TRUE(breaks("exits"));
}

struct RawOpens : Judged<RawSyscalls> {
  RawOpens() : Judged("tracepoints.raw-syscalls") {
    make_calls(seen, 20);
    trace_with_flags(kFlags);
  }
  void trace_with_flags(uint64_t flags) {
    const Tracepoint enter(seen, "raw_syscalls/sys_enter", 1,
                           {{"long id", 1}, {"long args[6]", 6}});
    const Tracepoint exit(seen, "raw_syscalls/sys_exit", 2, {{"long id", 1}, {"long ret", 1}});
    seen.ring = each_of(20, [&](uint64_t) {
      return enter.hit(bytes_of({kOpenat, kCurrentDirectory, kPath, flags, kMode, 0, 0})) +
             exit.hit(bytes_of({kOpenat, kDescriptor}));
    });
  }
};

TEST_F(RawOpens, WithOtherFlagsHaveAWrongArgument) {
  trace_with_flags(7);
  EXPECT_TRUE(fails("tracepoints.field-wrong", "args[2]"));
}

struct OpensByCpu : Judged<SyscallsPerCpu> {
  OpensByCpu() : Judged("tracepoints.cpus") { seen.counts = {10, 11}; }
};

TEST_F(OpensByCpu, ThatAllLandOnTheFirstAreMiscounted) {
  seen.counts = {21, 0};
  EXPECT_TRUE(fails("tracepoints.miscounted"));
}

struct FilteredOpens : Judged<SyscallFilter> {
  FilteredOpens() : Judged("tracepoints.filter") { seen.count = 20; }
};

TEST_F(FilteredOpens, AmongWhichOthersCountAreMiscounted) {
  seen.count = 31;
  EXPECT_TRUE(fails("tracepoints.miscounted"));
}

struct Scheduler : Judged<Wakeups> {
  static constexpr uint64_t kWaker = 70;
  static constexpr uint64_t kSleeper = 71;

  Scheduler() : Judged("tracepoints.sched") {
    const Tracepoint wakeup(
        seen, "sched/sched_wakeup", 1,
        {{"int common_pid", 1}, {"char comm[16]", 2}, {"int pid", 1}, {"int target_cpu", 1}});
    const Tracepoint change(seen, "sched/sched_switch", 2,
                            {{"char prev_comm[16]", 2},
                             {"int prev_pid", 1},
                             {"char next_comm[16]", 2},
                             {"int next_pid", 1}});
    const std::string waker = padded(Wakeups::kWakerName) + bytes_of({kWaker});
    const std::string sleeper = padded(Wakeups::kSleeperName) + bytes_of({kSleeper});
    seen.pids = {.waker = kWaker, .sleeper = kSleeper};
    seen.ring = each_of(5, [&](uint64_t) {
      return wakeup.hit(bytes_of({kWaker}) + sleeper + bytes_of({0})) + change.hit(waker + sleeper);
    });
  }
};

TEST_F(Scheduler, ThatNamesOtherPidsIsWrongOutsideAContainer) {
  seen.pids = {.waker = 9998, .sleeper = 9999};
  EXPECT_TRUE(fails("tracepoints.field-wrong", "pid"));
  seen.pid_namespace = "pid:[4026532200]";
  EXPECT_TRUE(is_clean());
}

TEST_F(Scheduler, MustTraceEachWakeupAndSomeSwitches) {
  seen.ring = "";
  EXPECT_TRUE(breaks("wakeups"));
  seen.ring = "";
  EXPECT_TRUE(breaks("switches"));
}

}  // namespace
}  // namespace pmucheck
