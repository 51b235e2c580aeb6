#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Rounds of page faults, each as long as the period, and the signal that each brings.
struct OverflowSignals : Topic {
  static constexpr int64_t kPeriod = 128;
  static constexpr int kRounds = 4;

  struct Round {
    int code = 0;  // si_code; 0 where no signal came
    bool names_event = false;
    int64_t count = 0;

    auto stored() { return std::tie(code, names_event, count); }
  };

  struct Params : Parameters {
    // With it there is a ring. PERF_EVENT_IOC_REFRESH allows so many overflows, and before the last
    // round one more.
    Field<int> refresh = optional("refresh");
    Field<bool> sigtrap = optional("sigtrap");
  };
  struct Seen : Fields {
    Field<std::vector<Round>> rounds = safe("rounds");
  };
};

}  // namespace pmucheck
