#include "core/verdict.h"

#include <cmath>

#include "core/weigh.h"

namespace pmucheck {
namespace {

Figure yes_or_no(bool holds) { return {holds ? 1.0 : 0.0, 1, 0}; }

}  // namespace

Finding& Verdict::add_finding(std::string message) {
  Finding& finding = result_.findings.emplace_back();
  finding.message = std::move(message);
  finding.cpus = cpus_;

  return finding;
}

// An expectation that is stated many times is kept once: as it was first broken, if it ever is.
bool Verdict::record(std::string_view id, Figure figure, bool holds, std::string message) {
  if (figure.name.empty()) figure.name = id;
  std::vector<Judgement>& judged = result_.expectations;
  const auto same = std::find_if(judged.begin(), judged.end(), [&](const Judgement& earlier) {
    return earlier.id == id && earlier.figure.name == figure.name;
  });
  if (same == judged.end())
    judged.push_back({std::string(id), figure, holds});
  else if (same->holds && !holds)
    *same = {std::string(id), figure, holds};
  if (holds) return true;
  Finding& finding = add_finding(std::move(message));
  finding.expectation = id;
  finding.grounds.ratio = figure.expected == 0 ? 0 : figure.measured / figure.expected;
  return false;
}

bool Verdict::expect(std::string_view id, bool holds, std::string otherwise) {
  return record(id, yes_or_no(holds), holds, std::move(otherwise));
}

bool Verdict::expect_in_range(std::string_view id, std::string_view what, int64_t found,
                              int64_t least, int64_t most) {
  const double half = (static_cast<double>(most) - static_cast<double>(least)) / 2;
  const Figure figure{static_cast<double>(found), static_cast<double>(least) + half, half};
  if (found >= least && found <= most) return record(id, figure, true, "");
  const std::string truth =
      least == most ? std::to_string(least) : format_text("{} to {}", least, most);
  record(id, figure, false, format_text("{} is {}, not {}", what, found, truth));
  latest().grounds.absurd = is_absurd(figure);
  return false;
}

bool Verdict::expect_bits(std::string_view id, std::string_view what, uint64_t found,
                          uint64_t truth) {
  return expect(id, found == truth, format_text("{} is {:#x}, not {:#x}", what, found, truth));
}

bool Verdict::expect_text(std::string_view id, std::string_view what, std::string_view found,
                          std::string_view truth) {
  return expect(id, found == truth, format_text("{} is '{}', not '{}'", what, found, truth));
}

bool Verdict::expect_near(std::string_view id, Figure figure, std::string otherwise) {
  if (figure.name.empty()) figure.name = id;
  measure(figure.name, figure.measured);
  if (record(id, figure, figure.is_within_tolerance(), std::move(otherwise))) return true;
  latest().grounds.absurd = is_absurd(figure);
  return false;
}

bool Verdict::expect_count(std::string_view id, int64_t found, int64_t truth,
                           std::string otherwise) {
  return expect_near(id, {static_cast<double>(found), static_cast<double>(truth), 0},
                     std::move(otherwise));
}

bool Verdict::conclude(std::string_view id, bool holds, const std::string& message) {
  pass_if_clean(message);
  return expect(id, holds, message);
}

Diagnosis& Verdict::broken(std::string_view id, std::string message) {
  expect(id, false, std::move(message));
  return latest();
}

void Verdict::doubt_breach(std::string code, std::string why) {
  latest().code = std::move(code);
  latest().grounds.thin_evidence = std::move(why);
}

void Verdict::report_breach_as(std::string code) { latest().code = std::move(code); }

Diagnosis& Verdict::undecided(std::string code, std::string message) {
  Finding& finding = add_finding(std::move(message));
  finding.code = std::move(code);
  finding.grounds.settled = Weight::undecided;
  return finding;
}

Diagnosis& Verdict::note(std::string code, std::string message) {
  Finding& finding = add_finding(std::move(message));
  finding.code = std::move(code);
  finding.grounds.settled = Weight::note;
  return finding;
}

bool Verdict::has_breach_of(std::string_view id) const {
  return std::any_of(result_.findings.begin(), result_.findings.end(),
                     [&](const Finding& finding) { return finding.expectation == id; });
}

}  // namespace pmucheck
