#pragma once

#include "runners/output.h"
#include "runners/snapshot.h"

namespace pmucheck {

// Follows a run as it goes. Any of these may be empty.
struct Listener {
  std::function<void(const std::string& progress)> starting;
  std::function<void()> waiting;
  std::function<void(const Result&)> finished;
  std::function<void(Run)> between_areas;
};

struct Outcome {
  Run run;
  Snapshot snapshot;
};

// What --vmlinux and --system-map name, by kind. Throws InputError.
EvidenceById read_symbol_files(const Options& options);

// The two ways to come by evidence. Both judge it alike.
Outcome run_live(const Setup& setup, EvidenceById symbol_files, const Listener& listener);
// Checks that the snapshot lacks are left out, but those that `demanded` selects are undecided.
Outcome run_from_snapshot(const Setup& setup, Snapshot snapshot, EvidenceById symbol_files,
                          const Strings& demanded = {});

// Writes the snapshot, if one was asked for, and the reports. Returns the exit code.
int deliver(Outcome outcome, const Options& options, const Catalog& catalog, Output& output);

}  // namespace pmucheck
