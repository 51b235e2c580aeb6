#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A child gives samples twice, and its ring's reader has asked to be woken in the second lot.
struct ReaderWakeups : Topic {
  struct Params : Parameters {
    Field<bool> watermark = optional("watermark");  // by bytes, not by samples
  };
  // Each is what epoll gave.
  struct Seen : Fields {
    Field<uint32_t> after_first = safe("after-first");
    Field<uint32_t> after_second = safe("after-second");
    Field<uint32_t> asked_again = safe("asked-again");
  };
};

// A child exits, and later the grandchild that has inherited its event.
struct HangUp : Topic {
  struct Seen : Fields {
    Field<uint32_t> after_child = safe("after-child");
    Field<uint32_t> after_grandchild = safe("after-grandchild");
  };
};

}  // namespace pmucheck
