#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Page faults before, in and after a pause of the ring.
struct PausedRing : Topic {
  static constexpr int64_t kFaults = 32;  // in each of the three phases

  struct Seen : SeenRing {
    Field<int64_t> bytes_in_pause = safe("bytes-in-pause");
    Field<int64_t> count = safe("count");
    Field<uint64_t> event_id = safe("id");
  };
};

// A read-only ring of one page, which page faults overwrite.
struct OverwrittenRing : Topic {
  struct Params : Parameters {
    Field<bool> backward = optional("backward");
  };
  // `ring` holds the bytes from the head to the end of the buffer, and then those before the head.
  struct Seen : SeenRing {
    Field<uint64_t> last_fault = safe("last-fault");
    Field<uint64_t> page_size = safe("page-size");
  };
};

// The first page of a ring, mapped between two readings of its event.
struct ControlPage : Topic {
  struct Seen : Fields {
    Field<Reading> before = safe("before");
    Field<Reading> in_page = safe("in-page");
    Field<Reading> after = safe("after");
    Field<int64_t> running_elsewhere = safe("running-elsewhere");  // of an event for another CPU
    Field<uint32_t> index = safe("index");
    Field<uint32_t> lock = safe("lock");
    Field<uint64_t> data_offset = safe("data-offset");
    Field<uint64_t> data_size = safe("data-size");
    Field<uint64_t> page_size = safe("page-size");
  };
};

}  // namespace pmucheck
