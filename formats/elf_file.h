#pragma once

#include <string>
#include <string_view>

namespace pmucheck {

struct ElfSymbols {
  std::string build_id;  // hexadecimal; empty when the file has none
  std::string map;       // in the form of a System.map; empty when the file is stripped
};

// Reads only the notes and the symbol table, so the file's size costs no memory. With
// `or_dynamic`, exported symbols stand in for a missing table. Throws InputError.
ElfSymbols read_elf_symbols(const std::string& path, bool or_dynamic = false);
// "armhf", "arm64" or "x86-64" for a static program of that kind; otherwise empty.
std::string static_program_arch(const std::string& path);
// The GNU build id among raw ELF notes such as /sys/kernel/notes, or empty.
std::string build_id_in_notes(std::string_view notes);

}  // namespace pmucheck
