#pragma once

#include "suites/counter_facts.h"

namespace pmucheck {

// Had a counter all the time.
inline Reading undisturbed(int64_t count) {
  return {.count = count, .enabled = 1000, .running = 1000};
}
inline Readings steady(int64_t count) { return Readings(7, undisturbed(count)); }

// What counters.slots saw: a full group, whose members counted so much.
inline Evidence full_group(const Numbers& counts) {
  Recorded<SeenSlots> slots;
  slots.opened = counts.size();
  slots.largest_that_ran = GroupReading{1000, 1000, counts};
  return slots.evidence;
}

}  // namespace pmucheck
