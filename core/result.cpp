#include "core/result.h"

namespace pmucheck {

void Result::identify(const std::string& check_id, Subject about) {
  id = id_of(check_id, about);
  check = check_id;
  subject = std::move(about);
}

void Result::skip(Skip why) {
  status = Status::skip;
  skip_kind = why.kind;
  summary = std::move(why.reason);
}

void Result::doubt(Finding& finding, std::string because, std::string advice) {
  finding.severity = Severity::warning;
  finding.because = std::move(because);
  finding.effect.clear();
  finding.confirm.clear();
  finding.fix = Fix::advice(std::move(advice));
  if (!has(Severity::error)) status = Status::error;
}

bool Result::has(Severity severity) const {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.severity == severity; });
}

std::string tally(const std::vector<SweptEvent>& events) {
  std::map<SweptEvent::Outcome, size_t> counts;
  for (const SweptEvent& event : events) ++counts[event.verdict];
  Strings parts;
  for (const auto& [verdict, count] : counts)
    parts.push_back(format_text("{} {}", count, name_of(verdict)));
  return format_text("{}: {}", plural(events.size(), "event"), join(parts));
}

ExitCode exit_code(const Run& run) {
  if (!run.unreadable_inputs.empty()) return kExitUsage;
  bool ran = false;
  bool unproven = !run.complete || !run.asked_for_ran;
  for (const Result& result : run.results) {
    ran = ran || result.ran();
    if (!result.known_issue.empty()) continue;
    if (result.status == Status::fail) return kExitFault;
    // On a board, the measurements prove what its tree leaves open. At the desk nothing does.
    if (run.command == "dt" && result.skipped_as(SkipKind::not_judged)) unproven = true;
    unproven = unproven || result.status == Status::error || result.status == Status::blocked;
  }
  return ran && !unproven ? kExitPassed : kExitUndecided;
}

}  // namespace pmucheck
