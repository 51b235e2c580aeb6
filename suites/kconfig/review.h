#pragma once

#include "core/verdict.h"
#include "machine/machine.h"

namespace pmucheck {

// What a kernel with the machine's configuration can do, by the options that the checks declare:
// one result for each promise, and one for all that no promise covers.
Run review_configuration(const Machine& machine, const std::vector<Check>& checks,
                         const Rulebook& rulebook);

}  // namespace pmucheck
