#pragma once

#include "core/result.h"
#include "engine/plan.h"
#include "engine/setup.h"
#include "engine/snapshot.h"

namespace pmucheck {

// Follows a run as it goes. Any of these may be empty.
struct Listener {
  // "[3/77] irq.delivery.cpu0", and a result that has only its identity yet.
  std::function<void(const std::string& progress, const Result& pending)> starting;

  std::function<void(Run)> between_areas;
  // The snapshot in parts, for Snapshot::extend: first the survey, and then each step.
  std::function<void(Snapshot)> recorded;
};

struct Outcome {
  Run run;
  Snapshot snapshot;
};

// The two ways to come by evidence. Both judge it alike. `supplied` takes the place of those
// checks' probes.
Outcome run_live(const Setup& setup, EvidenceById supplied, const Listener& listener);
// A live run whose survey has been made, and whose probes `observe` runs, perhaps elsewhere. That
// may throw Interrupted.
Outcome run_surveyed(const Setup& setup, Evidence survey, EvidenceById supplied,
                     const std::function<Evidence(const Check&, Job&)>& observe,
                     const Listener& listener);
// Checks that a whole snapshot lacks are skipped, but those that `demanded` selects are undecided.
Outcome run_from_snapshot(const Setup& setup, Snapshot snapshot, EvidenceById supplied,
                          const Strings& demanded = {});

}  // namespace pmucheck
