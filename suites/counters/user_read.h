#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// A count through the user page, then by read(), and then through the page again.
struct ThreeReads {
  int64_t before = 0;
  int64_t by_syscall = 0;
  int64_t after = 0;

  auto stored() { return std::tie(before, by_syscall, after); }
};

struct UserRead : Topic {
  struct Params : SpinParams {
    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<bool> offered = safe("offered");
    Field<int> signal = safe("signal");  // that the instruction raised
    Field<std::vector<ThreeReads>> readings = safe("readings");
  };
};

}  // namespace pmucheck
