#pragma once

#include "machine/machine.h"

namespace pmucheck {

// Null unless the survey has x86's CPUID.
std::unique_ptr<Firmware> detect_x86(Machine& machine);

}  // namespace pmucheck
