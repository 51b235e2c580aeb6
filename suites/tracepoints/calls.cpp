// Traces system calls that are awkward for an architecture: with six wide arguments, with a
// negative result, with a wrapper or another name, or restarted after a stop.
//
// The probe makes each call itself, so it knows the number, the arguments and the result that the
// tracepoint must show.
//
// It breaks in the architecture's asm/syscall.h, or where it matches syscall names to tracepoints.

#include "suites/tracepoints/calls.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "suites/method.h"
#include "target/process.h"

namespace pmucheck {
namespace {

#ifdef SYS_mmap2
constexpr long kMmap = SYS_mmap2;
constexpr const char* kMmapName = "mmap_pgoff";
#else
constexpr long kMmap = SYS_mmap;
constexpr const char* kMmapName = "mmap";
#endif

KnownCall make_call(long number, const std::array<uintptr_t, KnownCall::kArguments>& values) {
  const long result =
      syscall(number, values[0], values[1], values[2], values[3], values[4], values[5]);
  return {number, result == -1 ? -errno : result, {values.begin(), values.end()}};
}

// Each argument differs from the others. The memory stays mapped until the probe ends.
KnownCall call_mmap() {
  return make_call(kMmap, {0, 3 * page_size(), PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS,
                           static_cast<uintptr_t>(-1), page_size()});
}

void probe_whole_calls(ProbeOf<WholeCalls>& probe) {
  std::array<uintptr_t, KnownCall::kArguments> wide{};
  for (size_t index = 0; index < wide.size(); ++index)
    wide[index] = static_cast<uintptr_t>(0x8badf00d9abcdef0 + 0x0101010101010101 * index);
  std::map<std::string, KnownCall> made;
  trace(probe, probe.seen, {kRawEnter, kRawExit}, [&] {
    made["getppid"] = make_call(SYS_getppid, wide);
    made["fsync"] = make_call(SYS_fsync, wide);
    made["mmap"] = call_mmap();
  });
  for (const auto& [name, call] : made) probe.seen.call[name] = call;
}

void judge_whole_calls(const InputOf<WholeCalls>& input, Verdict& verdict) {
  const bool is_compat = input.machine.runs_32_bit_on_64();
  const Traced entries(input.seen, kRawEnter);
  const Traced exits(input.seen, kRawExit);
  FieldComparer compare(input, verdict);
  for (const std::string name : {"getppid", "mmap", "fsync"}) {
    const KnownCall call = input.seen.call[name]();
    const auto last_of = [&](const Traced& side) {
      return std::find_if(side.raws.rbegin(), side.raws.rend(), [&](const std::string& raw) {
        return side.format.integer(raw, "id") == call.number;
      });
    };
    const auto entry = last_of(entries);
    const auto exit = last_of(exits);
    if (!verdict.expect("entry-and-exit", entry != entries.raws.rend() && exit != exits.raws.rend(),
                        format_text("a call of {} has no entry or no exit", name)))
      continue;
    for (size_t index = 0; index < call.arguments.size(); ++index)
      compare.word(format_text("args[{}] of {}", index, name).c_str(),
                   entries.format.element(*entry, "args", index, KnownCall::kArguments),
                   call.arguments[index]);
    const int64_t result = exits.format.integer(*exit, "ret");
    compare.word(("ret of " + name).c_str(), static_cast<uint64_t>(result),
                 static_cast<uint64_t>(call.result));
    if (name == "fsync")
      verdict.expect_equal(is_compat ? "compat-error" : "error", "the result of a failed syscall",
                           result, call.result);
  }
  verdict.pass_if_clean("all six arguments and the whole result are traced");
}
const Measurement kWholeCalls("whole-calls", probe_whole_calls,
                              decoding<WholeCalls, judge_whole_calls>);

struct NamedSyscall {
  const char* name;  // the tracepoint's
  long number;
};
// Newer than some headers, and the same on every architecture.
constexpr long kPidfdOpen = 434, kOpenat2 = 437;
constexpr const char* kFadvise = "fadvise64_64";

// Each fails harmlessly when all its arguments are -1.
constexpr NamedSyscall kSpread[] = {
    {"read", SYS_read},           {"write", SYS_write},         {"close", SYS_close},
    {"ioctl", SYS_ioctl},         {"newuname", SYS_uname},      {"pread64", SYS_pread64},
    {"getrandom", SYS_getrandom}, {"statx", SYS_statx},         {"pidfd_open", kPidfdOpen},
    {"openat2", kOpenat2},        {kMmapName, kMmap},
#ifdef __arm__
    {"statfs64", SYS_statfs64},   {"fstatfs64", SYS_fstatfs64}, {kFadvise, SYS_arm_fadvise64_64},
#else
    {"statfs", SYS_statfs},       {"fstatfs", SYS_fstatfs},
#endif
};

void probe_syscall_spread(ProbeOf<SyscallSpread>& probe) {
  const Tracefs tracefs = reach_tracefs();
  Strings with;
  Strings without;
  for (const auto& [name, number] : kSpread) {
    // A kernel may be built without it, and a container may refuse it.
    const int error = syscall(number, -1L, -1L, -1L, -1L, -1L, -1L) == -1 ? errno : 0;
    if (error == ENOSYS || error == EPERM) continue;
    // ARM's wrapper is there even without CONFIG_ADVISE_SYSCALLS. The real call would give EBADF.
    if (std::string_view(name) == kFadvise && error == EINVAL) continue;
    (tracepoint_attr(tracefs, format_text("syscalls/sys_enter_{}", name)) ? with : without)
        .emplace_back(name);
  }
  probe.seen.with_tracepoint = with;
  probe.seen.without_tracepoint = without;
  if (!without.empty()) return;
  const std::string name = format_text("syscalls/sys_enter_{}", kMmapName);
  KnownCall made;
  trace(probe, probe.seen, {name}, [&] { made = call_mmap(); });
  probe.seen.mmap_name = name;
  probe.seen.mmap = made;
}

void judge_syscall_spread(const InputOf<SyscallSpread>& input, Verdict& verdict) {
  const Strings without = input.seen.without_tracepoint();
  if (without == Strings{kFadvise} && input.machine.lacks_option("ADVISE_SYSCALLS"))
    return verdict.skip(SkipKind::unsupported, "CONFIG_ADVISE_SYSCALLS is not set");
  if (!verdict.expect("each-has-tracepoint", without.empty(),
                      "these syscalls have no tracepoint: " + join(without)))
    return;
  const Traced entries(input.seen, input.seen.mmap_name());
  if (!verdict.expect_equal("one-sample", "the number of samples of one mmap", entries.raws.size(),
                            1))
    return;
  // The arguments are the last fields, under names that differ between architectures.
  const std::vector<TraceField>& fields = entries.format.fields;
  const KnownCall call = input.seen.mmap();
  FieldComparer compare(input, verdict);
  for (size_t index = 0; index < call.arguments.size(); ++index) {
    const std::string& name = fields.at(fields.size() - call.arguments.size() + index).name;
    compare.word(("mmap's " + name).c_str(),
                 static_cast<uint64_t>(entries.format.integer(entries.raws[0], name)),
                 call.arguments[index]);
  }
  verdict.pass_if_clean(format_text("{} have tracepoints, and mmap's has its six arguments",
                                    plural(input.seen.with_tracepoint().size(), "chosen syscall")));
}
const Measurement kSyscallSpread("syscall-spread", probe_syscall_spread,
                                 decoding<SyscallSpread, judge_syscall_spread>);

void probe_restarted_sleep(ProbeOf<RestartedSleep>& probe) {
  const Child child([] { return static_cast<int>(sleep(1000)); });
  const pid_t pid = child.pid();
  const auto signal_and_wait = [&](int signal, int state) {
    siginfo_t info{};
    ensure(kill(pid, signal) == 0 && waitid(P_PID, static_cast<id_t>(pid), &info, state) == 0,
           "stop and continue a child");
  };
  wait_until_asleep(pid);
  trace(
      probe, probe.seen, {kRawEnter},
      [&] {
        signal_and_wait(SIGSTOP, WSTOPPED);
        signal_and_wait(SIGCONT, WCONTINUED);
        wait_until_asleep(pid);
      },
      pid);
  probe.seen.restart_number = SYS_restart_syscall;
}

void judge_restarted_sleep(const InputOf<RestartedSleep>& input, Verdict& verdict) {
  const Traced entries(input.seen, kRawEnter);
  if (verdict.expect("restart-traced", !entries.raws.empty(),
                     "a sleep was resumed, but no syscall was traced"))
    verdict.expect_equal("restart-number", "the number of the syscall that resumes a sleep",
                         entries.format.integer(entries.raws.back(), "id"),
                         input.seen.restart_number());
  verdict.pass_if_clean("a resumed sleep is traced as restart_syscall");
}
const Measurement kRestartedSleep("restarted-sleep", probe_restarted_sleep,
                                  decoding<RestartedSleep, judge_restarted_sleep>);

}  // namespace

SkipReason SyscallSpread::Params::prepare(const Machine& machine, Job& /*job*/) {
  return skip_compat_task(machine);
}

}  // namespace pmucheck
