#pragma once

#include <span>

#include "core/check.h"
#include "core/result.h"

namespace pmucheck {

// Relates the findings of one machine or one tree to each other: withdraws predictions that a
// measurement refuted, marks symptoms, and points blocked checks at the ultimate cause.
void link_causes(std::span<Result> results, const AdviceTable& advice);

}  // namespace pmucheck
