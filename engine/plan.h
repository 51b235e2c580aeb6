#pragma once

#include "core/check.h"
#include "core/selection.h"

namespace pmucheck {

// A check on one of its subjects.
struct Step {
  const Check* check = nullptr;
  Subject subject;
  std::string id;
  bool is_needed = false;  // by a step that will run
};

// The selected steps and their prerequisites, each after all that it needs.
std::vector<Step> plan(const std::vector<Check>& checks, const Subjects& subjects,
                       const Selection& selection);

}  // namespace pmucheck
