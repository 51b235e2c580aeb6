#pragma once

#include "reports/reports.h"

namespace pmucheck {

struct Change {
  // "new-failure", "lost", "vanished", "fixed", "revealed", "transient", "appeared", "moved",
  // "event-died", "event-gone" or "event-new"
  std::string kind;
  std::string subject;  // a check's id, or an event's name
  std::string detail;
  bool regression = false;
  size_t since = 0;  // the first of the runs that shows it
};

// The last of a series of runs, held against those before it.
struct Comparison {
  Strings files;
  std::vector<Run> runs;
  std::vector<Change> changes;
  std::optional<size_t> first_bad;
  // What else changed at the first bad run or, without one, over the whole series.
  Strings context;

  // "6.12.1 (new.json)"
  std::string label(size_t run) const;
  std::string bottom_line() const;
};

// The id, after the input if there is one.
std::string key_of(const Result& result);
Comparison compare(Strings files, std::vector<Run> runs);
// A check for each that was compared, which fails where it has regressed.
Run as_run(const Comparison& comparison);
std::string as_text(const Comparison& comparison, const TextStyle& style);
std::string as_json(const Comparison& comparison);
std::string as_html(const Comparison& comparison);

}  // namespace pmucheck
