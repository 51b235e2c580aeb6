#pragma once

#include "cli/output.h"
#include "engine/session.h"

namespace pmucheck {

// Writes the snapshot, if one was asked for, and the reports. Returns the exit code.
int deliver(Outcome outcome, const Options& options, const Setup& setup, Output& output);

// Redacts `so_far` in place, if asked to.
void checkpoint_snapshot(const Snapshot& so_far, const Run& run, const Options& options,
                         const Setup& setup);

}  // namespace pmucheck
