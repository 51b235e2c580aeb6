#pragma once

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

// A program that plays the scenario, and exits with 1 if one of those claims is broken, and else
// with 0. `report` becomes its first comment.
std::string as_c_program(const Model& model, std::span<const Claim> claims, const Strings& report);

}  // namespace pmucheck::scenario
