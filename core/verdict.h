#pragma once

#include <concepts>

#include "core/check.h"
#include "core/result.h"

namespace pmucheck {

// What a judge or a rule states. It names each expectation by its id in the area's
// expectations.yaml, which has its basis and its finding code. A judge cannot choose a severity:
// weigh() does that. A returned Diagnosis may be filled in until the next statement.
class Verdict {
 public:
  // Findings are about `cpus` unless they say otherwise.
  explicit Verdict(std::vector<int> cpus = {}) : cpus_(std::move(cpus)) {}

  // Each of these states an expectation, and returns whether it holds.
  bool expect(std::string_view id, bool holds, std::string otherwise);
  // The message is "WHAT is FOUND, not TRUTH".
  bool expect_equal(std::string_view id, std::string_view what, std::integral auto found,
                    std::integral auto truth) {
    return expect_within(id, what, found, truth, truth);
  }
  bool expect_within(std::string_view id, std::string_view what, std::integral auto found,
                     std::integral auto least, std::integral auto most) {
    return expect_in_range(id, what, static_cast<int64_t>(found), static_cast<int64_t>(least),
                           static_cast<int64_t>(most));
  }
  bool expect_bits(std::string_view id, std::string_view what, uint64_t found, uint64_t truth);
  bool expect_text(std::string_view id, std::string_view what, std::string_view found,
                   std::string_view truth);
  // These two also keep the figure among the check's measurements, for reports and comparisons.
  bool expect_near(std::string_view id, Figure figure, std::string otherwise);
  bool expect_count(std::string_view id, int64_t found, int64_t truth, std::string otherwise);
  // For a check's only expectation: the message is its summary, whether it holds or not.
  bool conclude(std::string_view id, bool holds, const std::string& message);
  // For an expectation that the judge already knows to be broken.
  Diagnosis& broken(std::string_view id, std::string message);

  // The last expectation that was stated is broken; these say more about that.
  Diagnosis& breach() { return latest(); }
  // The evidence is too thin to blame the machine. It is reported under this remark's code.
  void doubt_breach(std::string code, std::string why);
  // It is reported under this code, in place of the expectation's own.
  void report_breach_as(std::string code);

  // Remarks, which are about no expectation. Their codes are under `remarks` in expectations.yaml.
  Diagnosis& undecided(std::string code, std::string message);
  Diagnosis& note(std::string code, std::string message);

  // The summary of a pass, provided that no finding and no skip says otherwise.
  void pass_if_clean(std::string summary) { result_.proven = std::move(summary); }
  void skip(SkipKind kind, std::string reason) { result_.skipped = Skip{kind, std::move(reason)}; }

  bool is_clean() const { return result_.findings.empty(); }
  bool has_breach_of(std::string_view id) const;

  template <class Number>
  void measure(const std::string& name, Number value) {
    result_.measurements[name] = static_cast<double>(value);
  }
  // A measurement of which any change between two runs is news.
  template <class Number>
  void state(const std::string& name, Number value) {
    measure(name, value);
    add_once(result_.exact, name);
  }
  void count_stack(const std::string& stack) { result_.stacks[stack] += 1; }
  std::vector<SweptEvent>& swept_events() { return result_.swept; }
  // The fault has broken the same thing on another CPU.
  void also_breaks(int cpu) { result_.other_broken_cpus.push_back(cpu); }

 private:
  // It alone may turn the statements into a result.
  friend class Ruling;

  bool expect_in_range(std::string_view id, std::string_view what, int64_t found, int64_t least,
                       int64_t most);
  bool record(std::string_view id, Figure figure, bool holds, std::string message);
  Finding& add_finding(std::string message);
  Finding& latest() { return result_.findings.at(result_.findings.size() - 1); }

  std::vector<int> cpus_;
  Result result_;
};

}  // namespace pmucheck
