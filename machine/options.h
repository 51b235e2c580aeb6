#pragma once

#include "machine/machine.h"

namespace pmucheck {

// Those of the needs that hold for this machine's kernel, by the names that it has for them.
Strings needed_options(const Machine& machine, const std::vector<KconfigNeed>& needs);
// What a fragment must set to turn these on: they and all that they need, as far as they are off
// and have a prompt.
Strings options_to_set(const Machine& machine, const Strings& options);

}  // namespace pmucheck
