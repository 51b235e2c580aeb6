#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pmucheck {

// Feeds bytes to one of pmucheck's own readers, and to what uses its result. It returns whether
// they were accepted; anything but the reader's own kind of error escapes.
struct Reader {
  std::string_view name;
  bool (*read)(std::string_view bytes);
};

std::span<const Reader> readers();
// Valid inputs for a reader, out of a stored snapshot.
std::vector<std::string> seeds_for(std::string_view reader, const std::string& snapshot_file);

}  // namespace pmucheck
