#pragma once

#include "core/check.h"
#include "core/result.h"
#include "suites/program/sampler.h"

namespace pmucheck {

// Whether perf will give a usable profile of that program, and with which command. `perf` is empty
// for the one in PATH. Throws InputError.
Run review_program(const ProgramChoice& choice, const std::string& perf, const Rulebook& rulebook);

}  // namespace pmucheck
