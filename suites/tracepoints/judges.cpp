#include <cerrno>

#include "formats/trace_format.h"
#include "suites/rings.h"

namespace pmucheck {
namespace {

void report_not_built(const Case& given, Verdict& verdict, const std::string& message,
                      const Strings& symbols) {
  verdict.missing("tracepoints.not-built", message).because = blame_kconfig(given.machine, symbols);
}

void judge_tracefs(const Case& given, Verdict& verdict) {
  const auto error = static_cast<int>(given.seen.number("errno"));
  const bool was_mounted = given.seen.number("was-mounted") == 1;
  if (error == ENODEV)
    report_not_built(given, verdict, "there is no tracing file system with events",
                     {"FTRACE", "FTRACE_SYSCALLS", "EVENT_TRACING"});
  else if (error != 0)
    verdict.undecided("tracepoints.denied",
                      fmt::format("{} gives {}",
                                  was_mounted ? "reading it" : "it is not mounted, and mounting it",
                                  errno_name(error)));
  else if (!was_mounted)
    verdict.warn("tracepoints.not-mounted", "nothing is mounted for " + given.seen.text("path"));
  verdict.pass("they are in " + given.seen.text("path"));
}

// False when the verdict already says why a tracepoint could not be used.
bool has_formats(const Case& given, Verdict& verdict, const Strings& symbols) {
  for (const std::string& name : given.seen.names_under("format/")) {
    const Fact& format = given.seen.fact("format/" + name);
    if (format.absent())
      report_not_built(given, verdict, "there is no " + replace_all(name, "/", ":"), symbols);
    else if (!format.known())
      verdict.undecided("tracepoints.denied",
                        fmt::format("the format of {} gives {}", name, errno_name(format.error)));
    if (!format.known()) return false;
  }
  return true;
}

// One tracepoint's share of a ring.
struct Traced {
  Traced(const Case& given, const std::string& name)
      : format(TraceFormat::parse(given.seen.text("format/" + name))) {
    for (Record& sample : samples_in(given.seen)) {
      if (static_cast<uint64_t>(format.integer(sample.raw, "common_type")) == format.id)
        raws.push_back(std::move(sample.raw));
    }
  }

  void keep_if(const std::function<bool(const std::string&)>& wanted) {
    std::erase_if(raws, std::not_fn(wanted));
  }

  TraceFormat format;
  Strings raws;
};

// Fields are as wide as the kernel's long, of which a task of 32 bits fills only a part.
class FieldComparer {
 public:
  FieldComparer(const Case& given, Verdict& verdict)
      : verdict_(verdict),
        mask_(given.machine.facts.number("word-bits") == 32 ? UINT32_MAX : UINT64_MAX) {}

  void word(const char* field, uint64_t found, int64_t passed) {
    compare(field, found & mask_, static_cast<uint64_t>(passed) & mask_);
  }
  void integer(const char* field, int64_t found, int64_t passed) {
    compare(field, static_cast<uint32_t>(found), static_cast<uint32_t>(passed));
  }

