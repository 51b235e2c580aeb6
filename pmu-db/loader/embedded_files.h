#pragma once

#include <span>
#include <string_view>

namespace pmucheck {

struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};
// Written by cmake/embed.cmake.
std::span<const EmbeddedFile> embedded_files();

}  // namespace pmucheck
