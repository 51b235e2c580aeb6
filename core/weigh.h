#pragma once

#include "core/result.h"

namespace pmucheck {

// Gives each finding its weight, from its grounds, and then the result its status and summary.
// Whoever learns of further grounds calls it again.
void weigh(Result& result);

// Whether an estimate is missed so widely that no error of ours can explain it.
bool is_absurd(const Figure& figure);

// What --fail-on adds to the faults.
struct Gate {
  bool warning = false;
  bool change = false;
  Strings codes;  // patterns

  static Gate from(const Strings& choices);

  // The choice under which this finding is a fault, or empty.
  std::string choice_for(const Finding& finding) const;
  // Before the list of known issues is applied, so that it can excuse them too.
  void fail_chosen_findings(Run& run) const;
  // Afterwards. In a single run, a change is a known issue that no longer occurs.
  void fail_on_change(Run& run) const;
};

}  // namespace pmucheck
