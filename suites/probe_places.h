#pragma once

#include <link.h>

#include <cstdint>
#include <span>

#include "target/perf_event.h"

// Where kprobes and uprobes are set.
namespace pmucheck {

// Ahead of a syscall's name, in that of its function.
constexpr const char* kSyscallPrefixes[] = {"__x64_sys_", "__arm64_sys_", "__riscv_sys_", "sys_"};

// The config of a kretprobe or a uretprobe.
constexpr uint64_t kAtReturn = 1;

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

// For a uprobe on that code. Where the kernel lacks the PMU, the type is one that nothing has.
inline perf_event_attr uprobe_attr(uint64_t address, uint64_t config = 0) {
  perf_event_attr attr = make_attr(type_of_pmu("uprobe").value_or(INT32_MAX), config);
  attr.uprobe_path = reinterpret_cast<uintptr_t>("/proc/self/exe");
  attr.probe_offset = file_offset_of(address);
  return attr;
}

}  // namespace pmucheck
