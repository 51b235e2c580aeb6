#include "core/verdict.h"

#include <cmath>

#include "core/evidence.h"

namespace pmucheck {

Finding& Verdict::add(Severity severity, std::string code, std::string message) {
  Finding& finding = result.findings.emplace_back();
  finding.severity = severity;
  finding.code = std::move(code);
  finding.message = std::move(message);
  finding.cpus = cpus_;
  return finding;
}

void Verdict::pass_or_fail(bool passes, std::string code, std::string message) {
  if (passes)
    pass_if_clean(std::move(message));
  else
    fail(std::move(code), std::move(message));
}

Finding& Verdict::undecided(std::string code, std::string message) {
  undecided_ = message;
  return warn(std::move(code), std::move(message));
}

Finding& Verdict::missing(std::string code, std::string message) {
  if (required_) return fail(std::move(code), std::move(message));
  skip(SkipKind::unsupported, message);
  return note(std::move(code), std::move(message));
}

bool Verdict::expect(const std::string& name, double measured, double expected, double tolerance) {
  measure(name, measured);
  result.expectations.push_back({name, measured, expected, tolerance});
  return std::abs(measured - expected) <= tolerance;
}

bool Verdict::expect_exactly(const std::string& name, int64_t measured, int64_t expected) {
  return expect(name, static_cast<double>(measured), static_cast<double>(expected), 0);
}

Result Verdict::finish(const AdviceTable& advice) {
  for (Finding& finding : result.findings) complete_finding(finding, advice);
  const auto first = [&](Severity severity) {
    return std::find_if(result.findings.begin(), result.findings.end(),
                        [&](const Finding& finding) { return finding.severity == severity; })
        ->message;
  };
  const auto end_as = [&](Status status, std::string summary) {
    result.status = status;
    result.summary = std::move(summary);
    return std::move(result);
  };
  if (result.has(Severity::error)) return end_as(Status::fail, first(Severity::error));
  if (!undecided_.empty()) return end_as(Status::error, undecided_);
  if (skipped_) {
    result.skip(*skipped_);
    return std::move(result);
  }
  if (result.has(Severity::warning)) return end_as(Status::pass, first(Severity::warning));
  if (!proven_.empty()) return end_as(Status::pass, proven_);
  return end_as(Status::error, "the judge concluded nothing");
}

void complete_finding(Finding& finding, const AdviceTable& advice) {
  const auto found = advice.find(finding.code);
  if (found == advice.end())
    throw MissingEvidence(format_text("no checks.yaml describes the finding '{}'", finding.code));
  finding.title = found->second.title;
  if (finding.effect.empty()) finding.effect = found->second.effect;
  if (finding.fix.empty()) finding.fix = Fix::advice(found->second.fix);
  if (finding.confirm.empty()) finding.confirm = found->second.confirm;
  if (!finding.cpus.empty())
    finding.confirm = replace_all(finding.confirm, "{cpu}", std::to_string(finding.cpus.front()));
  finding.confirm = replace_all(finding.confirm, "{cpu}", "0");
}

}  // namespace pmucheck
