#pragma once

#include "scenarios/model/model.h"
#include "scenarios/palette.h"

namespace pmucheck::scenario {

// What causes such events, where a step can.
std::optional<Verb> work_for(Kind kind);

// The same on every machine, for the same kinds and seed, but for the features and the second CPU
// that a machine lacks. It comes with its plan.
Model generate(const Palette& palette, const Platform& platform, uint64_t seed);

}  // namespace pmucheck::scenario
