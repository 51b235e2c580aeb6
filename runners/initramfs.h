#pragma once

#include <string>

namespace pmucheck {

// Where an emulated board has pmucheck.
constexpr const char* kInitPath = "/pmucheck";

// And the script of --wrapper, which may be empty.
constexpr const char* kWrapperPath = "/pmucheck.wrapper";

// The request, for an agent that cannot hear the host. Otherwise it is empty.
constexpr const char* kRequestPath = "/pmucheck.request";

// `earlier`, which may be empty, and after it an archive with those three files.
std::string make_initramfs(std::string earlier, const std::string& program,
                           const std::string& wrapper, const std::string& request);

}  // namespace pmucheck
