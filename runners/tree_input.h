#pragma once

#include "runners/options.h"

namespace pmucheck {

// The path itself or, for a folder of trees, each .dtb and .dts below it.
Strings trees_at(const std::string& path);
// A .dtb, a .dts or a copy of /proc/device-tree, as a blob. Throws InputError.
std::string read_tree(const std::string& path, const TreeOptions& options);

}  // namespace pmucheck
