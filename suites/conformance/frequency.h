#pragma once

#include "suites/topic.h"

namespace pmucheck {

// An event in frequency mode that comes in a burst, and then more slowly than that frequency.
struct ChangingRate : Topic {
  struct Seen : Fields {
    Field<int64_t> frequency = safe("frequency");
    Field<int64_t> burst_rate = safe("burst-rate");  // events a second
    Field<int64_t> period_after_burst = safe("period-after-burst");
    Field<int64_t> sum_of_periods = safe("sum-of-periods");  // of the burst's samples
    Field<int64_t> count_of_burst = safe("count-of-burst");
    Field<int64_t> first_period_of_thread =
        safe("first-period-of-thread");  // started after the burst
    Field<int64_t> last_period = safe("last-period");
  };
};

}  // namespace pmucheck
