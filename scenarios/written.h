#pragma once

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

// For the key `scenario` of a check, whose steps are written for any machine: the main task starts
// on CPU 0, which stands for the first of `cpus`, and CPU 1 stands for the last. Throws FormatError
// for a step that the model does not take.
Model model_of_written(std::string_view steps, const std::vector<int>& cpus);

}  // namespace pmucheck::scenario
