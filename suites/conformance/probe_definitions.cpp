// Defines uprobes and kprobes through tracefs, as `perf probe` does, and counts known calls.
//
// The forms of a definition are those in Documentation/trace/uprobetracer.rst and kprobetrace.rst.
//
// It breaks in kernel/trace/trace_probe.c, trace_uprobe.c or trace_kprobe.c.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/probe_places.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

// 32-bit ARM's uretprobes cannot return into Thumb code.
#ifdef __arm__
[[gnu::target("arm")]]
#endif
[[gnu::noinline]] void
call_first_thrice_and_second_twice() {
  constexpr long kNoSuchTask = INT32_MAX;
  const uint32_t word = 0;
  for (int call = 0; call < 3; ++call) {
    pmucheck_read_word(&word);
    syscall(SYS_getpgid, kNoSuchTask);
    if (call == 0) continue;
    pmucheck_untaken(1, nullptr);
    syscall(SYS_getsid, kNoSuchTask);
  }
}

// It stands here since GCC 12 cannot take the address of the function after one in ARM state.
void count_calls(const PerfEvent& event) {
  event.enable();
  call_first_thrice_and_second_twice();
}

int64_t hits_of(const PerfEvent& event) {
  count_calls(event);
  return event.read().count;
}

std::string place_of(uint64_t address, const std::string& file = "/proc/self/exe") {
  return format_text("{}:{:#x}", file, file_offset_of(address));
}

// One event of tracefs, which goes with this object.
class Defined {
 public:
  enum Kind : uint8_t { kUprobe, kKprobe };

  Defined(ProbeOf<Cases>& probe, Kind kind, const std::string& group = "pmucheck")
      : tracefs_(reach_tracefs()),
        kind_(kind),
        name_(format_text("{}/{}", group, probe.params.probe_event())),
        list_(open(
            format_text("{}/{}probe_events", tracefs_.path, kind == kUprobe ? 'u' : 'k').c_str(),
            O_WRONLY | O_APPEND)) {
    ensure(static_cast<bool>(list_), "open the list of probes in tracefs");
  }
  Defined(Defined&&) = delete;
  ~Defined() { remove(); }

  // These return 0 or a negative errno. The type is as "p" or "r".
  int add(std::string_view type, const std::string& place) const {
    return -write_all(list_.get(), format_text("{}:{} {}\n", type, name_, place));
  }
  int add_first(std::string_view type, const std::string& arguments = "") const {
    if (kind_ == kUprobe) return add(type, place_of(address_of(pmucheck_read_word)) + arguments);
    return add_syscall(type, "getpgid" + arguments);
  }
  int add_second(std::string_view type) const {
    return kind_ == kUprobe ? add(type, place_of(address_of(pmucheck_untaken)))
                            : add_syscall(type, "getsid");
  }
  int remove() const { return -write_all(list_.get(), format_text("-:{}\n", name_)); }

  // What `use` makes of an event for this probe, unless that cannot be had.
  int64_t with_event(int error_so_far,
                     const std::function<int64_t(const PerfEvent&)>& use = hits_of) const {
    if (error_so_far != 0) return error_so_far;
    const auto attr = tracepoint_attr(tracefs_, name_);
    if (!attr) return -ENOENT;
    const auto event = PerfEvent::open(*attr, {});
    return event ? use(*event) : -event.error();
  }

 private:
  int add_syscall(std::string_view type, const std::string& name) const {
    int error = 0;
    for (const char* prefix : kSyscallPrefixes) {
      error = add(type, prefix + name);
      // A missing function gives ENOENT or EINVAL, by the version.
      if (error != -ENOENT && error != -EINVAL) break;
    }
    return error;
  }

  Tracefs tracefs_;
  Kind kind_;
  std::string name_;
  Descriptor list_;
};

template <Defined::Kind Kind, char Type>
CaseResult count_one(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  return defined.with_event(defined.add_first(std::string(1, Type)));
}

template <Defined::Kind Kind>
CaseResult count_two(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  const int error = defined.add_first("r");
  return defined.with_event(error != 0 ? error : defined.add_second("r"));
}

template <Defined::Kind Kind>
CaseResult define_twice(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  return defined.add_first("p") == 0 ? CaseResult(defined.add_first("p")) : std::nullopt;
}

template <Defined::Kind Kind>
CaseResult mix_entry_and_return(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  return defined.add_first("p") == 0 ? CaseResult(defined.add_second("r")) : std::nullopt;
}

template <Defined::Kind Kind>
CaseResult remove_while_open(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  return defined.with_event(defined.add_first("p"),
                            [&](const PerfEvent&) { return defined.remove(); });
}

// Not for uprobes, since kernels before 6.1.194 warn when they close such an event.
CaseResult append_while_open(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kKprobe);
  return defined.with_event(defined.add_first("p"), [&](const PerfEvent& event) {
    const int error = defined.add_second("p");
    return error != 0 ? error : hits_of(event);
  });
}

CaseResult count_in_group_with_hyphen(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kUprobe, "pmucheck-group");
  return defined.with_event(defined.add_first("p"));
}

CaseResult count_by_path_with_colon(ProbeOf<Cases>& probe) {
  const std::string link = probe.params.scratch() + "/a:1";
  // A definition cannot have these characters.
  if (probe.params.scratch().empty() || link.find_first_of(" \t\n#") != std::string::npos ||
      symlink("/proc/self/exe", link.c_str()) != 0)
    return std::nullopt;
  const Defined defined(probe, Defined::kUprobe);
  return defined.with_event(defined.add("p", place_of(address_of(pmucheck_read_word), link)));
}

// What a program tests to see whether its USDT probe is in use. It must lie in the file.
[[gnu::section(".data")]] volatile int16_t semaphore = 0;

