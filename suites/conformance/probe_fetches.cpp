// Passes known data to a function with a uprobe or a kprobe, and reads what that has fetched.
//
// The forms of an argument are those in Documentation/trace/uprobetracer.rst and kprobetrace.rst.
// One that cannot be read must not harm the others, nor show an earlier hit's value.
//
// It breaks in process_fetch_insn, in the fetch_store functions, or in the architecture's access to
// registers.

#include <sys/prctl.h>

#include <cerrno>

#include "kernels/workloads.h"
#include "suites/conformance/defined_probe.h"
#include "suites/conformance/hits.h"

namespace pmucheck {
namespace {

// The last page is never mapped, in the kernel or in a task.
constexpr uintptr_t kUnmapped = ~uintptr_t{0xfff};

using Hits = std::vector<Hit>;

struct Fetch {
  Defined::Kind kind;
  const char* type;       // "p" or "r"
  std::string arguments;  // REG stands for the register of the function's first argument
};

// What `use` makes of the hits, of one call with each pointer. The kernel's function is
// strndup_user, by which PERF_EVENT_IOC_SET_FILTER copies its string before it refuses that.
CaseResult with_hits(ProbeOf<Cases>& probe, const Fetch& fetch,
                     const std::vector<const void*>& pointers,
                     const std::function<CaseResult(const Hits&)>& use) {
  // The kernel's registers and pointers are not pmucheck's then.
  if (probe.params.is_32_bit_on_64()) return std::nullopt;
  const Defined defined(probe, fetch.kind);
  const std::string arguments = " " + replace_all(fetch.arguments, "REG", kFirstArgument);
  const bool is_uprobe = fetch.kind == kUprobe;
  // A kernel that is optimised as a whole may not have that function, or not call it.
  if (!is_uprobe && Defined(probe, kKprobe).add("p", "strndup_user") != 0) return std::nullopt;
  if (const int error = is_uprobe ? defined.add_first(fetch.type, arguments)
                                  : defined.add(fetch.type, "strndup_user" + arguments))
    return error;
  const PerfEvent unfilterable = probe.open(page_fault_attr());
  const auto call = [&] {
    for (const void* pointer : pointers) {
      if (is_uprobe)
        pmucheck_read_word(static_cast<const uint32_t*>(pointer));
      else
        unfilterable.control(PERF_EVENT_IOC_SET_FILTER, pointer);
    }
  };
  const Hits hits = hits_during(probe, defined.name(), call, Closing::at_once);
  if (hits.empty() && !is_uprobe) return std::nullopt;
  return hits.size() == pointers.size() ? use(hits) : -ENODATA;
}

// Strings are copied before they are passed, since a probe cannot read a page that is not present.
constexpr char kFirstString[] = "the first of three strings", kThirdString[] = "third";

// An array of strings, a number and a string. Neither the array's second element nor the number can
// be read.
CaseResult with_strings(ProbeOf<Cases>& probe, Defined::Kind kind, CaseResult (*use)(const Hit&)) {
  const std::string first = kFirstString, third = kThirdString;
  const uintptr_t list[] = {reinterpret_cast<uintptr_t>(first.c_str()), kUnmapped,
                            reinterpret_cast<uintptr_t>(third.c_str())};
  return with_hits(probe,
                   {kind, "p", "list=+0(REG):string[3] lost=+0(@1):u32 last=+0(+u0(REG)):ustring"},
                   {list}, [&](const Hits& hits) -> CaseResult {
                     // On some architectures, a kprobe's type `string` is only for the kernel's.
                     if (kind == kKprobe && hits[0].string("list", 0, 3).empty())
                       return std::nullopt;
                     return use(hits[0]);
                   });
}

CaseResult right_strings(const Hit& hit) {
  return (hit.string("list", 0, 3) == kFirstString) + (hit.string("list", 2, 3) == kThirdString) +
         (hit.string("last") == kFirstString);
}

CaseResult spare_words(const Hit& hit) {
  const TraceField& last = hit.format.field("last");
  const size_t needed = last.offset + last.size + 2 * sizeof kFirstString + sizeof kThirdString;
  return (std::ssize(hit.sample.raw) - static_cast<int64_t>(needed)) / 8;
}

// Current kernels warn of arguments that do not fit: into a page for a uprobe, and on some versions
// into 2048 bytes for a kprobe.
template <Defined::Kind Kind, size_t Length>
CaseResult length_of_long_string(ProbeOf<Cases>& probe) {
  if (Kind == kUprobe && !probe.params.is_harmless["long-string"]()) return std::nullopt;
  const std::string text(Length, 'x');
  return with_hits(probe, {Kind, "p", "text=+0(REG):ustring"}, {text.c_str()},
                   [](const Hits& hits) { return std::ssize(hits[0].string("text")); });
}

template <Defined::Kind Kind>
CaseResult stale_numbers(ProbeOf<Cases>& probe) {
  const uint32_t word = 7;
  const uintptr_t readable = reinterpret_cast<uintptr_t>(&word), unreadable = kUnmapped;
  return with_hits(probe, {Kind, "p", "user=+u0(+u0(REG)):u32 any=+0(+u0(REG)):u32"},
                   {&readable, &unreadable},
                   [](const Hits& hits) { return (hits[1]["user"] != 0) + (hits[1]["any"] != 0); });
}

template <Defined::Kind Kind>
CaseResult right_values_at_entry(ProbeOf<Cases>& probe) {
  static constexpr const char* kTaskName = "probed-task";
  prctl(PR_SET_NAME, kTaskName);
  const std::string text = "abcdefgh";
  const Fetch fetch{Kind, "p",
                    format_text("pointer=REG byte=+u1(REG):u8 "
                                "third=$stack2 same=+{}($stack) task=$comm",
                                2 * sizeof(void*))};
  return with_hits(probe, fetch, {text.c_str()}, [&](const Hits& hits) {
    const Hit& hit = hits[0];
    return (hit["pointer"] == static_cast<int64_t>(address_of(text.c_str()))) +
           (hit["byte"] == 'b') + (hit["third"] == hit["same"]) + (hit.string("task") == kTaskName);
  });
}

// The function returns the kernel's own copy of the string.
CaseResult right_values_in_kernel_memory(ProbeOf<Cases>& probe) {
  const std::string text = "\x01\x02\x03\xf4 in the kernel";
  const Fetch fetch{kKprobe, "r",
                    "text=+5($retval):string word=+0($retval):x32 signed=+3($retval):s8 "
                    "bits=+0($retval):b4@28/32 bytes=+1($retval):u8[2] quoted=\\\"text\""};
  return with_hits(probe, fetch, {text.c_str()}, [](const Hits& hits) {
    const Hit& hit = hits[0];
    return (hit.string("text") == "in the kernel") + (hit["word"] == 0xf4030201) +
           (hit["signed"] == -12) + (hit["bits"] == 15) + (hit.string("quoted") == "text") +
           (hit.format.element(hit.sample.raw, "bytes", 1, 2) == 3);
  });
}

// Not every architecture has $arg1.
CaseResult right_first_arguments(ProbeOf<Cases>& probe) {
  const std::string text = "text";
  const CaseResult right =
      with_hits(probe, {kKprobe, "p", "first=$arg1 pointer=REG"}, {text.c_str()},
                [](const Hits& hits) { return hits[0]["first"] == hits[0]["pointer"]; });
  return right == -EINVAL ? std::nullopt : right;
}

template <Defined::Kind Kind>
CaseResult samples_in_user_mode(ProbeOf<Cases>& probe) {
  const std::string text = "text";
  return with_hits(probe, {Kind, "p", ""}, {text.c_str()},
                   [](const Hits& hits) { return hits[0].sample.in_user_mode(); });
}

// The scenarios see to those of uprobes.
CaseResult samples_with_data_address(ProbeOf<Cases>& probe) {
  const std::string text = "text";
  return with_hits(probe, {kKprobe, "p", ""}, {text.c_str()},
                   [](const Hits& hits) { return hits[0].sample.address != 0; });
}

// One probe tells where the function is, and the other is set there.
CaseResult count_by_address(ProbeOf<Cases>& probe) {
  const Defined defined(probe, kKprobe);
  if (defined.add_first("p") != 0) return std::nullopt;
  const Hits hits = hits_during(probe, defined.name(), make_probed_calls, Closing::at_once);
  const auto type = type_of_pmu("kprobe");
  if (hits.empty() || !type) return std::nullopt;
  perf_event_attr attr = make_attr(*type, 0);
  attr.kprobe_addr = static_cast<uint64_t>(hits[0]["__probe_ip"].value_or(0));
  const auto event = probe.try_open(attr, {});
  return event ? hits_of(*event) : -event.error();
}

// Newer kernels build kretprobes on rethook there, which has a bug of its own.
#if defined(__x86_64__) || defined(__riscv)
constexpr bool kMayHaveRethook = true;
#else
constexpr bool kMayHaveRethook = false;
#endif

// The first probe replaces the return address before the second one sees it.
template <bool WithRethook>
CaseResult returns_to_one_place(ProbeOf<Cases>& probe) {
  if (WithRethook != kMayHaveRethook) return std::nullopt;
  const Defined first(probe, kKprobe, "pmucheck_first"), second(probe, kKprobe);
  if (first.add_first("r") != 0 || second.add_first("r") != 0) return std::nullopt;
  const Hits alone = hits_during(probe, first.name(), make_probed_calls, Closing::at_once);
  Hits of_second;
  const Hits of_first = hits_during(
      probe, first.name(),
      [&] { of_second = hits_during(probe, second.name(), make_probed_calls, Closing::at_once); },
      Closing::at_once);
  if (alone.empty() || of_first.empty() || of_second.empty()) return -ENODATA;
  const auto truth = alone[0]["__probe_ret_ip"];
  return (of_first[0]["__probe_ret_ip"] == truth) + (of_second[0]["__probe_ret_ip"] == truth);
}

// A kretprobe gives the true return address of a syscall's function. Nothing where the call chain
// from further within does not reach that.
CaseResult callers_at_return_address(ProbeOf<Cases>& probe) {
  constexpr uint64_t kLongestCall = 8;
  const Defined outer(probe, kKprobe, "pmucheck_outer"), inner(probe, kKprobe);
  if (outer.add_syscall("r", "ioctl") != 0 || inner.add("p", "strndup_user") != 0)
    return std::nullopt;
  const PerfEvent unfilterable = probe.open(page_fault_attr());
  const auto call = [&] { unfilterable.control(PERF_EVENT_IOC_SET_FILTER, "text"); };
  const Hits returns = hits_during(probe, outer.name(), call, Closing::at_once);
  const Hits entries = hits_during(probe, inner.name(), call, Closing::at_once);
  if (returns.empty() || entries.empty()) return std::nullopt;
  const auto truth = static_cast<uint64_t>(returns[0]["__probe_ret_ip"].value_or(0));
  for (const uint64_t caller : entries[0].sample.callchain) {
    if (caller + kLongestCall - truth <= 2 * kLongestCall) return caller == truth;
  }
  return std::nullopt;
}

// clang-format off
const Case kUprobeFetches[] = {
    {"the number of right values, of 4 from a register, memory, the stack and $comm,", 4, right_values_at_entry<kUprobe>, "values"},
    {"the number of a uprobe's samples that are marked as user mode", 1, samples_in_user_mode<kUprobe>, "mode"},
    {"the number of right strings, of 3 around arguments that cannot be read,", 3, [](auto& probe) { return with_strings(probe, kUprobe, right_strings); }, "string-array"},
    {"the number of spare words in a sample with an array of strings", 0, [](auto& probe) { return with_strings(probe, kUprobe, spare_words); }, "string-array"},
    {"the length of a string of 3000 bytes in a sample", 3000, length_of_long_string<kUprobe, 3000>, "long-string"},
    {"the number of a uprobe's arguments that cannot be read, and are not 0,", 0, stale_numbers<kUprobe>, "values"}};

const Case kKprobeFetches[] = {
    {"the number of right values, of 4 from a register, memory, the stack and $comm,", 4, right_values_at_entry<kKprobe>, "values"},
    {"the number of right values, of 6 in the kernel's memory,", 6, right_values_in_kernel_memory, "values"},
    {"the number of $arg1 that are the first argument's register", 1, right_first_arguments, "values"},
    {"the number of a kprobe's samples that are marked as user mode", 0, samples_in_user_mode<kKprobe>, "mode"},
    {"the number of a kprobe's samples that have a data address", 0, samples_with_data_address, "values"},
    {"the number of right strings, of 3 around arguments that cannot be read,", 3, [](auto& probe) { return with_strings(probe, kKprobe, right_strings); }, "string-array"},
    {"the length of a string of 1500 bytes in a sample", 1500, length_of_long_string<kKprobe, 1500>, "long-string"},
    {"the number of a kprobe's arguments that cannot be read, and are not 0,", 0, stale_numbers<kKprobe>, "unread-is-zero"},
    {"the number of 2 kretprobes on one function that give the return address which one gives alone", 2, returns_to_one_place<false>, "values"},
    {"on x86 or RISC-V, the number of 2 kretprobes on one function that give the return address which one gives alone", 2, returns_to_one_place<true>, "second-rethook"},
    {"the number of callers in the kernel's call chain that are at the return address which a kretprobe gives", 1, callers_at_return_address, "values"},
    {"the count of 3 calls, by a kprobe at the address in another's __probe_ip,", 3, count_by_address, "values"}};
// clang-format on

const Measurement kOfUprobes("uprobe-fetches", probe_table<kUprobeFetches>,
                             judge_table<kUprobeFetches>);
const Measurement kOfKprobes("kprobe-fetches", probe_table<kKprobeFetches>,
                             judge_table<kKprobeFetches>);

}  // namespace
}  // namespace pmucheck
