#pragma once

#include "core/text.h"

namespace pmucheck::dt {

// Where a .dts finds its includes.
struct SourceOptions {
  Strings includes;
  std::string kernel_tree;
};

// The path itself or, for a folder of trees, each .dtb and .dts below it.
Strings trees_at(const std::string& path);
// A .dtb, a .dts or a copy of /proc/device-tree, as a blob. Throws InputError.
std::string read_tree(const std::string& path, const SourceOptions& options = {});

}  // namespace pmucheck::dt
