// Defines uprobes and kprobes through tracefs, as `perf probe` does, and counts known calls.
//
// The forms of a definition are those in Documentation/trace/uprobetracer.rst and kprobetrace.rst.
//
// It breaks in kernel/trace/trace_probe.c, trace_uprobe.c or trace_kprobe.c.

#include <sys/uio.h>
#include <unistd.h>

#include <cerrno>

#include "kernels/workloads.h"
#include "suites/conformance/defined_probe.h"
#include "suites/probe_places.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

template <Defined::Kind Kind, char Type>
CaseResult count_one(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  return defined.with_event(defined.add_first(std::string(1, Type)));
}

// More than the kernel has room for at a time, so it must give back what each call took.
template <Defined::Kind Kind>
CaseResult count_many_returns(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Kind);
  return defined.with_event(defined.add_first("r"), [](const PerfEvent& event) {
    for (int round = 1; round < 100; ++round) hits_of(event);
    return hits_of(event);
  });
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

template <Defined::Kind Kind>
CaseResult append_while_open(ProbeOf<Cases>& probe) {
  if (Kind == Defined::kUprobe && !probe.params.is_harmless["appended-uprobe"]())
    return std::nullopt;
  const Defined defined(probe, Kind);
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

perf_event_attr uprobe_with_semaphore() {
  return uprobe_attr(address_of(pmucheck_write_word), offset_of_semaphore() << 32);
}

CaseResult semaphore_with_pmu(ProbeOf<Cases>& /*probe*/) {
  const auto event = PerfEvent::open(uprobe_with_semaphore(), {});
  return event ? semaphore : -event.error();
}

CaseResult append_with_other_arguments(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kUprobe);
  const int error = defined.add_first("p", " word=$stack0");
  return error != 0 ? error : defined.add_second("p");
}

CaseResult count_filtered(ProbeOf<Cases>& probe, Defined::Kind kind, const char* type,
                          const char* arguments, const std::string& filter) {
  const Defined defined(probe, kind);
  return defined.with_event(defined.add_first(type, arguments), [&](const PerfEvent& event) {
    const int error = event.control(PERF_EVENT_IOC_SET_FILTER, filter.c_str());
    return error != 0 ? -error : hits_of(event);
  });
}

CaseResult count_by_own_address(ProbeOf<Cases>& probe, const char* type, const char* field) {
  return count_filtered(probe, Defined::kUprobe, type, "",
                        format_text("{} == {:#x}", field, address_of(pmucheck_read_word)));
}

CaseResult count_after_removing_first(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kUprobe);
  if (defined.add_first("p") != 0 || defined.add_second("p") != 0) return std::nullopt;
  // The kernel compares the place as it lists it.
  const std::vector<Strings> lines = defined.listed();
  return lines.empty() ? -ENOENT : defined.with_event(defined.remove(lines[0].at(1)));
}

CaseResult count_two_at_one_place(ProbeOf<Cases>& probe) {
  const Defined defined(probe, Defined::kUprobe);
  const int error = defined.add_first("p", " word=$stack0");
  return defined.with_event(error != 0 ? error : defined.add_first("p", " word=$stack1"));
}

// Not with a tracepoint's name, whose files a kernel with this bug would then remove.
CaseResult define_with_name_of_uprobe(ProbeOf<Cases>& probe) {
  if (!file_exists(reach_tracefs().path + "/uprobe_events")) return std::nullopt;
  const Defined uprobe(probe, Defined::kUprobe);
  if (uprobe.add_first("p") != 0) return std::nullopt;
  return Defined(probe, Defined::kKprobe).add_first("p");
}

// It is only defined, and so never armed. Most kernels have several functions of this name.
CaseResult define_on_ambiguous_name(ProbeOf<Cases>& probe) {
  const std::string symbols = read_fact("/proc/kallsyms").bytes, line = " t type_show\n";
  if (symbols.find(line) == symbols.rfind(line)) return std::nullopt;
  return Defined(probe, Defined::kKprobe).add("p", "type_show") == 0;
}

