// The one place that decides how much a finding weighs. docs/verdicts.md has the rule as a table.

#include "core/weigh.h"

#include <cmath>

#include "core/selection.h"

namespace pmucheck {
namespace {

struct Rating {
  Weight weight;
  std::string why;
  std::string advice{};  // takes the place of a fix that might do harm here
};

// In the order of Basis.
constexpr std::string_view kWhyItIsAFault[] = {
    "it breaks the kernel's documented interface", "it breaks what the architecture guarantees",
    "what is missing is required of this board", "it is far beyond any tolerance"};

Rating rate_quirk(const Finding& finding) {
  if (finding.grounds.is_strict)
    return {Weight::fault,
            format_text("a fault, since the board file is strict here, though {}", finding.quirk)};
  return {finding.grounds.quirk_blocks ? Weight::known_bug : Weight::warning,
          "a warning: " + finding.quirk};
}

Rating rate_missed_estimate(const Grounds& grounds) {
  for (const std::string& reason : {grounds.thin_evidence, grounds.emulator}) {
    if (!reason.empty()) return {Weight::warning, "a warning: " + reason};
  }
  if (grounds.is_strict) return {Weight::fault, "a fault, since the board file is strict here"};
  return {Weight::warning, "a warning: it breaks only a rule of thumb, which no manual guarantees"};
}

Rating rate(const Finding& finding) {
  const Grounds& grounds = finding.grounds;
  if (grounds.settled) return {*grounds.settled, ""};
  if (grounds.lockup) return {Weight::fault, "a fault: a hang or a crash is one on any kernel"};
  if (finding.basis == Basis::board && !grounds.is_required)
    return {Weight::not_required, "no fault: the board file does not require this"};
  if (!grounds.known_bug.empty()) return {Weight::known_bug, "a warning: " + grounds.known_bug};
  if (!finding.quirk.empty() && grounds.thin_evidence.empty()) return rate_quirk(finding);
  if (!grounds.refuted_by.empty())
    return {
        Weight::warning,
        format_text("a warning: the measurement contradicts it, since {} passed",
                    grounds.refuted_by),
        "Nothing is needed for this kernel. If pmu-db/socs has an entry for the SoC, correct it."};
  if (finding.basis == Basis::estimate && !grounds.absurd) return rate_missed_estimate(grounds);
  if (!grounds.thin_evidence.empty())
    return {Weight::undecided, "undecided: " + grounds.thin_evidence};
  if (!grounds.emulator.empty())
    return {Weight::undecided, "undecided: " + grounds.emulator,
            "Run the check on the board itself."};
  if (!grounds.skipped_needs.empty())
    return {Weight::undecided,
            format_text("undecided: it may only follow from {}, which --skip left out",
                        join(grounds.skipped_needs)),
            "Run again without that --skip."};
  const bool has_basis = !finding.expectation.empty() || finding.basis == Basis::board;
  return {Weight::fault, has_basis ? "a fault: " + name_in(kWhyItIsAFault, finding.basis) : ""};
}

Severity severity_of(Weight weight) {
  if (weight == Weight::fault) return Severity::error;
  return weight == Weight::note || weight == Weight::not_required ? Severity::note
                                                                  : Severity::warning;
}

void weigh_finding(Finding& finding) {
  Rating rating = rate(finding);
  finding.weight = rating.weight;
  finding.severity = severity_of(rating.weight);
  finding.rating = std::move(rating.why);
  if (rating.advice.empty()) return;
  finding.fix = Fix::advice(std::move(rating.advice));
  finding.effect.clear();
  finding.confirm.clear();
}

void make_fault(Result& result, Finding& finding, const std::string& choice) {
  finding.weight = Weight::fault;
  finding.severity = Severity::error;
  finding.rating = format_text("a fault, because of --fail-on {}{}", choice,
                               finding.rating.empty() ? "" : "; otherwise " + finding.rating);
  if (result.status != Status::fail) result.summary = finding.message;
  result.status = Status::fail;
}

}  // namespace

void weigh(Result& result) {
  const Finding* heaviest = nullptr;
  for (Finding& finding : result.findings) {
    weigh_finding(finding);
    if (!heaviest || finding.weight < heaviest->weight) heaviest = &finding;
  }
  const Weight weight = heaviest ? heaviest->weight : Weight::note;
  if (weight == Weight::not_required)
    return result.skip({SkipKind::unsupported, heaviest->message});
  if (weight > Weight::undecided && result.skipped) return result.skip(*result.skipped);

  if (weight == Weight::fault)
    result.status = Status::fail;
  else
    result.status = weight == Weight::undecided ? Status::error : Status::pass;
  result.summary = weight == Weight::note ? result.proven : heaviest->message;
  if (weight == Weight::note && result.proven.empty()) {
    result.status = Status::error;
    result.summary = "the judge concluded nothing";
  }
}

bool is_absurd(const Figure& figure) {
  const double off = std::abs(figure.measured - figure.expected);
  return off >= std::abs(figure.expected) / 4 && off >= 2 * figure.tolerance;
}

Gate Gate::from(const Strings& choices) {
  Gate gate{contains(choices, "warning"), contains(choices, "change"), choices};
  std::erase(gate.codes, "warning");
  std::erase(gate.codes, "change");
  return gate;
}

std::string Gate::choice_for(const Finding& finding) const {
  for (const std::string& pattern : codes) {
    if (selects(pattern, finding.code)) return pattern;
  }
  return warning && finding.is_warning() ? "warning" : "";
}

void Gate::fail_chosen_findings(Run& run) const {
  for (Result& result : run.results) {
    for (Finding& finding : result.findings) {
      const std::string choice = choice_for(finding);
      if (!choice.empty() && finding.severity != Severity::error)
        make_fault(result, finding, choice);
    }
  }
}

void Gate::fail_on_change(Run& run) const {
  if (!change || run.fixed_issues.empty()) return;
  Result& result = run.results.emplace_back();
  result.identify("env.change");
  Finding& finding = result.findings.emplace_back();
  finding.code = result.id;
  finding.title = "A known issue no longer occurs";
  finding.message = join(run.fixed_issues, "; ");
  finding.fix = Fix::advice("Take it out of the list of known issues.");
  make_fault(result, finding, "change");
}

}  // namespace pmucheck
