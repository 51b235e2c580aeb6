#pragma once

#include "machine/machine.h"

namespace pmucheck {

// Null unless the machine has booted with ACPI. Ask the providers for x86 and device trees first.
std::unique_ptr<Firmware> detect_acpi(Machine& machine);

}  // namespace pmucheck
