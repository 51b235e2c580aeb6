#pragma once

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

// What scenarios may be made of.
struct Palette {
  std::vector<Kind> subjects;  // each scenario has one of these
  std::vector<Kind> others;    // and perhaps some of these
  std::vector<int> cpus;       // one or two
  bool has_cgroups = false;
  Strings missing{};  // features that this kernel lacks, or this user may not use
};

// What causes such events, where a step can.
std::optional<Verb> work_for(Kind kind);

// The same on every machine, for the same kinds and seed, but for the features and the second CPU
// that a machine lacks. It comes with its plan.
Model generate(const Palette& palette, const Platform& platform, uint64_t seed);

// For each feature that a kernel may lack, a scenario that does no more than use it. Some rest on
// those before them.
struct Trial {
  std::string feature;
  Scenario scenario;
};
std::vector<Trial> trials_for(const Palette& palette);

}  // namespace pmucheck::scenario
