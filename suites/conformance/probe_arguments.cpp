// Defines a uprobe with an argument of each type, and calls its function with a pointer to known
// values.
//
// The sample's raw data must hold those values, as Documentation/trace/uprobetracer.rst and the
// event's format file say. A filter must see them too.
//
// It breaks in kernel/trace/trace_probe.c, or where trace_uprobe.c fetches and stores arguments.

#include "suites/conformance/probe_arguments.h"

#include <fcntl.h>
#include <sys/prctl.h>

#include "formats/trace_format.h"
#include "kernels/workloads.h"
#include "suites/conformance/defined_probe.h"
#include "suites/method.h"
#include "suites/probe_places.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

// The function is given the address of `word`, and the offsets below count from there.
struct Fetched {
  int16_t half = -300;
  uint8_t byte = 200;
  int8_t small = -7;
  uint32_t word = 0x12345678;
  uint64_t wide = 0x0123456789abcdef;
  uint32_t list[3] = {11, 22, 33};
  char first[4] = "one";
  char second[7] = "second";
  char empty[1] = "";
  const uint32_t* pointer = &list[1];
  // Not 0, which newer kernels do not try to read.
  alignas(8) uintptr_t unmapped = 1;
};

struct Number {
  const char* name;
  const char* fetch;  // in which @ is the first argument's register
  int64_t value;
};
constexpr Number kNumbers[] = {
    {"half", "-4(@):s16", -300},      {"byte", "-2(@):u8", 200},
    {"small", "-1(@):s8", -7},        {"word", "+0(@):x32", 0x12345678},
    {"bits", "+0(@):b8@4/32", 0x67},  {"wide", "+4(@):u64", 0x0123456789abcdef},
    {"behind", "+4(+36(@)):u32", 33}, {"constant", "\\1234:u32", 1234}};

struct Text {
  const char* name;
  const char* fetch;
  const char* value;
};
constexpr const char* kTaskName = "probed-task";
constexpr Text kTexts[] = {{"first", "+24(@):string", "one"},
                           {"empty", "+35(@):string", ""},
                           {"task", "$comm", kTaskName},
                           {"second", "+28(@):ustring", "second"}};

// Any that lies in the same segment as the uprobe, and is not overwritten by it.
const uint32_t* fetched_code() { return reinterpret_cast<const uint32_t*>(pmucheck_targets); }

std::string definition_of(const std::string& name) {
  std::string text = format_text("p:{} /proc/self/exe:{:#x} list=+12(@):u32[3]", name,
                                 file_offset_of(address_of(pmucheck_read_word)));
  text += " unreadable=+0(+44(@)):string";
  text += format_text(" code=@+{:#x}:x32", file_offset_of(address_of(fetched_code())));
  for (const Text& argument : kTexts) text += format_text(" {}={}", argument.name, argument.fetch);
  for (const Number& argument : kNumbers)
    text += format_text(" {}={}", argument.name, argument.fetch);
  return replace_all(text, "(@)", format_text("({})", kFirstArgument)) + "\n";
}

void probe_probe_arguments(ProbeOf<ProbeArguments>& probe) {
  const Tracefs tracefs = reach_tracefs();
  const std::string name = probe.params.probe_event();
  const Descriptor list(open((tracefs.path + "/uprobe_events").c_str(), O_WRONLY | O_APPEND));
  ensure(static_cast<bool>(list), "open uprobe_events");
  if (const int error = write_all(list.get(), definition_of(name)))
    probe.refuse(error, "a uprobe with arguments");
  probe.seen.format = tracepoint_format(tracefs, "uprobes/" + name);
  auto attr = tracepoint_attr(tracefs, "uprobes/" + name);
  if (!attr) throw SystemError("find the new uprobe", ENOENT);
  const PerfEvent filtered = probe.open(*attr);
  probe.control(
      filtered, PERF_EVENT_IOC_SET_FILTER,
      reinterpret_cast<uintptr_t>(R"(first == "one" && second ~ "*ond" && half < 0 && byte > 127)"),
      "a filter on a uprobe's arguments");
  probe.seen.sample_every(*attr, 1, PERF_SAMPLE_RAW | PERF_SAMPLE_PERIOD);
  const PerfEvent sampled = probe.open(*attr);
  Ring ring = map_ring(sampled, 1);
  prctl(PR_SET_NAME, kTaskName);
  const Fetched fetched;
  filtered.enable();
  sampled.enable();
  pmucheck_read_word(&fetched.word);
  probe.seen.code = *fetched_code();
  probe.seen.passing_filter = filtered.read().count;
  probe.seen.ring = ring.drain();
}

void judge_probe_arguments(const InputOf<ProbeArguments>& input, Verdict& verdict) {
  const std::vector<Record> samples = input.seen.samples();
  if (!verdict.expect_equal("one-sample", "the number of samples of one call", samples.size(), 1))
    return;
  const TraceFormat format = TraceFormat::parse(input.seen.format());
  const std::string& raw = samples[0].raw;
  for (const auto& [name, fetch, value] : kNumbers)
    verdict.expect_equal("numbers", format_text("the argument {}", fetch),
                         format.integer(raw, name), value);
  for (size_t index = 0; index < 3; ++index)
    verdict.expect_equal("numbers", format_text("element {} of an array", index),
                         format.element(raw, "list", index, 3), Fetched().list[index]);
  verdict.expect_equal("file-offset", "the argument @+OFFSET", format.integer(raw, "code"),
                       input.seen.code());
  for (const auto& [name, fetch, value] : kTexts) {
    verdict.expect_text("strings", format_text("the argument {}", fetch),
                        string_at(raw, format.element(raw, name, 0, 1)), value);
    verdict.expect(
        "printed-as-string", mentions(input.seen.format(), format_text("__get_str({})", name)),
        format_text("the format file does not print the argument {} as a string", fetch));
  }
  verdict.expect_equal("unreadable-is-empty", "the length of a string that cannot be read",
                       format.integer(raw, "unreadable") >> 16, 0);
  verdict.expect_equal("filtered", "the number of hits that pass a filter on the arguments",
                       input.seen.passing_filter(), 1);
  verdict.pass_if_clean("numbers, bit fields, arrays and strings are fetched rightly");
}
const Measurement kProbeArguments("probe-arguments", probe_probe_arguments, judge_probe_arguments);

}  // namespace
}  // namespace pmucheck
