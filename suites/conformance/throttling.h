#pragma once

#include "suites/topic.h"

namespace pmucheck {

// An event that samples several times faster than perf_event_max_sample_rate allows, and then
// slower.
struct SampleRateLimit : Topic {
  // In a course of records. Any other number is so many samples in a row.
  static constexpr int64_t kThrottle = -1, kUnthrottle = -2;

  struct Params : Parameters {
    // With this, the probe sets the sysctl to so many samples a tick.
    Field<int64_t> samples_per_tick = optional("samples-per-tick");
    Field<bool> as_member = optional("as-member");  // of a group whose leader only counts
  };
  struct Seen : Fields {
    Field<std::string> obstacle = field("obstacle");
    Field<bool> is_invalid = safe("invalid");  // the write gave EINVAL, though throttling is on
    Field<int64_t> limit = safe("limit");      // samples a second
    Field<int64_t> ticks_per_second = safe("ticks-per-second");
    // The errnos of a frequency at the limit, and just above it.
    Field<int> at_limit = safe("at-limit");
    Field<int> above_limit = safe("above-limit");
    Field<Numbers> course = safe("course");
    // The ticks and switches during that. Each gives the event a new share.
    Field<int64_t> shares = safe("shares");
    Field<int64_t> percent_overdue = safe("percent-overdue");  // throttled beyond a tick
    // Of the sleeps that began while it was throttled, those that did not end that.
    Field<int64_t> sleeps_in_vain = safe("sleeps-in-vain");
    Field<bool> falls_silent = safe("falls-silent");  // after those
    // Of an event that gets an ioctl each time that it is throttled.
    Field<Numbers> course_with_ioctls = safe("course-with-ioctls");
    Field<int64_t> throttles_when_slow = safe("throttles-when-slow");
  };
};

}  // namespace pmucheck
