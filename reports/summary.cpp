#include "reports/summary.h"

#include <cmath>
#include <set>

namespace pmucheck {
namespace {

void add_row(Rows& rows, const char* label, const std::vector<const Finding*>& findings,
             std::string Finding::* field, size_t most) {
  Strings texts;
  std::set<std::string> seen;
  for (const Finding* finding : findings) {
    if (!(finding->*field).empty() && seen.insert(finding->*field).second)
      texts.push_back(finding->*field);
  }
  const bool several_subjects =
      std::any_of(findings.begin(), findings.end(),
                  [&](const Finding* finding) { return finding->subject != findings[0]->subject; });
  // Where the CPUs differ, each line says whose it is.
  for (std::string& text : texts) {
    const auto* owner =
        *std::find_if(findings.begin(), findings.end(),
                      [&](const Finding* finding) { return finding->*field == text; });
    if (several_subjects && texts.size() > 1 && field == &Finding::message &&
        owner->subject.starts_with("cpu"))
      text = fmt::format("{}: {}", owner->subject, text);
    if (&text - texts.data() > static_cast<std::ptrdiff_t>(most)) break;
  }
  if (texts.size() > most) {
    const size_t more = texts.size() - most;
    texts.resize(most);
    if (most > 1) texts.push_back(fmt::format("and {} more", more));
  }
  if (!texts.empty()) rows.emplace_back(label, join(texts, "\n"));
}

Rows describe_findings(const std::vector<const Finding*>& findings) {
  Rows rows;
  add_row(rows, "saw", findings, &Finding::message, 6);
  add_row(rows, "because", findings, &Finding::because, 4);
  add_row(rows, "log", findings, &Finding::log, 2);
  add_row(rows, "effect", findings, &Finding::effect, 1);
  add_row(rows, "fix", findings, &Finding::fix, 8);
  add_row(rows, "confirm", findings, &Finding::confirm, 1);
  return rows;
}

std::string without_instance(const std::string& id) {
  return id.substr(0, id.find('.', id.find('.') + 1));
}

}  // namespace

std::vector<Result> with_end_mark(const Run& run) {
  std::vector<Result> results = run.results;
  const bool undecided = std::any_of(results.begin(), results.end(), [](const Result& result) {
    return result.status == Status::error && result.known_issue.empty();
  });
  if (!run.complete || (exit_code(run) == kExitUnproven && !undecided)) {
    results.emplace_back().id = "env.complete";
    results.back().summary =
        run.complete ? "no check that was asked for could run" : "the run is incomplete";
  }
  return results;
}

std::string short_number(double value) {
  return std::abs(value) >= 1000 || value == std::floor(value) ? fmt::format("{:.0f}", value)
                                                               : fmt::format("{:.3g}", value);
}

std::string headline(const Run& run) {
  const Target& target = run.target;
  if (run.command == "dt")
    return run.inputs == 1 && !run.results.empty()
               ? run.results[0].input + (target.model.empty() ? "" : ": " + target.model)
               : plural(run.inputs, "device tree");
  if (target.kernel.empty()) return target.board.empty() ? "pmucheck" : target.board;
  return fmt::format("{}{}: Linux {}, {}", target.board, target.detected ? " (detected)" : "",
                     target.kernel, target.cores);
}

std::string bottom_line(const Run& run) {
  const std::vector<Cause> causes = group_causes(run);
  const auto known = static_cast<size_t>(std::count_if(
      causes.begin(), causes.end(), [](const Cause& cause) { return !cause.known_issue.empty(); }));
  const std::string rest = (known == 0 ? "" : ", apart from " + plural(known, "known issue")) +
                           (run.complete ? "" : ". The run is INCOMPLETE");
  switch (exit_code(run)) {
    case kExitProven:
      return run.command == "dt"
                 ? "PASSED: no error was found" + rest + "."
                 : "PASSED: no fault, and all that was checked was proven" + rest + ".";
    case kExitFault:
      return fmt::format("FAILED: {}{}.", plural(causes.size() - known, "root cause"), rest);
    case kExitUsage:
      return fmt::format("ERROR: {} could not be read.",
                         plural(run.unreadable_inputs.size(), "input"));
    default:
      return "NOT PROVEN: no fault was found, but not everything could be tested" + rest + ".";
  }
}

std::vector<std::pair<std::string, std::string>> area_counts(const Run& run) {
  Strings order;
  std::map<std::string, std::map<Status, size_t>> counts;
  for (const Result& result : run.results) {
    if (!counts.contains(result.area())) order.push_back(result.area());
    ++counts[result.area()][result.status];
  }
  const std::pair<Status, const char*> words[] = {{Status::fail, "failed"},
                                                  {Status::error, "undecided"},
                                                  {Status::pass, "passed"},
                                                  {Status::blocked, "blocked"},
                                                  {Status::skip, "skipped"}};
  std::vector<std::pair<std::string, std::string>> rows;
  for (const std::string& area : order) {
    Strings parts;
    for (const auto& [status, word] : words) {
      if (counts[area][status] > 0)
        parts.push_back(fmt::format("{} {}", counts[area][status], word));
    }
    rows.emplace_back(area, join(parts));
  }
  return rows;
}

std::string subjects_of(const Cause& cause) {
  Strings subjects;
  std::set<std::string> seen = {"system", "/"};
  for (const Finding* finding : cause.findings) {
    if (seen.insert(finding->subject).second) subjects.push_back(finding->subject);
  }
  return join_some(subjects, 8);
}

Rows describe_finding(const Finding& finding) { return describe_findings({&finding}); }

Rows describe_cause(const Cause& cause) {
  Rows rows = describe_findings(cause.findings);
  Strings symptoms;
  std::set<std::string> codes;
  for (const Finding* symptom : cause.symptoms) {
    // One that has sharpened the cause is already quoted there.
    if (codes.insert(symptom->code).second && symptom->message != cause.findings[0]->because)
      symptoms.push_back(symptom->code + ": " + symptom->message);
  }
  if (!symptoms.empty())
    rows.emplace(rows.begin() + (rows.empty() ? 0 : 1), "also", join(symptoms, "\n"));
  Strings areas;
  for (const std::string& id : cause.blocked) add_once(areas, area_of(id));
  if (!areas.empty())
    rows.emplace_back("blocks",
                      fmt::format("{} in {}", plural(cause.blocked.size(), "check"), join(areas)));
  if (!cause.known_issue.empty()) rows.emplace_back("known", cause.known_issue);
  return rows;
}

std::pair<std::vector<Cause>, std::vector<Cause>> undecided_and_warnings(const Run& run) {
  std::set<std::string> undecided;
  for (const Result& result : run.results) {
    if (result.status == Status::error) undecided.insert(result.id);
  }
  std::pair<std::vector<Cause>, std::vector<Cause>> parted;
  for (Cause& cause : group_causes(run, Severity::warning)) {
    const bool undecides =
        std::any_of(cause.checks.begin(), cause.checks.end(),
                    [&](const std::string& id) { return undecided.contains(id); });
    (undecides ? parted.first : parted.second).push_back(std::move(cause));
  }
  return parted;
}

std::vector<std::pair<std::string, Strings>> skip_reasons(const Run& run) {
  std::vector<std::pair<std::string, Strings>> reasons;
  std::map<std::string, size_t> index;
  for (const Result& result : run.results) {
    if (result.status != Status::skip) continue;
    if (index.emplace(result.summary, reasons.size()).second)
      reasons.emplace_back(result.summary, Strings{});
    add_once(reasons[index[result.summary]].second, without_instance(result.id));
  }
  return reasons;
}

}  // namespace pmucheck
