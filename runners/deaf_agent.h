#pragma once

#include "engine/request.h"

// The agent for an emulated board whose console takes no input. See kDeafAgentOption.

namespace pmucheck {

// The content of the file at kRequestPath.
std::string request_for_deaf_agent(const Request& request);
// Returns the exit code.
int act_as_deaf_agent();

}  // namespace pmucheck
