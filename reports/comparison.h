#pragma once

#include "core/weigh.h"
#include "reports/reports.h"

namespace pmucheck {

struct Change {
  // comparison_text.cpp lists the kinds, with their titles.
  std::string kind;
  std::string subject;  // a check's id, or an event's name
  std::string detail;
  bool regression = false;
  size_t since = 0;  // the first of the runs that shows it
};

// The last of a series of runs, compared with those before it.
struct Comparison {
  Strings files;
  std::vector<Run> runs;
  std::vector<Change> changes;
  std::optional<size_t> first_bad;
  // What else changed at the first bad run or, without one, over the whole series.
  Strings context;

  // How the boards differ, if the runs are not of one. Nothing is a regression then.
  std::string other_board;

  // "6.12.1 (new.json)"
  std::string label(size_t run) const;
  std::string headline() const;
  std::string bottom_line() const;
  ExitCode exit_code() const;
  // For colours: without a regression, a last run that does not pass is still no good news.
  ExitCode tone() const;
  std::string context_title() const;
  size_t count_of(std::string_view kind) const;
};

// The changes of one kind. Checks with the same fate share a line.
struct ChangeGroup {
  std::string title;
  bool regression = false;
  Strings lines;
};
// Regressions first.
std::vector<ChangeGroup> group_changes(const Comparison& comparison, bool in_full);

// The id, after the input if there is one.
std::string key_of(const Result& result);
Comparison compare(Strings files, std::vector<Run> runs, const Gate& gate = {});
// A check for each that was compared, which fails where it has regressed.
Run as_run(const Comparison& comparison);
std::string as_text(const Comparison& comparison, const TextStyle& style);
std::string as_json(const Comparison& comparison);
std::string as_markdown(const Comparison& comparison);
std::string as_html(const Comparison& comparison);

}  // namespace pmucheck
