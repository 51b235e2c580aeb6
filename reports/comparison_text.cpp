#include "reports/comparison.h"
#include "reports/page.h"

namespace pmucheck {

std::string as_text(const Comparison& comparison, const TextStyle& style) {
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
  Page page(style);
  page.line(
      format_text(
          "{} -> {}{}", comparison.label(0),
          comparison.runs.size() > 2 ? plural(comparison.runs.size() - 2, "run") + " -> " : "",
          comparison.label(comparison.runs.size() - 1)),
      Page::Colour::bold);
  for (const auto& [kind, title] : kinds) {
    // Checks with the same fate share a line.
    std::map<std::string, Strings> by_detail;
    bool regression = false;
    for (const Change& change : comparison.changes) {
      if (change.kind != kind) continue;
      by_detail[change.detail + (change.regression && comparison.runs.size() > 2
                                     ? ", since " + comparison.label(change.since)
                                     : "")]
          .push_back(change.subject);
      regression = regression || change.regression;
    }
    if (by_detail.empty()) continue;
    page.gap();
    page.line(title, regression ? Page::Colour::red : Page::Colour::bold);
    for (const auto& [detail, subjects] : by_detail)
      page.line(
          join_some(subjects, style.verbose ? SIZE_MAX : 8) + (detail.empty() ? "" : ": " + detail),
          Page::Colour::none, 2);
  }
  page.gap();
  if (!comparison.context.empty())
    page.line(comparison.first_bad ? "Changed at the same time, and so the likely cause"
                                   : "Changed beside them",
              Page::Colour::bold);
  for (const std::string& line : comparison.context) page.line(line, Page::Colour::none, 2);
  page.gap();
  page.line(comparison.bottom_line(),
            comparison.first_bad ? Page::Colour::red : Page::Colour::green);
  return page.take();
}

}  // namespace pmucheck
