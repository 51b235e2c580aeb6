#pragma once

#include <string_view>

namespace pmucheck::scenario {

// The files of scenarios/c, joined. Written by cmake/c_functions.cmake.
std::string_view c_functions();

}  // namespace pmucheck::scenario
