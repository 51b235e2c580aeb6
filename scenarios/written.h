#pragma once

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

// What holds on any machine that has generic events.
Platform any_platform();

// For a check's key `scenario` and for corners.h, whose steps are written for any machine: the main
// task starts on CPU 0, which stands for the first of `cpus`, and CPU 1 stands for the last. Throws
// FormatError for a step that the model does not take.
Model model_of_written(std::string_view steps, const std::vector<int>& cpus,
                       const Platform& platform = any_platform());

}  // namespace pmucheck::scenario
