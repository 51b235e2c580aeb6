#pragma once

#include "suites/samples/triggers.h"

namespace pmucheck {

// A leader whose samples carry the counts of its group: its own, a twin's, and a batch of page
// faults.
struct SampledGroup : Topic {
  enum Member : uint8_t { kLeader, kTwin, kFaults, kMembers };

  using Params = TriggerParams;
  struct Seen : SeenMarkedLoop {
    Field<std::vector<uint64_t>> member_ids = safe("member-ids");
    Field<bool> throttled_early = safe("throttled-early");  // before the ring that is kept
    Field<int64_t> enabled = safe("enabled");               // at the end
    Field<int64_t> running = safe("running");
  };
};

}  // namespace pmucheck
