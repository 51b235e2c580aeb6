#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pmucheck {

struct ElfSymbols {
  std::string build_id;  // hexadecimal; empty when the file has none
  std::string map;       // in the form of a System.map; empty when the file is stripped
};

// Reads only the notes and the symbol table, so the file's size costs no memory.
// Throws InputError.
ElfSymbols read_elf_symbols(const std::string& path);
// The e_machine of a static program; nothing for one that needs a loader.
std::optional<int> static_program_machine(const std::string& path);
// The GNU build id among raw ELF notes such as /sys/kernel/notes, or empty.
std::string build_id_in_notes(std::string_view notes);

}  // namespace pmucheck
