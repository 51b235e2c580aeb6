#pragma once

#include "suites/topic.h"

namespace pmucheck {

// For the topics that hold the kernel against the core's table in pmu-db.
inline Exemption prepare_table(const Machine& machine, Job& job) {
  prefer_cpu_with_pmu(machine, job);
  if (machine.has_stand_in_driver(job.cpu()))
    return Skip{SkipKind::not_judged, "not judged: an ARMv7 driver stands in, with its own events"};
  if (machine.table(job.cpu())) return {};
  return Skip{SkipKind::not_judged, "not judged: pmu-db has no event table for this core"};
}

}  // namespace pmucheck
