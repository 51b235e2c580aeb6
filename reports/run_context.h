#pragma once

#include "reports/comparison.h"

// What differs between runs besides their results.

namespace pmucheck {

// A line each for the PMU node, the kernel's options, its version and so on, where they differ.
Strings context_between(const Run& old, const Run& now);
// Empty if all runs are of one board.
std::string difference_of_boards(const Comparison& comparison);

}  // namespace pmucheck
