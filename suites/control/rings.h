#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Page faults before, in and after a pause of the ring.
struct PausedRing : Topic {
  static constexpr int64_t kFaults = 32;  // in each

  struct Seen : SeenRing {
    Field<int64_t> bytes_in_pause = field("bytes-in-pause");
    Field<int64_t> count = field("count");
    Field<uint64_t> event_id = field("id");
  };
};

// A read-only ring of one page, which page faults overwrite.
struct OverwrittenRing : Topic {
  struct Params : Parameters {
    Field<bool> backward = optional("backward");
  };
  // The ring is as it stands from its head on, and round its end.
  struct Seen : SeenRing {
    Field<uint64_t> last_fault = field("last-fault");
    Field<uint64_t> page_size = field("page-size");
  };
};

// The first page of a ring, mapped between two readings of its event.
struct ControlPage : Topic {
  struct Seen : Fields {
    Field<Reading> before = field("before");
    Field<Reading> in_page = field("in-page");
    Field<Reading> after = field("after");
    Field<int64_t> running_elsewhere = field("running-elsewhere");  // of an event for another CPU
    Field<uint32_t> index = field("index");
    Field<uint32_t> lock = field("lock");
    Field<uint64_t> data_offset = field("data-offset");
    Field<uint64_t> data_size = field("data-size");
    Field<uint64_t> page_size = field("page-size");
  };
};

}  // namespace pmucheck
