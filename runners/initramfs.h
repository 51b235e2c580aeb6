#pragma once

#include <string>

namespace pmucheck {

// Where an emulated board has pmucheck.
constexpr const char* kInitPath = "/pmucheck";

// And the script of --wrapper, which may be empty.
constexpr const char* kWrapperPath = "/pmucheck.wrapper";

// `earlier`, which may be empty, and after it an archive with those two files.
std::string make_initramfs(std::string earlier, const std::string& program,
                           const std::string& wrapper);

}  // namespace pmucheck
