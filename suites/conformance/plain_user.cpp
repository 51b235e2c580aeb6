// Children give up root, and then ask for things that control.permissions leaves out.
//
// By Documentation/admin-guide/perf-security.rst, a plain user may trace the syscalls of its own
// tasks, but learns nothing of the kernel or of a program with more privileges.
//
// It breaks in perf_trace_event_perm, the checks of perf_event_open, or begin_new_exec.

#include <sched.h>
#include <unistd.h>

#include <cerrno>

#include "formats/perf_attr.h"
#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/probe_places.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

int64_t setting_in(const char* path) { return parse_integer(read_fact(path).bytes).value_or(1); }
int64_t paranoid() { return setting_in("/proc/sys/kernel/perf_event_paranoid"); }

// An exit code that is no errno.
constexpr int kNoPlainUser = 255;

// Nothing unless a plain user may open an event at all.
CaseResult errno_for_plain_user(const std::function<int()>& request) {
  const int error = Child([&] {
                      if (!give_up_privileges() || !PerfEvent::open(page_fault_attr(), {}))
                        return kNoPlainUser;
                      return request();
                    }).wait();
  return error == kNoPlainUser ? std::nullopt : CaseResult(-error);
}

CaseResult count_own_page_faults(ProbeOf<Cases>& /*probe*/) {
  if (paranoid() > 2) return std::nullopt;
  const int error = Child([] {
                      return give_up_privileges() ? errno_of_open(page_fault_attr()) : kNoPlainUser;
                    }).wait();
  return error == kNoPlainUser ? std::nullopt : CaseResult(-error);
}

CaseResult events_given_at_level(int64_t level, const perf_event_attr& attr) {
  if (paranoid() < level) return std::nullopt;
  const CaseResult error = errno_for_plain_user([&] { return errno_of_open(attr); });
  return error ? CaseResult(*error == 0) : std::nullopt;
}

std::optional<perf_event_attr> raw_samples_of(const char* tracepoint) {
  auto attr = tracepoint_for_root(tracepoint);
  if (!attr) return attr;
  attr->exclude_kernel = 1;
  attr->sample_period = 1;
  attr->sample_type = PERF_SAMPLE_RAW;
  return attr;
}

CaseResult trace_own_syscalls(ProbeOf<Cases>& /*probe*/) {
  const auto attr = raw_samples_of("syscalls/sys_enter_getpgid");
  return attr ? errno_for_plain_user([&] { return errno_of_open(*attr); }) : std::nullopt;
}

CaseResult trace_scheduler(ProbeOf<Cases>& /*probe*/) {
  const auto attr = raw_samples_of("sched/sched_switch");
  return attr ? events_given_at_level(0, *attr) : std::nullopt;
}

CaseResult watch_kernel_code(ProbeOf<Cases>& /*probe*/) {
  perf_event_attr attr = page_fault_attr();
  set_attr_flag(attr, "text_poke");
  return events_given_at_level(2, attr);
}

// The kernel is to refuse it before it looks for the function.
CaseResult set_kprobe(ProbeOf<Cases>& /*probe*/) {
  const auto type = type_of_pmu("kprobe");
  if (!type) return std::nullopt;
  perf_event_attr attr = make_attr(*type, 0);
  attr.exclude_kernel = 1;
  attr.kprobe_func = address_of("pmucheck_no_such_function");
  // A security module may refuse it first, with the other errno.
  return errno_for_plain_user([&] {
    const int error = errno_of_open(attr);
    return is_denial(error) ? EACCES : error;
  });
}

// Nothing unless root may, since a container may forbid it to all.
CaseResult events_given_with_cap_perfmon(const perf_event_attr& attr, const Placement& where) {
  constexpr unsigned kCapPerfmon = 38;
  if (errno_of_open(attr, where) != 0) return std::nullopt;
  const int error =
      Child([&] {
        return give_up_privileges(kCapPerfmon) ? errno_of_open(attr, where) : kNoPlainUser;
      }).wait();
  // At the levels that some distributions add, it takes CAP_SYS_ADMIN.
  return error == kNoPlainUser || geteuid() != 0 || paranoid() > 2 ? std::nullopt
                                                                   : CaseResult(error == 0);
}

CaseResult sigtrap_for_root(ProbeOf<Cases>& /*probe*/) {
  perf_event_attr attr = page_fault_attr();
  ask_for_sigtrap(attr);
  return events_given_with_cap_perfmon(attr, {.pid = getpid()});
}

// Root's events count in a child that has become a plain user, and that forks.
CaseResult fork_with_events_of_root(ProbeOf<Cases>& probe) {
  auto attr = raw_samples_of("sched/sched_switch");
  if (!attr) return std::nullopt;
  attr->inherit = 1;
  const auto event = probe.try_open(*attr, {});
  if (!event) return std::nullopt;
  return errno_for_plain_user([] {
    const pid_t child = fork();
    if (child == 0) _exit(0);
    // A lack of memory or of pids says nothing about events.
    return child > 0 || errno == EAGAIN || errno == ENOMEM ? 0 : errno;
  });
}

// A task whose real user is not its effective one starts a program as a setuid file would.
CaseResult count_after_privileged_exec(ProbeOf<Cases>& probe) {
  if (geteuid() != 0 || setting_in("/proc/sys/fs/suid_dumpable") == 1) return std::nullopt;
  if (Child([] { return setreuid(kNobody, 0); }).wait() != 0) return std::nullopt;
  ControlledChild child([] { ensure(setreuid(kNobody, 0) == 0, "change the real user"); });
  const PerfEvent event = probe.open(page_fault_attr(), {.pid = child.pid()});
  event.enable();
  child.act();
  child.exec();
  const int64_t before = event.read().count;
  child.act();
  return event.read().count - before;
}

// clang-format off
const Case kPlainUser[] = {
    {"the result for a plain user who counts its own page faults", 0, count_own_page_faults, "allowed"},
    {"the result for a plain user who samples the arguments of its own syscalls", 0, trace_own_syscalls, "allowed"},
    {"the result of a plain user's fork, with a tracepoint that it has inherited from root,", 0, fork_with_events_of_root, "allowed"},
    {"the number of events that a plain user gets for the raw data of sched_switch", 0, trace_scheduler, "forbidden"},
    {"the number of events that a plain user gets for changes to the kernel's code", 0, watch_kernel_code, "text-poke-forbidden"},
    {"the result for a plain user who sets a kprobe", -EACCES, set_kprobe, "forbidden"},
    {"the number of events that CAP_PERFMON gets for a whole CPU", 1, [](auto&) { return events_given_with_cap_perfmon(page_fault_attr(), {kEveryTask, sched_getcpu()}); }, "allowed"},
    {"the number of events that CAP_PERFMON gets for root's process", 1, [](auto&) { return events_given_with_cap_perfmon(page_fault_attr(), {.pid = getpid()}); }, "allowed"},
    {"the number of events that CAP_PERFMON gets to send SIGTRAP to root's process", 0, sigtrap_for_root, "forbidden", "5.14"},
    {"the number of uprobes that CAP_PERFMON gets", 0, [](auto&) { return events_given_with_cap_perfmon(uprobe_attr(address_of(pmucheck_read_word)), {}); }, "uprobe-forbidden"},
    {"the count of page faults in a program that has been started as setuid", 0, count_after_privileged_exec, "forbidden"}};
// clang-format on

const Measurement kPlainUserCases("plain-user", probe_table<kPlainUser>, judge_table<kPlainUser>);

}  // namespace
}  // namespace pmucheck