// A kretprobe has room for at least ten calls at a time. Few programs sleep in this syscall.
CaseResult count_returns_of_sleepers(ProbeOf<Cases>& probe) {
  constexpr int kSleepers = 6;
  const Defined defined(probe, Defined::kKprobe);
  return defined.with_event(defined.add_syscall("r", "readv"), [](const PerfEvent& event) {
    const Pipe pipe;
    std::vector<Child> sleepers;
    event.enable();
    while (sleepers.size() < kSleepers) {
      sleepers.emplace_back([&] {
        char byte = 0;
        const iovec place{&byte, 1};
        return readv(pipe.read_end.get(), &place, 1) == 1 ? 0 : 1;
      });
      wait_until_asleep(sleepers.back().pid());
    }
    write_all(pipe.write_end.get(), std::string(kSleepers, 'x'));
    for (Child& sleeper : sleepers) sleeper.wait();
    return event.read().count;
  });
}

// The kernel then has one breakpoint for both.
template <Defined::Kind Kind>
CaseResult count_beside_others(ProbeOf<Cases>& probe) {
  const Defined returns(probe, Kind, "pmucheck_returns"), entries(probe, Kind);
  const int error = returns.add_first("r");
  return entries.with_event(entries.add_first("p"), [&](const PerfEvent& event) {
    event.enable();
    const int64_t of_returns = returns.with_event(error);
    return of_returns + hits_of(event);
  });
}

// Any instruction there is too late to find the return address.
CaseResult kretprobes_within_function(ProbeOf<Cases>& probe) {
  return Defined(probe, kKprobe).add_syscall("r", "getpgid+16") == 0;
}

CaseResult semaphore_of_second_event(ProbeOf<Cases>& probe) {
  const perf_event_attr attr = uprobe_with_semaphore();
  const PerfEvent event = probe.open(attr);
  probe.open(attr);
  return semaphore;
}

int give_semaphore() { return semaphore; }
const ExecWorkload kGiveSemaphore("give-semaphore", give_semaphore);

CaseResult semaphore_after_exec(ProbeOf<Cases>& probe) {
  WaitingChild child([] { return ExecWorkload::exec("give-semaphore"); });
  const PerfEvent event = probe.open(uprobe_with_semaphore(), {.pid = child.pid()});
  return child.finish();
}

CaseResult remove_one_of_two_while_open(ProbeOf<Cases>& probe) {
  if (!probe.params.is_harmless["removed-sibling"]()) return std::nullopt;
  const Defined defined(probe, kKprobe);
  if (defined.add_first("p") != 0 || defined.add_second("p") != 0) return std::nullopt;
  const std::vector<Strings> lines = defined.listed();
  if (lines.empty()) return -ENOENT;
  return defined.with_event(0, [&](const PerfEvent&) { return defined.remove(lines[0].at(1)); });
}

