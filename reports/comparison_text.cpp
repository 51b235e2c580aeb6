// A comparison in words.
#include <functional>

#include "reports/comparison.h"
#include "reports/markdown.h"
#include "reports/page.h"

namespace pmucheck {
namespace {

std::string what_still_fails(const std::vector<Run>& runs) {
  const ExitCode last = exit_code(runs.back());
  if (last == kExitPassed) return "";
  if (last != kExitFault) return ", but the last run is NOT PROVEN";
  Strings codes;
  for (const Cause& cause : group_causes(runs.back())) {
    if (cause.known_issue.empty()) codes.push_back(cause.code);
  }
  const bool all_fail = std::all_of(runs.begin(), runs.end(),
                                    [](const Run& run) { return exit_code(run) == kExitFault; });
  return format_text(", but {} FAILS: {}", all_fail ? "every run" : "the last run",
                     join_some(codes, 6));
}

}  // namespace

std::string Comparison::label(size_t run) const {
  const std::string& name = runs[run].label.empty() ? files[run] : runs[run].label;
  return runs[run].target.kernel.empty() ? name
                                         : format_text("{} ({})", runs[run].target.kernel, name);
}

std::string Comparison::headline() const {
  return format_text("{} -> {}{}", label(0),
                     runs.size() > 2 ? plural(runs.size() - 2, "run") + " -> " : "",
                     label(runs.size() - 1));
}

std::string Comparison::bottom_line() const {
  if (!other_board.empty())
    return format_text(
        "NOT COMPARED: the boards differ. {}. 'pmucheck matrix' shows several boards.",
        other_board);
  const auto regressions = static_cast<size_t>(std::count_if(
      changes.begin(), changes.end(), [](const Change& change) { return change.regression; }));
  return first_bad ? format_text("REGRESSION in {}. First bad: {}", plural(regressions, "check"),
                                 label(*first_bad))
                   : "No regression" + what_still_fails(runs) + ".";
}

ExitCode Comparison::exit_code() const {
  if (!other_board.empty()) return kExitUndecided;
  return first_bad ? kExitFault : kExitPassed;
}

ExitCode Comparison::tone() const {
  if (exit_code() != kExitPassed) return exit_code();
  return pmucheck::exit_code(runs.back()) == kExitPassed ? kExitPassed : kExitUndecided;
}

std::string Comparison::context_title() const {
  return first_bad ? "Changed at the same time, and so the likely cause"
                   : "Changed beside the results";
}

std::vector<ChangeGroup> group_changes(const Comparison& comparison, bool in_full) {
  const std::pair<const char*, const char*> kinds[] = {
      {"new-failure", "New failures"},
      {"other-fault", "Checks that fail in another way"},
      {"lost", "No longer proven"},
      {"event-died", "Events that no longer count"},
      {"vanished", "Vanished checks"},
      {"revealed", "Failures that were hidden before"},
      {"fixed", "Fixed"},
      {"transient", "Broken in between, and passing again"},
      {"appeared", "New checks"},
      {"event-gone", "Events that went"},
      {"event-new", "Events that came"},
      {"moved", "Measurements that moved beyond their noise"}};
  std::vector<ChangeGroup> groups;
  // Between two boards, nothing has come or gone.
  if (!comparison.other_board.empty() && !in_full) return groups;
  for (const auto& [kind, title] : kinds) {
    std::map<std::string, Strings> by_detail;
    ChangeGroup group{title, false, {}};
    for (const Change& change : comparison.changes) {
      if (change.kind != kind) continue;
      const bool says_since = change.regression && comparison.runs.size() > 2;
      by_detail[change.detail + (says_since ? ", since " + comparison.label(change.since) : "")]
          .push_back(change.subject);
      group.regression = group.regression || change.regression;
    }
    for (const auto& [detail, subjects] : by_detail)
      group.lines.push_back(join_some(subjects, in_full ? SIZE_MAX : 8) +
                            (detail.empty() ? "" : ": " + detail));
    if (!group.lines.empty()) groups.push_back(std::move(group));
  }
  std::stable_partition(groups.begin(), groups.end(), std::mem_fn(&ChangeGroup::regression));
  return groups;
}

std::string as_text(const Comparison& comparison, const TextStyle& style) {
  Page page(style);
  page.line(comparison.headline(), Page::Colour::bold);
  for (const ChangeGroup& group : group_changes(comparison, style.verbose))
    page.list(group.title, group.lines, group.regression ? Page::Colour::red : Page::Colour::bold);
  page.list(comparison.context_title(), comparison.context);
  page.gap();
  page.line(comparison.bottom_line(), colour_of(comparison.tone()));
  return page.take();
}

std::string as_markdown(const Comparison& comparison) {
  Markdown page(comparison.headline(), comparison.bottom_line(), comparison.tone());
  for (const ChangeGroup& group : group_changes(comparison, false))
    page.list(group.title, group.lines);
  page.list(comparison.context_title(), comparison.context);
  if (comparison.other_board.empty())
    page.cards(cards_of(group_causes(comparison.runs.back()), Card::Kind::fail));
  return page.take();
}

}  // namespace pmucheck
