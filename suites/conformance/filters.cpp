// Gives each of many events on one tracepoint another filter, and hits that tracepoint four times
// with known values.
//
// Which hits pass a filter follows from Documentation/trace/events.rst.
//
// It breaks in the parser or the comparisons of kernel/trace/trace_events_filter.c.

#include "suites/conformance/filters.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <bitset>
#include <random>

#include "kernels/workloads.h"
#include "suites/conformance/defined_probe.h"
#include "target/process.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

constexpr size_t kSteps = 4;
// With any errno.
constexpr const char* kRefused = "a refusal";

// Snapshots store a row's place, so add only at the end of a table.
struct FilterRow {
  std::string filter;   // {cpu} is the probe's CPU, and {lseek} that syscall's number
  std::string passing;  // a digit for each step, or kRefused
  const char* since = "3.10";
  const char* expectation = "hits";
};

struct FilterTable {
  const char* tracepoint;  // or null for a uprobe with kFetchesOfEachSize
  const char* steps;
  void (*take_step)(size_t step);
  std::vector<FilterRow> rows;
};

void take_name(size_t step) {
  const char* const names[kSteps] = {"alpha-beta", "beta", "alphabet", "fifteen-letters"};
  prctl(PR_SET_NAME, names[step]);
}

// In these, a part of a glob matches twice, or only at the second try.
constexpr const char* kRepetitiveNames[kSteps] = {"ab", "abab", "aabba", "baaab"};

// Each of up to four signs.
std::vector<FilterRow> all_short_globs() {
  Strings globs = {""};
  for (size_t at = 0; globs[at].size() < 4; ++at) {
    for (const char sign : {'a', 'b', '*', '?'}) globs.push_back(globs[at] + sign);
  }
  std::vector<FilterRow> rows;
  for (const std::string& glob : std::span(globs).subspan(1)) {
    FilterRow& row =
        rows.emplace_back(FilterRow{format_text("newcomm ~ \"{}\"", glob), "", "4.16"});
    for (const char* name : kRepetitiveNames)
      row.passing += fnmatch(glob.c_str(), name, 0) == 0 ? '1' : '0';
    if (glob.find_last_of("*?") == 0 && glob[0] == '*') row.expectation = "end-of-short-string";
  }
  return rows;
}

void take_odd_name(size_t step) {
  const char* const names[kSteps] = {"7zip", "a*b", "a b", "axb"};
  prctl(PR_SET_NAME, names[step]);
}

// A uprobe fetches each of these as a signed and as an unsigned number.
struct OfEachSize {
  int64_t of_64;
  int32_t of_32;
  int16_t of_16;
  int8_t of_8;
};
constexpr const char* kFetchesOfEachSize =
    " u64=+0(REG):u64 s64=+0(REG):s64 u32=+8(REG):u32 s32=+8(REG):s32"
    " u16=+12(REG):u16 s16=+12(REG):s16 u8=+14(REG):u8 s8=+14(REG):s8";

// The third is as 100 in all but its top bit.
template <class Number>
Number number_of(size_t step) {
  const Number numbers[kSteps] = {5, 100, std::numeric_limits<Number>::min() + 100, -1};
  return numbers[step];
}

void pass_numbers(size_t step) {
  const OfEachSize numbers{number_of<int64_t>(step), number_of<int32_t>(step),
                           number_of<int16_t>(step), number_of<int8_t>(step)};
  pmucheck_read_word(reinterpret_cast<const uint32_t*>(&numbers));
}

template <class Number>
bool holds(Number left, std::string_view operation, Number right) {
  if (operation == "&") return (left & right) != 0;
  if (operation == "!=") return left != right;
  return (left < right && operation.starts_with('<')) ||
         (left > right && operation.starts_with('>')) ||
         (left == right && operation.ends_with('='));
}

template <class Number>
void add_comparisons(std::vector<FilterRow>& rows) {
  const auto number = [](size_t step) {
    return static_cast<Number>(number_of<std::make_signed_t<Number>>(step));
  };
  const auto field = format_text("{}{}", std::is_signed_v<Number> ? 's' : 'u', 8 * sizeof(Number));
  for (const char* operation : {"==", "!=", "<", "<=", ">", ">=", "&"}) {
    for (const Number limit : {number(1), number(2)}) {
      FilterRow row{format_text("{} {} {}", field, operation, std::to_string(limit)), ""};
      for (size_t step = 0; step < kSteps; ++step)
        row.passing += holds(number(step), operation, limit) ? '1' : '0';
      rows.push_back(row);
    }
  }
}

