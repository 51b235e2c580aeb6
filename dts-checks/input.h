#pragma once

#include "dts-checks/containers.h"
#include "dts-checks/source.h"

namespace pmucheck::dt {

struct TreeFile {
  std::string path;
  bool in_folder = false;  // the user did not name it
};

// The path itself or, for a folder, each file below it that holds trees by its name or its magic.
// Links to folders go to `links`: a kernel has some that lead back to its own trees.
std::vector<TreeFile> tree_files_at(const std::string& path, Strings& links);

struct Input {
  std::vector<PackedTree> trees;
  std::optional<Source> source;  // of its one tree
  bool is_overlay_source = false;
};
// In any form. In a folder, a file may turn out to hold no tree, and an overlay is not compiled.
// Throws InputError.
Input read_trees(const TreeFile& file, const SourceOptions& options);
// A file that must hold just one tree.
std::string read_tree(const std::string& path, const SourceOptions& options = {});

}  // namespace pmucheck::dt
