#pragma once

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

// A program that plays the scenario, and exits with 1 if the claim is broken, and 0 if it holds.
// `report` becomes its first comment.
std::string as_c_program(const Model& model, const Claim& claim, const Strings& report);

// The files of scenarios/c, joined. The build makes this.
std::string_view c_functions();

}  // namespace pmucheck::scenario
