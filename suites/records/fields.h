#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A page fault whose every circumstance is known.
struct KnownFault {
  uint64_t address = 0;
  uint32_t tid = 0;
  uint32_t cpu = 0;
  int64_t earliest = 0;  // nanoseconds
  int64_t latest = 0;

  auto stored() { return std::tie(address, tid, cpu, earliest, latest); }
};

struct SeenFaults : SeenRing {
  Field<std::vector<KnownFault>> faults = safe("faults");
  Field<uint64_t> instruction = safe("instruction");
  Field<int64_t> pid = safe("pid");
  Field<uint64_t> event_id = safe("id");
};

// One fault on each CPU.
struct FieldsOnEachCpu : Topic {
  using Seen = SeenFaults;
};

// One fault in the task, and one in a thread that has inherited its event.
struct InheritedFields : Topic {
  using Seen = SeenFaults;
};

// Two faults with a pause between, by perf's own clock or by one that the event names.
struct SampleTimes : Topic {
  struct Params : Parameters {
    Field<int> clockid = optional("clockid");
  };
  using Seen = SeenFaults;
};

}  // namespace pmucheck
