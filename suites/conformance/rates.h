#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// An event in frequency mode that comes in a burst, and then more slowly than that frequency.
struct ChangingRate : Topic {
  struct Seen : Fields {
    Field<int64_t> frequency = safe("frequency");
    Field<int64_t> burst_rate = safe("burst-rate");  // events a second
    Field<int64_t> period_after_burst = safe("period-after-burst");
    Field<int64_t> first_period_of_thread =
        safe("first-period-of-thread");  // started after the burst
    Field<int64_t> last_period = safe("last-period");
  };
};

// A timer that samples several times faster than perf_event_max_sample_rate allows.
struct SampleRateLimit : Topic {
  struct Params : Parameters {
    // With this, the probe sets the sysctl to so many samples a tick.
    Field<int64_t> samples_per_tick = optional("samples-per-tick");
  };
  struct Seen : SeenRing {
    Field<std::string> obstacle = field("obstacle");
    Field<bool> is_invalid = safe("invalid");  // the write gave EINVAL, though throttling is on
    Field<int64_t> limit = safe("limit");      // samples a second
    Field<int64_t> ticks_per_second = safe("ticks-per-second");
    Field<int64_t> ticks = safe("ticks");  // that passed while it sampled
    // The errnos of a frequency at the limit, and just above it.
    Field<int> at_limit = safe("at-limit");
    Field<int> above_limit = safe("above-limit");
  };
};

}  // namespace pmucheck
