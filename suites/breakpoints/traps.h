#pragma once

#include "target/perf_event.h"

namespace pmucheck {

// A breakpoint or a watchpoint, and what hits it.
struct Trap {
  perf_event_attr attr;
  std::function<void()> hit;
};

// `kind` is "execute", "thumb", "read-write", "read" or "write". Each index below kTargetCount has
// its own address. A watchpoint's hit is a load and a store.
Trap trap_of(const std::string& kind, size_t index = 0);

// ARMv7 refuses a breakpoint that is bound to a CPU alone, so all are bound to the task.
constexpr Placement kThisTask{};

}  // namespace pmucheck
