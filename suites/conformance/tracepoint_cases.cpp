// Causes single hits of common tracepoints, and reads their raw data by their format files.
//
// Each field must hold what the task did, as include/trace/events defines it. Closing one
// tracepoint must leave the others on.
//
// It breaks in kernel/trace/trace_syscalls.c or trace_event_perf.c, or where a tracepoint is
// called.

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "suites/conformance/cases.h"
#include "suites/conformance/hits.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

// 1 if any of them is right.
CaseResult has_right(const std::vector<Hit>& hits,
                     const std::function<bool(const Hit&)>& is_right) {
  return hits.empty() ? std::nullopt : CaseResult(std::any_of(hits.begin(), hits.end(), is_right));
}

void call_with_all_bits_set() { syscall(SYS_getpgid, -1L, -1L, -1L, -1L, -1L, -1L); }

CaseResult syscalls_with_number(ProbeOf<Cases>& probe, const char* name) {
  return has_right(hits_during(probe, name, call_with_all_bits_set),
                   [](const Hit& hit) { return hit["__syscall_nr"] == SYS_getpgid; });
}

// A seccomp filter may give another errno than ENOSYS.
CaseResult exits_of_unknown_syscall(ProbeOf<Cases>& probe) {
  constexpr long kNoSuchSyscall = 9999;
  int error = 0;
  const auto call = [&] { error = syscall(kNoSuchSyscall) < 0 ? errno : 0; };
  return has_right(hits_during(probe, "raw_syscalls/sys_exit", call), [&](const Hit& hit) {
    return hit["id"] == kNoSuchSyscall && static_cast<int32_t>(hit["ret"].value_or(0)) == -error;
  });
}

// The longer record of the entry has just been in the same buffer.
CaseResult stale_bytes_after_fields(ProbeOf<Cases>& probe) {
  std::vector<Hit> exits;
  hits_during(probe, "raw_syscalls/sys_enter",
              [&] { exits = hits_during(probe, "raw_syscalls/sys_exit", call_with_all_bits_set); });
  if (exits.empty()) return std::nullopt;
  int64_t stale = 0;
  for (const auto& [format, sample] : exits) {
    const std::string& raw = sample.raw;
    const TraceField& last = format.fields.back();
    for (size_t at = last.offset + last.size; at < raw.size(); ++at) stale += raw[at] != 0;
  }
  return stale;
}

// perf needs the number, to read the field from a sample.
CaseResult names_with_numeric_length(ProbeOf<Cases>& /*probe*/) {
  const std::string format = tracepoint_format(reach_tracefs(), "sched/sched_switch").bytes;
  if (!mentions(format, " prev_comm[")) return std::nullopt;
  return glob_matches("* prev_comm[[][1-9]*", format);
}

void sleep_thrice() {
  for (int round = 0; round < 3; ++round) usleep(3000);
}

CaseResult sleeps_marked_interruptible(ProbeOf<Cases>& probe) {
  static constexpr int64_t kTaskInterruptible = 1;
  const std::vector<Hit> hits = hits_during(probe, "sched/sched_switch", sleep_thrice);
  // With fewer, the timers may have run out before the task slept.
  if (hits.size() < 3) return std::nullopt;
  return has_right(hits, [](const Hit& hit) { return hit["prev_state"] == kTaskInterruptible; });
}

CaseResult forks_with_both_pids(ProbeOf<Cases>& probe) {
  if (is_in_pid_namespace()) return std::nullopt;
  pid_t thread = 0;
  const auto start_thread = [&] { thread = run_in_thread([] {}); };
  return has_right(hits_during(probe, "sched/sched_process_fork", start_thread),
                   [&](const Hit& hit) {
                     return hit["parent_pid"] == own_thread_id() && hit["child_pid"] == thread;
                   });
}

CaseResult signals_with_number_and_code(ProbeOf<Cases>& probe) {
  return has_right(
      hits_during(probe, "signal/signal_generate", [] { raise(SIGWINCH); }),
      [](const Hit& hit) { return hit["sig"] == SIGWINCH && hit["code"] == SI_TKILL; });
}

// All of these hang on the same two hooks, and on one flag of each task.
CaseResult count_after_closing_others(ProbeOf<Cases>& probe, const char* name) {
  const auto attr = tracepoint_for_root(name);
  if (!attr) return std::nullopt;
  const PerfEvent event = probe.open(*attr);
  event.enable();
  call_with_all_bits_set();
  // A 32-bit task's syscalls have no tracepoints of their own on a 64-bit kernel.
  if (event.read().count != 1) return std::nullopt;
  for (const char* other : {"syscalls/sys_enter_getsid", "syscalls/sys_exit_getsid", name}) {
    if (const auto other_attr = tracepoint_for_root(other)) probe.open(*other_attr);
  }
  call_with_all_bits_set();
  return event.read().count - 1;
}

// On arm64, a 32-bit task's getppid has the number of write.
CaseResult count_of_other_syscall(ProbeOf<Cases>& probe) {
  const auto attr = tracepoint_for_root("syscalls/sys_enter_write");
  if (!attr) return std::nullopt;
  PerfEvent event = probe.open(*attr);
  event.enable();
  syscall(SYS_getppid);
  event.disable();
  const int64_t count = event.read().count;
  probe.keep(std::move(event));
  return count;
}

// The signal could not be sent from the waker's context. With this period, none is ever due.
CaseResult sigtrap_events_that_count_wakeups(ProbeOf<Cases>& probe) {
  auto attr = tracepoint_for_root("sched/sched_wakeup");
  if (!attr || is_in_pid_namespace()) return std::nullopt;
  attr->sample_period = 1'000'000;
  ask_for_sigtrap(*attr);
  const auto event = probe.try_open(*attr, probe.here());
  const std::string filter = format_text("pid == {}", own_thread_id());
  if (!event || event->control(PERF_EVENT_IOC_SET_FILTER, filter.c_str()) != 0) return std::nullopt;
  event->enable();
  sleep_thrice();
  // A timer that runs out before the task sleeps wakes it from its own context.
  return event->read().count >= 3;
}

