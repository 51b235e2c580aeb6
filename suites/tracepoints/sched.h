#pragma once

#include "suites/tracepoints/tracing.h"

namespace pmucheck {

// The probe wakes a sleeping child a known number of times.
struct Wakeups : Topic {
  static constexpr const char* kWakerName = "pmucheck-waker";
  static constexpr const char* kSleeperName = "pmucheck-waked";

  struct Pids {
    int64_t waker = 0;
    int64_t sleeper = 0;

    auto stored() { return std::tie(waker, sleeper); }
  };

  struct Params : Parameters {
    Field<int64_t> wakeups = required("wakeups");
  };
  struct Seen : SeenTrace {
    Field<Pids> pids = safe("pids");
    Field<std::string> pid_namespace = field("pid-namespace");
  };
};

}  // namespace pmucheck
