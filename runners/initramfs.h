#pragma once

#include <string>

namespace pmucheck {

// Where an emulated board has pmucheck.
constexpr const char* kInitPath = "/pmucheck";

// `earlier`, which may be empty, and after it an archive with the payload at kInitPath.
std::string make_initramfs(std::string earlier, const std::string& payload);

}  // namespace pmucheck