// Elsewhere, the tasks of other pid namespaces have the pid 0 too.
CaseResult idle_samples_with_user_state(ProbeOf<Cases>& probe) {
  auto attr = tracepoint_for_root("sched/sched_switch");
  if (!attr || is_in_pid_namespace()) return std::nullopt;
  attr->sample_period = 1;
  attr->sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_REGS_USER;
  attr->sample_regs_user = 1;
  const auto event = probe.try_open(*attr, {kEveryTask, probe.job.cpu()});
  if (!event) return std::nullopt;
  Ring ring = map_ring(*event, 16);
  event->enable();
  usleep(3000);
  event->disable();
  CaseResult with_user_state;
  for (const Record& sample :
       read_ring(ring.drain(),
                 {.sample_type = attr->sample_type, .register_mask = 1, .has_sample_id = false})) {
    if (!sample.is_sample() || sample.tid != 0) continue;
    with_user_state = with_user_state.value_or(0) +
                      (!sample.registers.values.empty() || !sample.user_chain().empty());
  }
  return with_user_state;
}

// The hits of a child, until it has ended.
std::vector<Hit> hits_of_child(ProbeOf<Cases>& probe, const char* name,
                               const std::function<int()>& body) {
  WaitingChild child(body);
  return hits_during(probe, name, [&] { child.finish(); }, Closing::with_the_area, child.pid());
}

// Thrice, since a SIGCONT that comes at once undoes a SIGSTOP.
int stop_until_continued() {
  const pid_t own = getpid();
  const Child waker([&] {
    while (kill(own, SIGCONT) == 0) usleep(3000);
    return 0;
  });
  for (int round = 0; round < 3; ++round) raise(SIGSTOP);
  return 0;
}

CaseResult stops_marked_stopped(ProbeOf<Cases>& probe) {
  static constexpr int64_t kTaskStopped = 4;
  return has_right(hits_of_child(probe, "sched/sched_switch", stop_until_continued),
                   [](const Hit& hit) { return hit["prev_state"] == kTaskStopped; });
}

int exit_at_once() { return 0; }
const ExecWorkload kExitAtOnce("exit-at-once", exit_at_once);

int exec_and_exit() { return ExecWorkload::exec("exit-at-once"); }

// The new program starts with fresh registers.
CaseResult exits_of_execve(ProbeOf<Cases>& probe) {
  return has_right(hits_of_child(probe, "raw_syscalls/sys_exit", exec_and_exit),
                   [](const Hit& hit) { return hit["id"] == SYS_execve && hit["ret"] == 0; });
}

// Its name is a string of any length, behind the other fields.
CaseResult execs_with_file_name(ProbeOf<Cases>& probe) {
  return has_right(
      hits_of_child(probe, "sched/sched_process_exec", exec_and_exit), [](const Hit& hit) {
        return hit.string("filename") == "/proc/self/exe" && hit["pid"] == hit["old_pid"];
      });
}

// clang-format off
const Case kTracepointCases[] = {
    {"the number of entries of one syscall that have its number in __syscall_nr", 1, [](auto& probe) { return syscalls_with_number(probe, "syscalls/sys_enter_getpgid"); }, "fields"},
    {"the number of exits of one syscall that have its number in __syscall_nr", 1, [](auto& probe) { return syscalls_with_number(probe, "syscalls/sys_exit_getpgid"); }, "fields"},
    {"the number of exits of an unknown syscall that have its number and its errno", 1, exits_of_unknown_syscall, "fields"},
    {"the number of exits of an execve that have its number and 0", 1, exits_of_execve, "exec-returns"},
    {"the number of sleeping tasks that sched_switch gives as interruptible", 1, sleeps_marked_interruptible, "fields"},
    {"the number of stopped tasks that sched_switch gives as stopped", 1, stops_marked_stopped, "fields"},
    {"the number of execs that sched_process_exec gives with their file's name", 1, execs_with_file_name, "fields"},
    {"the number of new threads that sched_process_fork names with their parent", 1, forks_with_both_pids, "fields"},
    {"the number of raised signals that signal_generate gives with their number and code", 1, signals_with_number_and_code, "fields"},
    {"the number of stale bytes after the last field of raw data", 0, stale_bytes_after_fields, "padding"},
    {"the number of fields prev_comm whose length sched_switch's format gives as a number", 1, names_with_numeric_length, "array-length"},
    {"the count of a syscall's entry, after other syscalls' events were closed,", 1, [](auto& probe) { return count_after_closing_others(probe, "syscalls/sys_enter_getpgid"); }, "others-stay-on"},
    {"the count of a syscall's exit, after other syscalls' events were closed,", 1, [](auto& probe) { return count_after_closing_others(probe, "syscalls/sys_exit_getpgid"); }, "others-stay-on"},
    {"the count of a getppid by the event for write", 0, count_of_other_syscall, "own-syscall-only"},
    {"the number of events with sigtrap that count when another task wakes theirs", 0, sigtrap_events_that_count_wakeups, "sigtrap-own-context", "5.13"},
    {"the number of the idle task's samples that have a user's registers or call chain", 0, idle_samples_with_user_state, "idle-has-no-user"}};
// clang-format on

const Measurement kTracepointCaseTable("tracepoint-cases", probe_table<kTracepointCases>,
                                       judge_table<kTracepointCases>);

}  // namespace
}  // namespace pmucheck
