#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A watchpoint of each length at each offset, and a load of each byte in and beside it.
struct WatchedRanges : Topic {
  struct Range {
    int64_t offset = 0;  // from an aligned doubleword
    int64_t length = 0;
    int error = 0;
    uint64_t fired = 0;  // bit 0 is the byte before the range

    auto stored() { return std::tie(offset, length, error, fired); }
  };

  struct Seen : Fields {
    Field<std::vector<Range>> ranges = safe("ranges");
  };
};

}  // namespace pmucheck
