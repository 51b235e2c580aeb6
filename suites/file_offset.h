#pragma once

#include <link.h>

#include <cstdint>
#include <span>

namespace pmucheck {

// Where that code of pmucheck's lies in its file, which is how a uprobe names its place.
inline uint64_t file_offset_of(uint64_t address) {
  dl_iterate_phdr(
      [](dl_phdr_info* program, size_t /*size*/, void* data) {
        uint64_t& place = *static_cast<uint64_t*>(data);
        for (const auto& segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
          const uint64_t within = place - program->dlpi_addr - segment.p_vaddr;
          if (segment.p_type != PT_LOAD || within >= segment.p_filesz) continue;
          place = segment.p_offset + within;
          return 1;
        }
        return 0;
      },
      &address);
  return address;
}

}  // namespace pmucheck