// clang-format off
const Case kUprobeDefinitions[] = {
    {"the count of a uprobe on 3 calls", 3, count_one<kUprobe, 'p'>, "hits"},
    {"the count of a uretprobe on 3 calls", 3, count_one<kUprobe, 'r'>, "hits"},
    {"the count of a uretprobe on 300 calls", 300, count_many_returns<kUprobe>, "hits"},
    {"the count of two uretprobes in one event, on 3 and 2 calls,", 5, count_two<kUprobe>, "hits"},
    {"the count of a uprobe on 3 calls, by a path with a colon,", 3, count_by_path_with_colon, "hits"},
    {"the count of a uprobe on 3 calls, in a group with a hyphen,", 3, count_in_group_with_hyphen, "hyphen-in-group"},
    {"the count of 3 returns, plus that of 6 entries of which 3 came after the uretprobe was closed,", 9, count_beside_others<kUprobe>, "hits"},
    {"the result of defining a uprobe twice", -EEXIST, define_twice<kUprobe>, "conflict-refused"},
    {"the result of adding a uretprobe to a uprobe's event", -EEXIST, mix_entry_and_return<kUprobe>, "conflict-refused"},
    {"the count of 3 calls, by a filter on $stack,", 3, [](auto& probe) { return count_filtered(probe, kUprobe, "p", " top=$stack", "top != 0"); }, "hits"},
    {"the count of 3 calls, by a filter for an empty string where that cannot be read,", 3, [](auto& probe) { return count_filtered(probe, kUprobe, "p", " lost=@1:string task=$comm", R"(lost == "")"); }, "unread-string-filtered"},
    {"the count of 3 calls, by a filter on the uprobe's address,", 3, [](auto& probe) { return count_by_own_address(probe, "p", "__probe_ip"); }, "hits"},
    {"the count of 3 returns, by a filter on the function's address,", 3, [](auto& probe) { return count_by_own_address(probe, "r", "__probe_func"); }, "hits"},
    {"the count of 3 and 2 calls, once the first of two uprobes is removed,", 2, count_after_removing_first, "hits"},
    {"the count of 3 and 2 calls, where the second uprobe was added to the open event,", 5, append_while_open<kUprobe>, "hits"},
    {"the count of 3 calls, by two uprobes at one place that fetch different words,", 6, count_two_at_one_place, "hits"},
    {"the result of adding a uprobe with other arguments to an event", -EEXIST, append_with_other_arguments, "conflict-refused"},
    {"the result of removing a uprobe that is open", -EBUSY, remove_while_open<kUprobe>, "conflict-refused"},
    {"the semaphore of a uprobe from tracefs", 1, semaphore_with_defined_probe, "semaphore"},
    {"the semaphore of a uprobe from the PMU", 1, semaphore_with_pmu, "semaphore"},
    {"the semaphore once one of two events is closed", 1, semaphore_of_second_event, "semaphore"},
    {"the semaphore in a program that a probed task has started", 1, semaphore_after_exec, "semaphore"},
    {"the semaphore once those are closed", 0, [](auto&) -> CaseResult { return semaphore; }, "semaphore"}};

const Case kKprobeDefinitions[] = {
    {"the count of a kprobe on 3 calls", 3, count_one<kKprobe, 'p'>, "hits"},
    {"the count of a kretprobe on 3 calls", 3, count_one<kKprobe, 'r'>, "hits"},
    {"the count of a kretprobe on 300 calls", 300, count_many_returns<kKprobe>, "hits"},
    {"the count of two kretprobes in one event, on 3 and 2 calls,", 5, count_two<kKprobe>, "hits"},
    {"the count of 3 returns of -ESRCH, by a filter on $retval,", 3, [](auto& probe) { return count_filtered(probe, kKprobe, "r8", " value=$retval:s32", "value == -3"); }, "hits"},
    {"the count of 3 calls, by a filter on a constant and on $comm,", 3, [](auto& probe) { return count_filtered(probe, kKprobe, "p", " task=$comm seven=\\7:u8", R"(seven == 7 && task != "")"); }, "hits"},
    {"the count of 3 and 2 calls, where the second kprobe was added to the open event,", 5, append_while_open<kKprobe>, "hits"},
    {"the count of a kretprobe on a syscall in which 6 tasks sleep at once", 6, count_returns_of_sleepers, "many-returns"},
    {"the number of kprobes that can be defined on a name which several functions have", 0, define_on_ambiguous_name, "ambiguous-name"},
    {"the result of defining a kprobe with a uprobe's name", -EEXIST, define_with_name_of_uprobe, "name-taken"},
    {"the count of 3 returns, plus that of 6 entries of which 3 came after the kretprobe was closed,", 9, count_beside_others<kKprobe>, "hits"},
    {"the number of kretprobes that can be defined within a function", 0, kretprobes_within_function, "conflict-refused"},
    {"the result of defining a kprobe twice", -EEXIST, define_twice<kKprobe>, "conflict-refused"},
    {"the result of adding a kretprobe to a kprobe's event", -EEXIST, mix_entry_and_return<kKprobe>, "conflict-refused"},
    {"the result of removing one of two kprobes of an open event", -EBUSY, remove_one_of_two_while_open, "conflict-refused"},
    {"the result of removing a kprobe that is open", -EBUSY, remove_while_open<kKprobe>, "conflict-refused"}};
// clang-format on

const Measurement kUprobes("uprobe-definitions", probe_table<kUprobeDefinitions>,
                           judge_table<kUprobeDefinitions>);
const Measurement kKprobes("kprobe-definitions", probe_table<kKprobeDefinitions>,
                           judge_table<kKprobeDefinitions>);

}  // namespace
}  // namespace pmucheck
