#pragma once

#include "kernels/workloads.h"
#include "suites/probe_context.h"

namespace pmucheck {

inline bool in_function(uint64_t address, uint64_t function) {
  return address - function < kFunctionSize;
}

// Where the workload's three hot functions lie, in the order of kHotPercents.
struct HotFunctions {
  uint64_t hot_60 = 0;
  uint64_t hot_30 = 0;
  uint64_t hot_10 = 0;

  auto stored() { return std::tie(hot_60, hot_30, hot_10); }
  static HotFunctions of_this_process() {
    return {address_of(pmucheck_hot_60), address_of(pmucheck_hot_30), address_of(pmucheck_hot_10)};
  }
  std::optional<size_t> index_of(uint64_t address) const {
    if (in_function(address, hot_60)) return 0;
    if (in_function(address, hot_30)) return 1;
    if (in_function(address, hot_10)) return 2;
    return std::nullopt;
  }
};

}  // namespace pmucheck
