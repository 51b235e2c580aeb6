#pragma once

#include <functional>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

// Takes out steps, and the traits of events, for as long as `still_fails`. It gives up after a few
// hundred tries.
Scenario shrink(const Scenario& scenario, const Platform& platform,
                const std::function<bool(const Plan&)>& still_fails);

}  // namespace pmucheck::scenario
