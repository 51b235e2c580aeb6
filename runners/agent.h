#pragma once

#include "core/check.h"
#include "engine/request.h"
#include "runners/protocol.h"

namespace pmucheck {

// The host's orders to an agent. The survey comes first.
Frame order_survey(const Request& request);
Frame order_probe(const Check& check, const Job& job);
// What the agent saw. Adds to `params` what it provided to the probe.
Evidence read_answer(const Frame& answer, Evidence& params);

// The target's side. Returns the exit code.
int act_as_agent(bool on_steady_link);

}  // namespace pmucheck
