#pragma once

#include <map>

#include "core/text.h"

namespace pmucheck {

// What a profiler needs of a program or a library.
struct ElfCode {
  struct Function {
    uint64_t address = 0;
    uint64_t size = 0;
    std::string name;
    bool is_thumb = false;
  };
  struct Segment {
    uint64_t offset = 0;
    uint64_t size = 0;
    uint64_t address = 0;
  };

  std::optional<uint64_t> address_of(uint64_t offset) const;
  // Null if no symbol covers that address.
  const Function* function_at(uint64_t address) const;

  bool can_unwind(uint64_t address) const;

  int machine = 0;  // e_machine
  std::vector<Segment> segments;
  std::vector<Function> functions;  // by address
  bool is_static = true;
  bool is_stripped = true;  // it has at most the symbols that it exports
  // What .eh_frame describes, from each start to its end.
  std::map<uint64_t, uint64_t> unwindable;
  bool has_debug_frame = false;
  std::string build_id;
  std::string debug_link;
};

// Throws InputError.
ElfCode read_elf_code(const std::string& path);

}  // namespace pmucheck
