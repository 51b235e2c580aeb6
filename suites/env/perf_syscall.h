#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Whether a software event opens at all.
struct PerfSyscall : Topic {
  struct Seen : Fields {
    Field<bool> opened = safe("opened");
  };
};

}  // namespace pmucheck
