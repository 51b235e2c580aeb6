#pragma once

#include "core/check.h"
#include "pmu-db/loader/data_files.h"

namespace pmucheck {

// Adds an area's expectations.yaml to a rulebook that already has the advice. With `all_advice`,
// each code must be among that advice. Throws InputError.
void read_expectations(const DataFiles& files, const std::string& area, bool all_advice,
                       Rulebook& rulebook);

}  // namespace pmucheck
