#pragma once

#include <map>

#include "formats/byte_reader.h"

namespace pmucheck {

// Symbols without their CONFIG_ prefix. One that "is not set" has the value "n".
using Kconfig = std::map<std::string, std::string>;

constexpr size_t kKconfigLimit = size_t{16} << 20;

// Plain or gzipped. A FormatError names the line.
Kconfig parse_kconfig(std::string_view bytes);
// The version of Linux that its header names, or empty.
std::string kconfig_release(std::string_view bytes);

}  // namespace pmucheck
