#include <cerrno>

#include "suites/rings.h"

namespace pmucheck {
namespace {

bool lacks_hardware(int error) {
  return error == ENOENT || error == ENODEV || error == ENOSPC || error == EOPNOTSUPP ||
         error == EINVAL;
}

void report_unsupported(const Case& given, Verdict& verdict) {
  Finding& finding = verdict.missing(
      "breakpoints.unsupported", fmt::format("opening a breakpoint of kind {} gives {}",
                                             given.job.text("kind"), errno_name(given.refusal())));
  finding.log = given.machine.logged("hw-breakpoint");
  if (given.refusal() == ENODEV) finding.because = "the debug unit cannot be put into monitor mode";
  if (given.refusal() == ENOSPC)
    finding.because = "the kernel found no slots, or a debugger holds them all";
  if (!given.machine.unset({"HAVE_HW_BREAKPOINT"}).empty())
    finding.because = blame_kconfig(given.machine, {"HAVE_HW_BREAKPOINT"});
}

void judge_breakpoint_fires(const Case& given, Verdict& verdict) {
  if (lacks_hardware(given.refusal())) return report_unsupported(given, verdict);
  if (given.seen.number("count") == 0)
    verdict
        .missing("breakpoints.silent",
                 "the breakpoint opened, and its instruction ran, but it counted 0")
        .log = given.machine.logged("hw-breakpoint");
  verdict.pass("a breakpoint fired");
}

std::string prepare_breakpoint_count(const Machine& machine, Job& job) {
  return job.text("kind") != "thumb" ||
                 (!machine.is_x86() && machine.facts.number("word-bits") == 32)
             ? ""
             : "only the armhf binary has Thumb code";
}

void judge_breakpoint_samples(const Case& given, Verdict& verdict, int64_t hits) {
  const std::vector<Record> samples = samples_in(given.seen);
  const int64_t period = std::max<int64_t>(given.job.number("period"), 1);
  const std::string message =
      fmt::format("{} hits at period {} gave {}", hits, period, plural(samples.size(), "sample"));
  if (!verdict.expect_exactly("samples", std::ssize(samples), hits / period))
    verdict.fail("breakpoints.miscounted", message);
  const auto address = static_cast<uint64_t>(given.seen.number("address"));
  const auto stray = std::find_if(samples.begin(), samples.end(),
                                  [&](const Record& sample) { return sample.ip != address; });
  if (stray != samples.end())
    verdict.fail(
        "breakpoints.miscounted",
        fmt::format("a sample is at {:#x}, but the breakpoint at {:#x}", stray->ip, address));
  verdict.pass(message);
}

void judge_breakpoint_count(const Case& given, Verdict& verdict) {
  const std::string& kind = given.job.text("kind");
  if (kind == "write" && given.refusal() == EINVAL && given.machine.arch == "armhf")
    return verdict.skip("debug v7 cannot tell a store from a load");
  if (lacks_hardware(given.refusal())) return report_unsupported(given, verdict);
  const int64_t hits = given.job.number("hits") * (kind == "read-write" ? 2 : 1);
  const int64_t count = given.seen.number("count");
  const std::string message = fmt::format("{} hits counted as {}", hits, count);
  verdict.pass(message);
  if (verdict.expect_exactly("hits", count, hits)) {
    if (given.job.params.has("period")) judge_breakpoint_samples(given, verdict, hits);
  } else if (count == 0) {
    verdict.fail("breakpoints.silent", message);
  } else {
    verdict.fail(count == 1 ? "breakpoints.fires-once" : "breakpoints.miscounted", message);
  }
}

void judge_breakpoint_signal(const Case& given, Verdict& verdict) {
  const int64_t hits = given.job.number("hits");
  const int64_t count = given.seen.number("count");
  const int64_t signals = given.seen.number("signals");
  const std::string message = fmt::format("{} hits at period {} counted as {}, and gave {} signals",
                                          hits, given.job.number("period"), count, signals);
  verdict.measure("hits", count);
  // On ARM, a handler returns onto the breakpoint, which then counts once more.
  if (!verdict.expect_exactly("signals", signals,
                              hits / std::max<int64_t>(given.job.number("period"), 1)) ||
      count < hits || count > hits + signals)
    verdict.fail(count == 1 ? "breakpoints.fires-once" : "breakpoints.miscounted", message);
  verdict.pass(message);
}

void judge_slots_of(const Case& given, Verdict& verdict, const std::string& kind,
                    const std::string& noun, int expected) {
  const Numbers counts = given.seen.numbers(kind + "/counts");
  const auto error = static_cast<int>(given.seen.number(kind + "/errno"));
  verdict.state(noun + "s", counts.size());
  if (const auto silent = std::find(counts.begin(), counts.end(), 0); silent != counts.end())
    verdict.fail("breakpoints.silent", fmt::format("{} {} of {} opened, but did not fire", noun,
                                                   silent - counts.begin(), counts.size()));
  else if (error == 0)
    verdict.fail("breakpoints.slots-wrong",
                 fmt::format("{} opened, and none was refused", plural(counts.size(), noun)));
  else if (const int64_t again = given.seen.number(kind + "/again"); again < std::ssize(counts))
    verdict.fail("breakpoints.slots-wrong", fmt::format("{} opened, but after closing them only {}",
                                                        plural(counts.size(), noun), again));
  // A debugger or a hypervisor may hold some.
  else if (std::ssize(counts) < expected)
    verdict.warn("breakpoints.slots-wrong", fmt::format("{} opened, where this core has {}",
                                                        plural(counts.size(), noun), expected));
}

void judge_breakpoint_slots(const Case& given, Verdict& verdict) {
  // Linux offers all CPUs what the first one has.
  const EventTable* table =
      given.machine.clusters.size() == 1 ? given.machine.table(given.cpu()) : nullptr;
  judge_slots_of(given, verdict, "execute", "breakpoint", table ? table->breakpoints : 0);
  judge_slots_of(given, verdict, "read-write", "watchpoint", table ? table->watchpoints : 0);
  verdict.pass(fmt::format("{} and {} fire",
                           plural(given.seen.numbers("execute/counts").size(), "breakpoint"),
                           plural(given.seen.numbers("read-write/counts").size(), "watchpoint")));
}

void judge_breakpoint_modify(const Case& given, Verdict& verdict) {
  const Numbers counts = given.seen.numbers("counts", 3);
  const int64_t hits = given.job.number("hits");
  if (counts != Numbers{hits, hits, 2 * hits})
    verdict.fail("breakpoints.miscounted",
                 fmt::format("after {} hits each at the old address, the old again and the new, "
                             "the count was {}, {} and {}",
                             hits, counts[0], counts[1], counts[2]));
  verdict.pass("after the move only the new address counts");
}

constexpr Judge kBreakpointsJudges[] = {
    {"breakpoint-fires", judge_breakpoint_fires},
    {"breakpoint-count", judge_breakpoint_count, prepare_breakpoint_count},
    {"breakpoint-signal", judge_breakpoint_signal},
    {"breakpoint-slots", judge_breakpoint_slots},
    {"breakpoint-modify", judge_breakpoint_modify},
};

}  // namespace

std::span<const Judge> breakpoints_judges() { return kBreakpointsJudges; }

}  // namespace pmucheck
