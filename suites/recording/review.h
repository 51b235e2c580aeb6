#pragma once

#include "core/check.h"
#include "core/result.h"

namespace pmucheck {

// How far the profile in a perf.data can be trusted. A damaged file is among the run's
// unreadable_inputs, and a finding says where. Throws InputError for what is no perf.data.
Run review_recording(const std::string& path, const Rulebook& rulebook);

}  // namespace pmucheck
