#pragma once

#include "runners/console.h"

namespace pmucheck {

// Sends the agent over the console, and starts it there through `wrapper`. Throws Unreachable, and
// InputError.
std::unique_ptr<Link> link_over_serial(const SerialOptions& options, const std::string& wrapper,
                                       double silence, const Database& database,
                                       const PayloadMaker& make_payload, const Progress& progress);

}  // namespace pmucheck