 private:
  void compare(const char* field, uint64_t found, uint64_t passed) {
    if (found != passed && !verdict_.result.has(Severity::error))
      verdict_.fail("tracepoints.field-wrong",
                    fmt::format("{} is {:#x}, but should be {:#x}", field, found, passed));
  }
  Verdict& verdict_;
  uint64_t mask_;
};

bool counts_agree(const Case& given, Verdict& verdict, const Traced& entries, const Traced& exits) {
  const int64_t calls = given.job.number("calls");
  const bool entered = verdict.expect_exactly("entries", std::ssize(entries.raws), calls);
  const bool left = verdict.expect_exactly("exits", std::ssize(exits.raws), calls);
  if (!entered || !left)
    verdict.fail("tracepoints.miscounted",
                 fmt::format("{} calls of openat gave {} entries and {} exits", calls,
                             entries.raws.size(), exits.raws.size()));
  judge_time_order(samples_in(given.seen), verdict);
  verdict.pass(fmt::format("{} calls of openat, each with the right arguments and result", calls));
  return entered && left;
}

std::string prepare_syscalls(const Machine& machine, Job& /*job*/) {
  return machine.runs_32_bit_on_64() ? "a 64-bit kernel does not trace a 32-bit task in syscalls:*"
                                     : "";
}

void judge_syscalls(const Case& given, Verdict& verdict) {
  if (!has_formats(given, verdict, {"FTRACE_SYSCALLS"})) return;
  const Traced entries(given, "syscalls/sys_enter_openat");
  const Traced exits(given, "syscalls/sys_exit_openat");
  if (!counts_agree(given, verdict, entries, exits)) return;
  if (given.seen.number("count") != given.job.number("calls"))
    verdict.fail("tracepoints.miscounted",
                 fmt::format("{} calls of openat counted as {}", given.job.number("calls"),
                             given.seen.number("count")));
  const Numbers calls = given.seen.numbers("calls", 2 * entries.raws.size());
  const Numbers passed = given.seen.numbers("arguments", 4);
  FieldComparer compare(given, verdict);
  for (size_t call = 0; call < entries.raws.size(); ++call) {
    const auto field = [&](const char* name) {
      return entries.format.integer(entries.raws[call], name);
    };
    compare.integer("dfd", field("dfd"), passed[1]);
    compare.word("filename", static_cast<uint64_t>(field("filename")), calls[2 * call]);
    compare.integer("flags", field("flags"), passed[2]);
    compare.integer("mode", field("mode"), passed[3]);
    compare.integer("ret", exits.format.integer(exits.raws[call], "ret"), calls[2 * call + 1]);
  }
}

void judge_raw_syscalls(const Case& given, Verdict& verdict) {
  if (!has_formats(given, verdict, {"HAVE_SYSCALL_TRACEPOINTS", "EVENT_TRACING"})) return;
  Traced entries(given, "raw_syscalls/sys_enter");
  Traced exits(given, "raw_syscalls/sys_exit");
  const Numbers passed = given.seen.numbers("arguments", 4);
  for (Traced* side : {&entries, &exits})
    side->keep_if(
        [&](const std::string& raw) { return side->format.integer(raw, "id") == passed[0]; });
  if (!counts_agree(given, verdict, entries, exits)) return;
  const Numbers calls = given.seen.numbers("calls", 2 * entries.raws.size());
  FieldComparer compare(given, verdict);
  for (size_t call = 0; call < entries.raws.size(); ++call) {
    const auto argument = [&](size_t index) {
      return entries.format.element(entries.raws[call], "args", index, 6);
    };
    compare.integer("args[0]", static_cast<int64_t>(argument(0)), passed[1]);
    compare.word("args[1]", argument(1), calls[2 * call]);
    compare.integer("args[2]", static_cast<int64_t>(argument(2)), passed[2]);
    compare.integer("args[3]", static_cast<int64_t>(argument(3)), passed[3]);
    compare.integer("ret", exits.format.integer(exits.raws[call], "ret"), calls[2 * call + 1]);
  }
}

void judge_syscalls_per_cpu(const Case& given, Verdict& verdict) {
  if (!has_formats(given, verdict, {"FTRACE_SYSCALLS"})) return;
  const std::vector<int>& cpus = given.job.cpus;
  const Numbers counts = given.seen.numbers("counts", cpus.size());
  for (size_t rank = 0; rank < cpus.size(); ++rank) {
    const int64_t calls = given.job.number("calls") + static_cast<int64_t>(rank);
    if (counts[rank] != calls)
      verdict
          .fail("tracepoints.miscounted",
                fmt::format("{} calls of openat counted as {}", calls, counts[rank]))
          .cpus = {cpus[rank]};
  }
  verdict.pass(fmt::format("the counts are right on {}", cpu_names(cpus)));
}

void judge_trace_filter(const Case& given, Verdict& verdict) {
  if (!has_formats(given, verdict, {"EVENT_TRACING"})) return;
  const std::string message =
      fmt::format("with a filter for openat, {} calls of it among others counted as {}",
                  given.job.number("calls"), given.seen.number("count"));
  if (!verdict.expect_exactly("count", given.seen.number("count"), given.job.number("calls")))
    verdict.fail("tracepoints.miscounted", message);
  verdict.pass(message);
}

void judge_sched(const Case& given, Verdict& verdict) {
  if (!has_formats(given, verdict, {"EVENT_TRACING"})) return;
  Traced switches(given, "sched/sched_switch");
  Traced wakeups(given, "sched/sched_wakeup");
  wakeups.keep_if([&](const std::string& raw) {
    return wakeups.format.string(raw, "comm") == "pmucheck-waked";
  });
  const int64_t rounds = given.job.number("wakeups");
  verdict.measure("switches", switches.raws.size());
  if (!verdict.expect_exactly("wakeups", std::ssize(wakeups.raws), rounds) ||
      wakeups.raws.empty() || switches.raws.empty()) {
    verdict.fail(
        "tracepoints.miscounted",
        fmt::format("waking a child {} times gave {} wakeups with its name, and {} switches",
                    rounds, wakeups.raws.size(), switches.raws.size()));
    return;
  }
  // Tracepoints give the pids of the first namespace, which a container cannot know.
  Numbers pids = given.seen.numbers("pids", 2);
  const Fact& space = given.seen.fact("pid-namespace");
  if (space.known() && space.bytes != "pid:[4026531836]")
    pids = {wakeups.format.integer(wakeups.raws[0], "common_pid"),
            wakeups.format.integer(wakeups.raws[0], "pid")};
  FieldComparer compare(given, verdict);
  for (const std::string& raw : wakeups.raws) {
    compare.integer("sched_wakeup's pid", wakeups.format.integer(raw, "pid"), pids[1]);
    compare.integer("sched_wakeup's target_cpu", wakeups.format.integer(raw, "target_cpu"),
                    given.cpu());
  }
  for (const std::string& raw : switches.raws) {
    compare.integer("sched_switch's prev_pid", switches.format.integer(raw, "prev_pid"), pids[0]);
    if (switches.format.integer(raw, "next_pid") == pids[1])
      compare.integer("whether sched_switch's next_comm is the child's",
                      switches.format.string(raw, "next_comm") == "pmucheck-waked" ? 1 : 0, 1);
    compare.integer("whether sched_switch's prev_comm is the probe's",
                    switches.format.string(raw, "prev_comm") == "pmucheck-waker" ? 1 : 0, 1);
  }
  judge_time_order(samples_in(given.seen), verdict);
  verdict.pass(fmt::format("{} wakeups and {} switches name the right tasks", wakeups.raws.size(),
                           switches.raws.size()));
}

// A sample that does not fit its own format file is the kernel's fault.
template <void (*Decide)(const Case&, Verdict&)>
void decoding(const Case& given, Verdict& verdict) {
  try {
    Decide(given, verdict);
  } catch (const FormatError& error) {
    verdict.fail("tracepoints.field-wrong", error.what());
  }
}

constexpr Judge kTracepointsJudges[] = {
    {"tracefs", judge_tracefs},
    {"syscalls", decoding<judge_syscalls>, prepare_syscalls},
    {"raw-syscalls", decoding<judge_raw_syscalls>},
    {"syscalls-per-cpu", judge_syscalls_per_cpu, prepare_syscalls},
    {"trace-filter", judge_trace_filter},
    {"sched", decoding<judge_sched>},
};

}  // namespace

std::span<const Judge> tracepoints_judges() { return kTracepointsJudges; }

}  // namespace pmucheck
