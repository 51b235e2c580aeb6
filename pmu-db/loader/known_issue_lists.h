#pragma once

#include "core/text.h"

namespace pmucheck {

struct KnownIssue {
  std::string check;  // a pattern as for --only; empty matches any check
  std::string code;   // a finding code; empty matches any
  Strings boards;     // globs; empty matches any board
  std::string from_kernel;
  std::string before_kernel;
  std::string reason;
  bool intermittent = false;
};

// "6.1.0-59-armmp" is {6, 1}: trailing zeros are dropped, so that versions compare as vectors.
std::vector<int64_t> kernel_version(std::string_view release);

// Throws InputError.
std::vector<KnownIssue> read_known_issues(const std::string& file);

}  // namespace pmucheck
