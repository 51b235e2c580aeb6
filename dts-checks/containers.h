#pragma once

#include "dts-checks/tree.h"

namespace pmucheck::dt {

constexpr size_t kContainerLimit = size_t{256} << 20;
constexpr size_t kMagicBytes = 64;

struct PackedTree {
  std::string place;  // "fdt-1", "dtb/2"; empty for a file that is one tree
  std::string blob;
};

// By its first kMagicBytes. A lone tree counts.
bool is_container(std::string_view head);
// Every tree inside, which may be none. Throws TreeError.
std::vector<PackedTree> unpack_trees(std::string_view bytes);
// "xz", if the bytes are compressed in a way that pmucheck does not unpack.
std::string_view foreign_compression(std::string_view bytes);

}  // namespace pmucheck::dt
