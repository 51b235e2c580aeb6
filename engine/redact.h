#pragma once

#include "core/result.h"
#include "engine/setup.h"
#include "engine/snapshot.h"

namespace pmucheck {

// Takes out kernel addresses, serial numbers and the like. `run` says how the checks ended.
void redact(Snapshot& snapshot, const Run& run, const Setup& setup);

}  // namespace pmucheck
