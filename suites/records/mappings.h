#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Code and data, of a file and anonymous, mapped by a thread. One event asks for code, and one
// for data.
struct MappingRecords : Topic {
  static constexpr const char* kAnonymousName = "//anon";

  struct Made {
    uint64_t address = 0;
    uint64_t length = 0;
    uint64_t offset = 0;  // 0 for anonymous memory
    uint32_t protection = 0;
    uint32_t sharing = 0;
    uint64_t event_id = 0;  // of the event that should tell of it

    auto stored() { return std::tie(address, length, offset, protection, sharing, event_id); }
  };
  struct Inode {
    uint32_t major = 0;
    uint32_t minor = 0;
    uint64_t number = 0;

    auto stored() { return std::tie(major, minor, number); }
  };

  struct Params : TaskOrCpu {
    Field<bool> mmap2 = optional("mmap2");
  };
  struct Seen : SeenRing {
    Field<std::vector<Made>> made = safe("made");
    Field<int64_t> pid = safe("pid");
    Field<int64_t> tid = safe("tid");
    Field<std::string> file = field("file");
    Field<Inode> inode = safe("inode");  // only where stat can be trusted for it
  };
};

}  // namespace pmucheck
