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
    Field<uint32_t> after_first = field("after-first");
    Field<uint32_t> after_second = field("after-second");
    Field<uint32_t> asked_again = field("asked-again");
  };
};

// A child exits, and later the grandchild that has inherited its event.
struct HangUp : Topic {
  struct Seen : Fields {
    Field<uint32_t> after_child = field("after-child");
    Field<uint32_t> after_grandchild = field("after-grandchild");
  };
};

}  // namespace pmucheck
