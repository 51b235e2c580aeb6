#pragma once

#include "core/check.h"

namespace pmucheck {

// How `list` and `explain` speak of a check.

inline std::string scope_name(const Check& check) {
  // In the order of Subject::Kind.
  constexpr std::string_view kNames[] = {"once", "each PMU", "each cluster", "each CPU"};
  return name_in(kNames, check.scope);
}

inline std::string title_of(const Check& check) {
  return check.title + (check.flag.empty() ? "" : " (--" + check.flag + ")");
}

}  // namespace pmucheck
