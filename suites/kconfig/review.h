#pragma once

#include "core/verdict.h"
#include "machine/machine.h"

namespace pmucheck {

// What a kernel with the machine's configuration can do, by the options that the checks declare:
// one result for each feature that a board file can require, and one for the rest.
Run review_configuration(const Machine& machine, const std::vector<Check>& checks,
                         const Rulebook& rulebook);

}  // namespace pmucheck
