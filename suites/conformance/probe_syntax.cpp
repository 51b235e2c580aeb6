// Writes well-formed and malformed definitions of uprobes to tracefs. None is ever armed.
//
// The grammar is in Documentation/trace/uprobetracer.rst. What it does not allow must be refused,
// with any errno, and what is taken must be listed as it was given, and be removed by that line.
//
// It breaks in the parsers of kernel/trace/trace_probe.c and trace_uprobe.c.

#include "kernels/workloads.h"
#include "suites/conformance/defined_probe.h"
#include "suites/probe_places.h"

namespace pmucheck {
namespace {

struct Definition {
  const char* what;  // the evidence is stored under this
  std::string tail;  // after the place. REG stands for a register
  const char* type = "p";
  std::string group = "pmucheck";
  const char* expectation = nullptr;  // where it has one of its own, for a known bug
};

std::string arguments_up_to(int count) {
  std::string text;
  for (int number = 1; number <= count; ++number) text += format_text(" a{}=REG", number);
  return text;
}

// clang-format off
std::vector<Definition> well_formed() {
  return {
    {"no arguments", ""},
    {"a return value", " value=$retval:s32", "r"},
    {"the stack", " top=$stack word=$stack2:x16"},
    {"nested memory", " a=+8(-16(REG)):u64 b=+u4(REG):s8"},
    {"a fixed address", " a=@4096:u32"},
    {"bit fields at both ends", " low=+0(REG):b1@0/8 high=+0(REG):b4@60/64"},
    {"the shortest and the longest array", " one=+0(REG):u8[1] all=+0(REG):x8[64]"},
    {"strings", " a=+0(REG):string b=+0(REG):ustring c=$comm:string d=+0(REG):string[2]"},
    {"constants", " a=\\0:u8 b=\\-5:s32 c=\\0x10"},
    {"a long name with digits", " _" + std::string(29, 'n') + "9=REG"},
    {"an argument of more than 63 signs with its name", " " + std::string(30, 'n') + "=+100(+200(+300(+400(+500(REG))))):u32", "p", "pmucheck", "long-argument"},
    {"128 arguments", arguments_up_to(128)}};
}

std::vector<Definition> malformed() {
  return {
    {"an unknown type of probe", "", "x"},
    {"a group that starts with a digit", "", "p", "1pmucheck"},
    {"a group of 100 letters", "", "p", std::string(100, 'g')},
    {"an offset that is no number", "z"},
    {"an unknown suffix", "%entry"},
    {"a semaphore that is not closed", "(0x10"},
    {"a semaphore that is no number", "(z)"},
    {"text after the semaphore", "(0x10)z"},
    {"$retval at a function's entry", " value=$retval"},
    {"two arguments of one name", " top=$stack top=$stack"},
    {"an argument named common_pid", " common_pid=$stack"},
    {"an argument named __probe_ip", " __probe_ip=$stack"},
    {"a name that starts with a digit", " 1a=$stack"},
    {"a name of 40 letters", " " + std::string(40, 'n') + "=$stack"},
    {"an empty name", " =$stack"},
    {"a name without a value", " a="},
    {"an unknown type", " a=$stack:u24"},
    {"an unknown register", " a=%none"},
    {"an unknown variable", " a=$none"},
    {"a place on the stack that is no number", " a=$stackz"},
    {"a kernel's symbol", " a=@jiffies"},
    {"an address that is no number", " a=@1z"},
    {"memory without an opening bracket", " a=+8"},
    {"memory without a closing bracket", " a=+8(REG"},
    {"memory at an offset that is no number", " a=+z(REG)"},
    {"memory behind $comm", " a=+0($comm)"},
    {"$comm as a number", " a=$comm:u32"},
    {"$comm as an array", " a=$comm:string[2]"},
    {"a register as a string", " a=REG:string"},
    {"a register as an array", " a=REG:u8[2]"},
    {"a constant that is no number", " a=\\z"},
    {"a bit field without a width", " a=+0(REG):b0@4/32"},
    {"a bit field beyond its word", " a=+0(REG):b8@28/32"},
    {"a bit field in a word of 24 bits", " a=+0(REG):b8@0/24"},
    {"an empty array", " a=+0(REG):u8[0]"},
    {"an array of 65", " a=+0(REG):u8[65]"},
    {"an array that is not closed", " a=+0(REG):u8[2"},
    {"text after an array", " a=+0(REG):u8[2]z"},
    {"a constant string that is not closed", " a=\\\"text"},
    {"a constant string that is only a quote", " a=\\\"", "p", "pmucheck", "lone-quote"},
    {"an array of strings at a constant", " a=\\4096:string[2]", "p", "pmucheck", "constant-array"},
    {"129 arguments", arguments_up_to(129), "p", "pmucheck", "too-many-arguments"}};
}
// clang-format on

// Or a negative errno, where it is refused.
enum Taken : uint8_t { kAsGiven, kListedOtherwise, kNotRemoved };

int64_t outcome_of(ProbeOf<Cases>& probe, const Definition& definition) {
  const Defined defined(probe, Defined::kUprobe, definition.group);
  const std::string tail = replace_all(definition.tail, "REG", kFirstArgument);
  if (const int error = defined.add_first(definition.type, tail)) return error;
  const std::vector<Strings> lines = defined.listed();
  if (lines.size() != 1 || lines[0].size() < 2) return kListedOtherwise;
  const Strings& line = lines[0];
  const bool is_as_given = line[0].starts_with(definition.type) &&
                           std::cmp_equal(parse_integer(split(line[1], ':').back()).value_or(-1),
                                          file_offset_of(address_of(pmucheck_read_word))) &&
                           Strings(line.begin() + 2, line.end()) == words(tail);
  if (!is_as_given) return kListedOtherwise;
  return defined.remove(line[1] + tail) == 0 ? kAsGiven : kNotRemoved;
}

const char* what_is_wrong(int64_t outcome) {
  if (outcome < 0) return "is refused";
  return outcome == kNotRemoved ? "cannot be removed by its definition"
                                : "is listed otherwise than it was defined";
}

void probe_probe_syntax(ProbeOf<Cases>& probe) {
  for (const auto& table : {well_formed(), malformed()}) {
    for (const Definition& one : table) probe.seen.outcome[one.what] = outcome_of(probe, one);
  }
}

void judge_probe_syntax(const InputOf<Cases>& input, Verdict& verdict) {
  size_t taken = 0, refused = 0;
  for (const Definition& one : well_formed()) {
    if (!input.seen.outcome[one.what].has()) continue;
    ++taken;
    const int64_t outcome = input.seen.outcome[one.what]();
    verdict.expect(one.expectation ? one.expectation : "listed-as-given", outcome == kAsGiven,
                   format_text("a uprobe with {} {}", one.what, what_is_wrong(outcome)));
  }
  for (const Definition& one : malformed()) {
    if (!input.seen.outcome[one.what].has()) continue;
    ++refused;
    verdict.expect(one.expectation ? one.expectation : "malformed-refused",
                   input.seen.outcome[one.what]() < 0,
                   format_text("a uprobe with {} is taken", one.what));
  }
  if (taken + refused > 0)
    verdict.pass_if_clean(
        format_text("{} taken, and {} refused", plural(taken, "definition"), refused));
}
const Measurement kProbeSyntax("probe-syntax", probe_probe_syntax, judge_probe_syntax);

}  // namespace
}  // namespace pmucheck
