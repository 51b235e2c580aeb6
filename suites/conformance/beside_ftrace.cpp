// Counts a tracepoint or a kprobe while an ftrace instance traces it too, and afterwards.
//
// The two share the hook in the kernel's code. But each has its own switch and its own filters, so
// neither may change what the other gets.
//
// It breaks in kprobe_dispatcher and disable_trace_kprobe, in syscall_regfunc, or in
// trace_event_reg.

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "suites/conformance/defined_probe.h"

namespace pmucheck {
namespace {

// Of 3 calls while ftrace filters them all out, and 3 after it has stopped.
CaseResult count_beside_ftrace(ProbeOf<Cases>& probe, const std::string& name,
                               const std::string& filter = "") {
  const auto attr = tracepoint_for_root(name);
  if (!attr) return std::nullopt;
  const PerfEvent event = probe.open(*attr);
  if (!filter.empty() && event.control(PERF_EVENT_IOC_SET_FILTER, filter.c_str()) != 0)
    return std::nullopt;
  // A 32-bit task's syscalls have no tracepoints of their own on a 64-bit kernel.
  if (hits_of(event) != 3) return std::nullopt;
  event.reset();
  const std::string instance = reach_tracefs().path + "/instances/" + probe.params.probe_event();
  if (mkdir(instance.c_str(), 0700) != 0) return std::nullopt;
  const std::string traced = format_text("{}/events/{}", instance, name);
  CaseResult count;
  if (write_setting(traced + "/filter", "common_pid == 0") == 0 &&
      write_setting(traced + "/enable", "1") == 0) {
    hits_of(event);
    write_setting(traced + "/enable", "0");
    count = hits_of(event);
  }
  rmdir(instance.c_str());
  return count;
}

template <char Type>
CaseResult count_kprobe(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kKprobe);
  if (defined.add_first(std::string(1, Type)) != 0) return std::nullopt;
  return count_beside_ftrace(probe, defined.name());
}

// clang-format off
const Case kTracepointsBesideFtrace[] = {
    {"the count of a syscall's 3 entries while ftrace traces them, and 3 afterwards,", 6, [](auto& probe) { return count_beside_ftrace(probe, "syscalls/sys_enter_getpgid"); }, "counts-beside-ftrace"},
    {"the count of a syscall's 3 exits while ftrace traces them, and 3 afterwards,", 6, [](auto& probe) { return count_beside_ftrace(probe, "syscalls/sys_exit_getpgid"); }, "counts-beside-ftrace"},
    {"the count of 3 hits that pass a filter while ftrace has another, and 3 afterwards,", 6, [](auto& probe) { return count_beside_ftrace(probe, "raw_syscalls/sys_enter", format_text("id == {}", SYS_getpgid)); }, "counts-beside-ftrace"}};

const Case kKprobesBesideFtrace[] = {
    {"the count of a kprobe's 3 hits while ftrace traces it, and 3 afterwards,", 6, count_kprobe<'p'>, "counts-beside-ftrace"},
    {"the count of a kretprobe's 3 hits while ftrace traces it, and 3 afterwards,", 6, count_kprobe<'r'>, "counts-beside-ftrace"}};
// clang-format on

const Measurement kTracedTracepoints("tracepoints-beside-ftrace",
                                     probe_table<kTracepointsBesideFtrace>,
                                     judge_table<kTracepointsBesideFtrace>);
const Measurement kTracedKprobes("kprobes-beside-ftrace", probe_table<kKprobesBesideFtrace>,
                                 judge_table<kKprobesBesideFtrace>);

}  // namespace
}  // namespace pmucheck
