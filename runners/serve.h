#pragma once

#include "engine/request.h"

namespace pmucheck {

// The target's side of a remote run. Both return the exit code.
int serve();
// As process 1 of an emulated board.
int be_init();

// The request that the host has appended to this program.
std::optional<Request> carried_request();

}  // namespace pmucheck
