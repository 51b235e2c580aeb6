#pragma once

#include "suites/topic.h"

namespace pmucheck {

// What a reader of a child's ring is woken for. The child gives four samples at a time, and the
// reader wants to hear of every sixth.
struct ReaderWakeups : Topic {
  struct Params : Parameters {
    Field<bool> watermark = optional("watermark");  // by bytes, not by samples
  };
  // Each is what epoll gave.
  struct Seen : Fields {
    Field<uint32_t> after_four = field("after-four");
    Field<uint32_t> after_eight = field("after-eight");
    Field<uint32_t> asked_again = field("asked-again");
    Field<uint32_t> after_exit = field("after-exit");
  };
};

}  // namespace pmucheck