template <class... Numbers>
std::vector<FilterRow> comparisons_of() {
  std::vector<FilterRow> rows;
  (add_comparisons<Numbers>(rows), ...);
  return rows;
}

struct Formula {
  std::string text;
  std::bitset<kSteps> passing;
};

// The same each time. Only those brackets are written that the precedence of && over || needs, and
// a few more.
Formula some_formula(std::mt19937& dice, int depth, bool is_within_and = false) {
  if (depth == 0 || dice() % 5 == 0) {
    return dice() % 2 == 0 ? Formula{R"(newcomm ~ "ab*")", 0b1100}
                           : Formula{R"(newcomm ~ "*a?a*")", 0b0101};
  }
  const bool is_and = dice() % 2 == 0;
  const Formula left = some_formula(dice, depth - 1, is_and),
                right = some_formula(dice, depth - 1, is_and);
  Formula both{left.text + (is_and ? " && " : " || ") + right.text,
               is_and ? left.passing & right.passing : left.passing | right.passing};
  if (dice() % 3 == 0) return {"!(" + both.text + ")", ~both.passing};
  if ((is_within_and && !is_and) || dice() % 4 == 0) both.text = "(" + both.text + ")";
  return both;
}

std::vector<FilterRow> many_formulas() {
  std::mt19937 dice;
  std::vector<FilterRow> rows;
  while (rows.size() < 100) {
    const Formula formula = some_formula(dice, 3);
    rows.push_back({formula.text, formula.passing.to_string(), "4.17"});
  }
  return rows;
}

void take_repetitive_name(size_t step) { prctl(PR_SET_NAME, kRepetitiveNames[step]); }

void kill_named_child(size_t step) {
  take_name(step);
  const Child child(pause);
  prctl(PR_SET_NAME, "sender");
}

void seek(size_t step) {
  const long offsets[kSteps] = {0, 300, -1, 0x7fffff00};
  const Descriptor file(open("/proc/self/exe", O_RDONLY));
  syscall(SYS_lseek, file.get(), offsets[step], SEEK_SET);
}

// The kernel reads a string without taking page faults, so it is on the stack.
void change_directory(size_t step) {
  const char paths[kSteps][12] = {"/no-such-a", "", "", "/no-such-b"};
  syscall(SYS_chdir, step == 1 ? nullptr : paths[step]);
}

