#pragma once

#include "scenarios/scenario.h"

namespace pmucheck::scenario {

// What scenarios may be made of.
struct Palette {
  std::vector<Kind> subjects;  // each scenario has one of these
  std::vector<Kind> others;    // and perhaps some of these
  std::vector<int> cpus;       // one or two
  bool has_cgroups = false;
  Strings missing{};  // features that this kernel lacks, or this user may not use
};

// Without what the palette lacks. The model then leaves out the steps that have become impossible.
Scenario fitted_to(const Palette& palette, const Scenario& scenario);

// For each feature that a kernel may lack, a scenario that does no more than use it. Some rest on
// those before them.
struct Trial {
  std::string feature;
  Scenario scenario;
};
std::vector<Trial> trials_for(const Palette& palette);

}  // namespace pmucheck::scenario
