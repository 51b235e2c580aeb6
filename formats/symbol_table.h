#pragma once

#include <vector>

#include "formats/byte_reader.h"

namespace pmucheck {

struct Symbol {
  uint64_t address = 0;
  std::string_view name;  // points into the text that was parsed
  char type = '?';
  bool in_module = false;

  bool is_text() const { return type == 't' || type == 'T' || type == 'W'; }
};

// Reads /proc/kallsyms or a System.map, keeping aliases and repeated names. A FormatError names
// the line.
std::vector<Symbol> parse_symbols(std::string_view text);
const Symbol* find_symbol(const std::vector<Symbol>& symbols, std::string_view name);
// Whether the kernel's build leaves this name out of kallsyms.
bool is_unlisted_symbol(std::string_view name);
// Debian's /boot/System.map has one line, which points to the -dbg package.
bool is_placeholder_map(std::string_view text);

}  // namespace pmucheck
