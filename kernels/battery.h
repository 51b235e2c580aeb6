#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kernels/workloads.h"

namespace pmucheck {

// The workloads of a sweep, with their memory. Those that miss a cache or a predictor go on from
// where they stopped, so that a repeat finds nothing warm.
class Battery {
 public:
  struct Load {
    std::string name;
    size_t rounds;  // it may also be run for twice as many
    std::function<void(size_t rounds)> run;
  };

  static std::vector<std::string> names();

  // A workload is left out if its memory is not to be had, or may not be executed.
  Battery();
  Battery(Battery&&) = delete;
  ~Battery();

  const std::vector<Load>& loads() const { return loads_; }

 private:
  std::span<char> map(size_t size);
  void add_ring(const std::string& name, size_t rounds, size_t stride, size_t links);
  void add_code(const std::string& name, size_t stride, size_t hops);

  WorkloadMemory memory_;
  std::vector<std::span<char>> mappings_;
  std::vector<Load> loads_;
};

}  // namespace pmucheck
