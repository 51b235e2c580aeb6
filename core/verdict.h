#pragma once

#include "core/check.h"
#include "core/result.h"

namespace pmucheck {

// What a judge or a rule concludes. A returned Finding may be filled in until the next is added.
class Verdict {
 public:
  // Findings are about `cpus` unless they say otherwise.
  Verdict(std::vector<int> cpus, bool required) : cpus_(std::move(cpus)), required_(required) {}

  // What was proven, provided that no finding and no skip says otherwise.
  void pass_if_clean(std::string summary) { proven_ = std::move(summary); }
  // For a message that tells what was seen, whichever way it went.
  void pass_or_fail(bool passes, std::string code, std::string message);
  void skip(SkipKind kind, std::string reason) { skipped_ = Skip{kind, std::move(reason)}; }
  Finding& add(Severity severity, std::string code, std::string message);
  Finding& fail(std::string code, std::string message) {
    return add(Severity::error, std::move(code), std::move(message));
  }
  Finding& warn(std::string code, std::string message) {
    return add(Severity::warning, std::move(code), std::move(message));
  }
  Finding& note(std::string code, std::string message) {
    return add(Severity::note, std::move(code), std::move(message));
  }
  // Neither health nor a fault could be shown.
  Finding& undecided(std::string code, std::string message);
  // A capability is not there: a failure where the profile promises it, otherwise a skip.
  Finding& missing(std::string code, std::string message);

  template <class Number>
  void measure(const std::string& name, Number value) {
    result.measurements[name] = static_cast<double>(value);
  }
  // A measurement of which any change between two runs is news.
  template <class Number>
  void state(const std::string& name, Number value) {
    measure(name, value);
    add_once(result.exact, name);
  }
  // Records the comparison for the reports, and tells whether it holds.
  bool expect(const std::string& name, double measured, double expected, double tolerance);
  bool expect_exactly(const std::string& name, int64_t measured, int64_t expected);

  Result finish(const AdviceTable& advice);

  Result result;

 private:
  std::vector<int> cpus_;
  bool required_;
  std::string proven_;
  std::optional<Skip> skipped_;
  std::string undecided_;
};

// Fills what the finding leaves empty from the advice for its code.
void complete_finding(Finding& finding, const AdviceTable& advice);

}  // namespace pmucheck
