#pragma once

#include "engine/setup.h"
#include "engine/snapshot.h"
#include "machine/machine.h"

namespace pmucheck {

// Copies only the fields that are declared safe; docs/formats.md lists it. A check whose evidence
// does not all pass, or that would now end otherwise, keeps its outcome alone.
Snapshot redacted(const Snapshot& snapshot, const Run& run, const Setup& setup);

// The parts of that, in redact_machine.cpp.
Request redacted_request(const Setup& setup, const Machine& machine);
Evidence redacted_survey(const Machine& machine, const Catalog& catalog);
std::string driver_lines(const std::string& log, const Database& database);

}  // namespace pmucheck
