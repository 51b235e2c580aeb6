#pragma once

#include "core/result.h"

namespace pmucheck {

// All that one fault did to a run. The pointers are into that run.
struct Cause {
  std::string code;
  std::vector<const Finding*> findings;
  std::vector<const Finding*> symptoms;
  Strings checks;
  Strings blocked;
  std::string known_issue;
};

// Root causes for Severity::error; otherwise the warnings or notes, grouped by code.
std::vector<Cause> group_causes(const Run& run, Severity severity = Severity::error);

}  // namespace pmucheck
