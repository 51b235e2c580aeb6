#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A ring of one page, filled with page faults: they give a sample at a known address whenever the
// probe wants one.
struct SmallRing : Topic {
  struct Memory {
    uint64_t start = 0;
    uint64_t page_size = 0;
    uint64_t pages = 0;

    auto stored() { return std::tie(start, page_size, pages); }
  };

  struct Params : Parameters {
    Field<size_t> pages = required("pages");
    Field<size_t> drain_every = required("drain-every");  // 0: only at the end
    Field<bool> format_lost = optional("format-lost");
  };
  struct Seen : SeenRing {
    Field<Memory> touched = safe("memory");
    Field<int64_t> faults = safe("faults");
    Field<int64_t> lost_as_read = safe("lost-as-read");
    Field<size_t> ring_size = safe("ring-size");
  };
};

}  // namespace pmucheck
