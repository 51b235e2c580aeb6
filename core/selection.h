#pragma once

#include "core/text.h"

namespace pmucheck {

// Which checks the user has asked for.
struct Selection {
  Strings only;
  Strings skip;
  Strings require;
  Strings flags;  // "thorough" for --thorough
};

// Between the patterns that one finding code stands for.
constexpr char kOrPattern = '|';

// A pattern selects an id, and everything below it: "irq" and "irq.delivery" cover
// "irq.delivery.cpu0".
inline bool selects(const std::string& pattern, const std::string& id) {
  if (const size_t bar = pattern.find(kOrPattern); bar != std::string::npos)
    return selects(pattern.substr(0, bar), id) || selects(pattern.substr(bar + 1), id);
  return glob_matches(pattern, id) || glob_matches(pattern + ".*", id);
}

inline bool selects_any(const Strings& patterns, const std::string& id) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& pattern) { return selects(pattern, id); });
}

}  // namespace pmucheck
