#pragma once

#include "runners/link.h"

namespace pmucheck {

// The static file `named` or, without one, the `program` from the build tree or the installation.
// It is for the first of `archs` that has one. Throws InputError, also for a file of another build.
std::string read_program(const std::string& program, const std::vector<const Architecture*>& archs,
                         const std::string& named);

}  // namespace pmucheck
