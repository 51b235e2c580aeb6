#pragma once

#include <string_view>

namespace pmucheck {

// "pmucheck-build 3.0.0+1a2b3c4d". It stands in the program's file as plain text, so that a host
// can tell which build a target's file is without running it. cmake/version.cmake writes it.
extern const std::string_view kBuildLabel;

// The release, and after the '+' a digest of the sources.
inline std::string_view version() { return kBuildLabel.substr(kBuildLabel.find(' ') + 1); }

}  // namespace pmucheck