uint64_t offset_of_semaphore() { return file_offset_of(address_of(&semaphore)); }

// A place can have only one semaphore, so no other case has a probe on this function.
CaseResult semaphore_with_defined_probe(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kUprobe);
  const std::string place = place_of(address_of(pmucheck_write_word));
  return defined.with_event(
      defined.add("p", format_text("{}({:#x})", place, offset_of_semaphore())),
      [](const PerfEvent&) { return semaphore; });
}

CaseResult semaphore_with_pmu(ProbeOf<Cases>& /*probe*/) {
  const auto event = PerfEvent::open(
      uprobe_attr(address_of(pmucheck_write_word), offset_of_semaphore() << 32), {});
  return event ? semaphore : -event.error();
}

CaseResult define_with(ProbeOf<Cases>& probe, const char* arguments) {
  return Defined(probe, Defined::kUprobe).add_first("p", arguments);
}

CaseResult append_with_other_arguments(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kUprobe);
  const int error = defined.add_first("p", " word=$stack0");
  return error != 0 ? error : defined.add_second("p");
}

CaseResult count_filtered(ProbeOf<Cases>& probe, Defined::Kind kind, const char* type,
                          const char* arguments, const char* filter) {
  const Defined defined(probe, kind);
  return defined.with_event(defined.add_first(type, arguments), [&](const PerfEvent& event) {
    const int error = event.control(PERF_EVENT_IOC_SET_FILTER, filter);
    return error != 0 ? -error : hits_of(event);
  });
}

constexpr auto kUprobe = Defined::kUprobe, kKprobe = Defined::kKprobe;

// clang-format off
const Case kUprobeDefinitions[] = {
    {"the count of a uprobe on 3 calls", 3, count_one<kUprobe, 'p'>, "hits"},
    {"the count of a uretprobe on 3 calls", 3, count_one<kUprobe, 'r'>, "hits"},
    {"the count of two uretprobes in one event, on 3 and 2 calls,", 5, count_two<kUprobe>, "hits"},
    {"the count of a uprobe on 3 calls, by a path with a colon,", 3, count_by_path_with_colon, "hits"},
    {"the count of a uprobe on 3 calls, in a group with a hyphen,", 3, count_in_group_with_hyphen, "hyphen-in-group"},
    {"the result of defining a uprobe twice", -EEXIST, define_twice<kUprobe>, "conflict-refused"},
    {"the result of adding a uretprobe to a uprobe's event", -EEXIST, mix_entry_and_return<kUprobe>, "conflict-refused"},
    {"the count of 3 calls, by a filter on $stack,", 3, [](auto& probe) { return count_filtered(probe, kUprobe, "p", " top=$stack", "top != 0"); }, "hits"},
    {"the result of adding a uprobe with other arguments to an event", -EEXIST, append_with_other_arguments, "conflict-refused"},
    {"the result of defining $retval at a function's entry", -EINVAL, [](auto& probe) { return define_with(probe, " value=$retval"); }, "conflict-refused"},
    {"the result of defining two arguments of one name", -EINVAL, [](auto& probe) { return define_with(probe, " top=$stack top=$stack"); }, "conflict-refused"},
    {"the result of defining an argument named common_pid", -EINVAL, [](auto& probe) { return define_with(probe, " common_pid=$stack"); }, "conflict-refused"},
    {"the result of defining an argument of no known type", -EINVAL, [](auto& probe) { return define_with(probe, " top=$stack:u24"); }, "conflict-refused"},
    {"the result of removing a uprobe that is open", -EBUSY, remove_while_open<kUprobe>, "conflict-refused"},
    {"the semaphore of a uprobe from tracefs", 1, semaphore_with_defined_probe, "semaphore"},
    {"the semaphore of a uprobe from the PMU", 1, semaphore_with_pmu, "semaphore"},
    {"the semaphore once those are closed", 0, [](auto&) -> CaseResult { return semaphore; }, "semaphore"}};

const Case kKprobeDefinitions[] = {
    {"the count of a kprobe on 3 calls", 3, count_one<kKprobe, 'p'>, "hits"},
    {"the count of a kretprobe on 3 calls", 3, count_one<kKprobe, 'r'>, "hits"},
    {"the count of two kretprobes in one event, on 3 and 2 calls,", 5, count_two<kKprobe>, "hits"},
    {"the count of 3 returns of -ESRCH, by a filter on $retval,", 3, [](auto& probe) { return count_filtered(probe, kKprobe, "r8", " value=$retval:s32", "value == -3"); }, "hits"},
    {"the count of 3 calls, by a filter on a constant and on $comm,", 3, [](auto& probe) { return count_filtered(probe, kKprobe, "p", " task=$comm seven=\\7:u8", R"(seven == 7 && task != "")"); }, "hits"},
    {"the count of 3 and 2 calls, where the second kprobe was added to the open event,", 5, append_while_open, "hits"},
    {"the result of defining a kprobe twice", -EEXIST, define_twice<kKprobe>, "conflict-refused"},
    {"the result of adding a kretprobe to a kprobe's event", -EEXIST, mix_entry_and_return<kKprobe>, "conflict-refused"},
    {"the result of removing a kprobe that is open", -EBUSY, remove_while_open<kKprobe>, "conflict-refused"}};
// clang-format on

const Measurement kUprobes("uprobe-definitions", probe_table<kUprobeDefinitions>,
                           judge_table<kUprobeDefinitions>);
const Measurement kKprobes("kprobe-definitions", probe_table<kKprobeDefinitions>,
                           judge_table<kKprobeDefinitions>);

}  // namespace
}  // namespace pmucheck
