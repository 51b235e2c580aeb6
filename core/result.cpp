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

bool Result::has(Weight weight) const {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.weight == weight; });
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

// No other check that has passed blocks anything.
std::set<std::string> blocked_by_known_bugs(const std::vector<Result>& results) {
  std::set<std::string> known_bugs;
  std::set<std::string> blocked;
  const auto is_known_bug = [&](const std::string& id) { return known_bugs.contains(id); };
  for (const Result& result : results) {
    const Strings& blockers = result.blocked_by;
    if (result.status == Status::pass && !result.findings.empty()) known_bugs.insert(result.id);
    if (!blockers.empty() && std::all_of(blockers.begin(), blockers.end(), is_known_bug))
      blocked.insert(result.id);
  }
  return blocked;
}

ExitCode exit_code(const Run& run) {
  if (!run.unreadable_inputs.empty()) return kExitUsage;
  const std::set<std::string> blocked_as_expected = blocked_by_known_bugs(run.results);
  bool ran = false;
  bool undecided = !run.complete || !run.asked_for_ran;
  for (const Result& result : run.results) {
    ran = ran || result.ran();
    if (!result.known_issue.empty() || blocked_as_expected.contains(result.id)) continue;
    if (result.status == Status::fail) return kExitFault;
    // On a board, the measurements settle what its tree leaves open. Offline, nothing does.
    if (run.command == "dt" && result.skipped_as(SkipKind::not_judged)) undecided = true;
    undecided = undecided || result.status == Status::error || result.status == Status::blocked;
  }
  return ran && !undecided ? kExitPassed : kExitUndecided;
}

}  // namespace pmucheck
