#pragma once

#include "cli/output.h"
#include "engine/session.h"

namespace pmucheck {

// The snapshot, judged again with the symbol files that the user has named.
Outcome judge_with_symbol_files(const Setup& setup, Snapshot snapshot, EvidenceById symbol_files,
                                const Strings& demanded = {});
// Writes the snapshot, if one was asked for, and the reports. Returns the exit code.
int deliver(Outcome outcome, const Options& options, const Setup& setup, Output& output);

// Redacts `so_far` in place, if asked to.
void checkpoint_snapshot(const Snapshot& so_far, const Run& run, const Options& options,
                         const Setup& setup);

}  // namespace pmucheck