// clang-format off
const FilterTable& table_named(const std::string& name) {
  static const std::map<std::string, FilterTable> kTables = {
      {"names", {"task/task_rename", "a task is named alpha-beta, beta, alphabet and fifteen-letters", take_name, {
          {R"(newcomm == "beta")", "0100"},
          {R"(newcomm != "beta")", "1011"},
          {R"(newcomm == 'beta')", "0100"},
          {R"(newcomm == "alpha" || newcomm == "betamax")", "0000"},
          {R"(newcomm == "fifteen-letters")", "0001"},
          {R"(newcomm == "alpha*")", "0000"},
          {R"(newcomm ~ "beta")", "0100"},
          {R"(newcomm ~ "alpha*")", "1010"},
          {R"(newcomm ~ "beta*")", "0100"},
          {R"(newcomm ~ "*bet*")", "1110"},
          {R"(newcomm ~ "*")", "1111"},
          {R"(newcomm ~ "*letters")", "0001"},
          {R"(newcomm ~ "*beta")", "1100", "3.10", "end-of-short-string"},
          {R"(newcomm ~ "a*t")", "0010", "4.10"},
          {R"(newcomm ~ "?eta")", "0100", "4.10"},
          {R"(newcomm ~ "[!a]*")", "0101", "4.10"},
          {R"(newcomm ~ "*l*t*")", "1011", "4.16"},
          {R"(oldcomm == "beta" || newcomm == "beta")", "0110"},
          {R"(newcomm=="beta"&&oldcomm~"alpha*")", "0100"},
          {R"(  ( ( newcomm == "beta" ) )  )", "0100", "4.17"},
          {R"(newcomm != "a && (b" && newcomm != "beta")", "1011", "4.17"},
          {R"(!(newcomm == "beta"))", "1011", "4.17"},
          {"CPU == {cpu}", "1111", "4.6"},
          {"CPU != {cpu}", "0000", "4.6"},
          {"CPU >= {cpu} && CPU <= {cpu}", "1111", "4.17"},
          {"CPU > {cpu} || CPU < {cpu}", "0000", "4.17"},
          {"common_cpu == {cpu}", "1111", "5.14"},
          {"common_pid > 0 && common_type != 0", "1111"}}}},
      {"odd-names", {"task/task_rename", "a task is named 7zip, a*b, 'a b' and axb", take_odd_name, {
          {R"(newcomm == "7zip")", "1000"},
          {R"(newcomm ~ "7z*")", "1000", "4.10", "leading-digit"},
          {R"(newcomm ~ "[0-9]*")", "1000", "4.10"},
          {R"(newcomm == "a*b")", "0100"},
          {R"(newcomm ~ "a*b")", "0111", "4.10"},
          {R"(newcomm ~ "a\*b")", "0100", "4.10"},
          {R"(newcomm ~ "a[* ]b")", "0110", "4.10"},
          {R"(newcomm == "a b")", "0010"},
          {R"(newcomm ~ "* *")", "0010"}}}},
      {"sizes", {nullptr, "a uprobe fetches 5, 100, 100 with the top bit set, and all bits", pass_numbers,
          comparisons_of<uint8_t, int8_t, uint16_t, int16_t, uint32_t, int32_t, uint64_t, int64_t>()}},
      {"globs", {"task/task_rename", "a task is named ab, abab, aabba and baaab", take_repetitive_name, all_short_globs()}},
      {"formulas", {"task/task_rename", "a task is named ab, abab, aabba and baaab", take_repetitive_name, many_formulas()}},
      {"malformed", {"task/task_rename", "it is set for task_rename", take_name, {
          {"pid == 1 &&", kRefused, "5.10", "dangling-operator"},
          {"pid == 1 ||", kRefused, "5.10", "dangling-operator"},
          {"pid == 1 && pid == 2 ||", kRefused, "5.10", "dangling-operator"},
          {"&& pid == 1", kRefused},
          {"pid == 1 pid == 2", kRefused},
          {"pid == 1 & pid == 2", kRefused},
          {"(pid == 1", kRefused},
          {"pid == 1)", kRefused},
          {"pid = 1", kRefused},
          {"pid ~ 1", kRefused},
          {"pid == 1x", kRefused},
          {R"(pid == "a")", kRefused},
          {R"(newcomm > "a")", kRefused},
          {R"(newcomm == "a)", kRefused},
          {"no_such_field == 1", kRefused},
          {"pi == 1", kRefused}}}},
      {"own-fields", {"signal/signal_generate", "a task named sender kills those named alpha-beta, beta, alphabet and fifteen-letters", kill_named_child, {
          {R"(sig == 9 && comm == "beta")", "0100", "4.6"},
          {R"(sig == 9 && comm ~ "alpha*")", "1010", "4.6"},
          {R"(sig == 9 && comm == "sender")", "0000", "4.6"},
          {R"(sig == 9 && COMM == "sender")", "1111", "4.6"},
          {R"(sig == 9 && COMM == "beta")", "0000", "4.6"}}}},
      {"numbers", {"raw_syscalls/sys_exit", "lseek returns 0, 300, -22 and 0x7fffff00", seek, {
          {"id == {lseek} && ret == 300", "0100"},
          {"id == {lseek} && ret == 0x12c", "0100"},
          {"id == {lseek} && ret == 0454", "0100"},
          {"id == {lseek} && ret != 0", "0111"},
          {"id == {lseek} && ret < 0", "0010"},
          {"id == {lseek} && ret <= 300", "1110"},
          {"id == {lseek} && ret > 300", "0001"},
          {"id == {lseek} && ret >= 300", "0101"},
          {"id == {lseek} && ret == -22", "0010", "5.1"},
          {"id == {lseek} && ret > -22", "1101", "5.1"},
          {"id == {lseek} && ret & 4", "0100", "3.11"},
          {"id == {lseek} && !(ret < 0) && ret != 0", "0101", "4.17"},
          {"id == {lseek} && !(!(ret == 0) && !(ret == 300))", "1100", "4.17"},
          {"id == {lseek} && !(ret == 0 || ret > 0 && ret < 400)", "0011", "4.17"},
          {"id == {lseek} && (ret == 1 || ret == 2 || ret == 300 || ret == 0)", "1100"}}}},
      {"user-strings", {"syscalls/sys_enter_chdir", "chdir gets /no-such-a, NULL, an empty string and /no-such-b", change_directory, {
          {R"(filename.ustring == "/no-such-b")", "0001", "5.17"},
          {R"(filename.ustring ~ "*-b")", "0001", "5.17", "end-of-short-string"},
          {R"(filename.ustring ~ "/no*")", "1001", "5.17", "unreadable-string"},
          {R"(filename.ustring == "")", "0010", "5.17", "unreadable-string"},
          {R"(filename.ustring == "/no-such")", "0000", "5.17", "unreadable-string"},
          {R"(filename.ustring == "/no-such-a/b")", "0000", "5.17", "unreadable-string"}}}}};
  // clang-format on
  if (!kTables.contains(name))
    throw MissingEvidence(format_text("there is no table of filters '{}'", name));
  return kTables.at(name);
}

void probe_filter_language(ProbeOf<FilterLanguage>& probe) {
  const FilterTable& table = table_named(probe.params.table());
  std::optional<Defined> uprobe;
  if (!table.tracepoint) {
    uprobe.emplace(Defined::kUprobe, "pmucheck/" + probe.params.probe_event());
    if (const int error =
            uprobe->add_first("p", replace_all(kFetchesOfEachSize, "REG", kFirstArgument)))
      probe.refuse(-error, "a uprobe with arguments");
  }
  const auto attr = tracepoint_attr(reach_tracefs(), uprobe ? uprobe->name() : table.tracepoint);
  probe.seen.has_tracepoint = attr.has_value();
  if (!attr) return;
  // The last close of a tracepoint waits for RCU.
  if (!uprobe) probe.keep(probe.open(*attr));
  std::map<std::string, PerfEvent> events;
  for (size_t row = 0; row < table.rows.size(); ++row) {
    std::string filter =
        replace_all(table.rows[row].filter, "{cpu}", std::to_string(probe.job.cpu()));
    filter = replace_all(filter, "{lseek}", std::to_string(SYS_lseek));
    PerfEvent event = probe.open(*attr);
    if (const int error = event.control(PERF_EVENT_IOC_SET_FILTER, filter.c_str()))
      probe.seen.hits[std::to_string(row)] = errno_name(error);
    else
      events.emplace(std::to_string(row), std::move(event));
  }
  std::map<std::string, std::string> hits;
  for (size_t step = 0; step < kSteps; ++step) {
    for (const auto& [row, event] : events) event.enable();
    table.take_step(step);
    for (const auto& [row, event] : events) {
      event.disable();
      hits[row] += std::to_string(event.read().count);
      event.reset();
    }
  }
  for (const auto& [row, digits] : hits) probe.seen.hits[row] = digits;
}

void judge_filter_language(const InputOf<FilterLanguage>& input, Verdict& verdict) {
  const FilterTable& table = table_named(input.params.table());
  if (!input.seen.has_tracepoint())
    return verdict.skip(SkipKind::unsupported,
                        format_text("there is no tracepoint {}",
                                    table.tracepoint ? table.tracepoint : "for the uprobe"));
  size_t judged = 0;
  for (const std::string& place : input.seen.hits.names()) {
    const FilterRow& row = table.rows.at(static_cast<size_t>(parse_integer(place).value_or(-1)));
    if (input.machine.is_older_than(row.since)) continue;
    ++judged;
    const std::string hits = input.seen.hits[place]();
    // One fault would break many globs.
    if (verdict.has_breach_of(row.expectation)) continue;
    verdict.expect(
        row.expectation, row.passing == kRefused ? hits.starts_with('E') : hits == row.passing,
        format_text("when {}, the filter '{}' gives {}, not {} (a digit for the hits of each step)",
                    table.steps, row.filter, hits, row.passing));
  }
  if (judged == 0)
    return verdict.skip(SkipKind::unsupported, "this kernel is older than such filters");
  verdict.pass_if_clean(plural(judged, "filter") + " pass just the hits that they should");
}
const Measurement kFilterLanguage("filter-language", probe_filter_language, judge_filter_language);

}  // namespace

}  // namespace pmucheck
