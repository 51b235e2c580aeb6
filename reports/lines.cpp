// The formats of one line for each check: KTAP, LAVA's signals and Yocto's ptest.
#include "reports/reports.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

std::string as_word(std::string_view text) {
  std::string word(text);
  for (char& c : word) {
    if (!mentions("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-", {&c, 1}))
      c = '_';
  }
  return word;
}

// A LAVA signal carries one figure: the first that has an expected value, if any has.
auto main_measurement(const Result& result) {
  for (const Judgement& judgement : result.expectations) {
    if (result.measurements.contains(judgement.figure.name))
      return result.measurements.find(judgement.figure.name);
  }
  return result.measurements.begin();
}

std::string test_name(const Result& result) {
  return as_word(result.input.empty() ? result.id : result.id + "." + result.input);
}

// Short, because a kernel message may cut into a long line; and never a directive or a signal.
std::string remark(std::string_view text) {
  return replace_all(replace_all(printable_line(text.substr(0, 160)), "#", "\\x23"), "<LAVA",
                     "\\x3cLAVA");
}

}  // namespace

std::string as_ktap(const Run& run) {
  const std::vector<Result> results = with_end_mark(run);
  std::string text = format_text("KTAP version 1\n1..{}\n", results.size());
  size_t number = 0;
  for (const Result& result : results) {
    for (const Finding& finding : result.findings) {
      if (finding.severity != Severity::note)
        text += format_text("# {}: {}\n", as_word(finding.code), remark(finding.message));
    }
    const std::string test = format_text("{} {}", ++number, test_name(result));
    if (result.is_excused())
      text += format_text("ok {} # XFAIL {}\n", test, remark(result.known_issue));
    else if (result.status == Status::pass)
      text += format_text("ok {}\n", test);
    else if (result.status == Status::fail)
      text += format_text("not ok {}\n", test);
    else if (result.status == Status::error)
      text += format_text("not ok {} # ERROR {}\n", test, remark(result.summary));
    else
      text += format_text("ok {} # SKIP {}\n", test, remark(result.summary));
  }
  return text;
}

std::string as_lava(const Run& run) {
  // In the order of Status.
  constexpr const char* kResults[] = {"pass", "fail", "skip", "skip", "unknown"};
  std::string text;
  for (const Result& result : with_end_mark(run)) {
    text +=
        format_text("<LAVA_SIGNAL_TESTCASE TEST_CASE_ID={} RESULT={}", test_name(result),
                    result.is_excused() ? "skip" : kResults[static_cast<size_t>(result.status)]);
    const auto figure = main_measurement(result);
    if (figure != result.measurements.end())
      text += format_text(" MEASUREMENT={} UNITS={}", short_number(figure->second),
                          as_word(figure->first));
    text += ">\n";
  }
  return text;
}

std::string as_ptest(const Run& run) {
  constexpr const char* kResults[] = {"PASS", "FAIL", "SKIP", "SKIP", "FAIL"};
  std::string text;
  for (const Result& result : with_end_mark(run))
    text += format_text("{}: {}\n",
                        result.is_excused() ? "SKIP" : kResults[static_cast<size_t>(result.status)],
                        test_name(result));
  return text;
}

}  // namespace pmucheck
