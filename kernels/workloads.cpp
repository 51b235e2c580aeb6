#include "kernels/workloads.h"

#include <ctime>
#include <utility>
#include <vector>

namespace pmucheck {
namespace {

constexpr Workload kWorkloads[] = {
    // name, function, instructions, taken, untaken, loads, stores
    {"spin", pmucheck_spin, 10, 1, 0, 0, 0},       {"taken", pmucheck_taken, 10, 5, 0, 0, 0},
    {"untaken", pmucheck_untaken, 11, 1, 4, 0, 0}, {"loads", pmucheck_loads, 10, 1, 0, 8, 0},
    {"stores", pmucheck_stores, 10, 1, 0, 0, 8},
};

// Marsaglia's xorshift: the same sequence on every machine.
uint32_t next_random(uint32_t& state) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

}  // namespace

const Workload* find_workload(std::string_view name) {
  for (const Workload& workload : kWorkloads) {
    if (workload.name == name) return &workload;
  }
  return nullptr;
}

void fill_decisions(std::span<char> bytes, bool random) {
  uint32_t seed = 1;
  for (char& byte : bytes) byte = static_cast<char>(random ? next_random(seed) >> 16 & 1 : 0);
}

void* link_ring(std::span<char> memory, size_t stride) {
  constexpr size_t kLine = 64;
  std::vector<void**> links;
  for (size_t at = 0; at + stride <= memory.size(); at += stride) {
    // Each link takes another line of its stride, so that they do not all share one cache set.
    links.push_back(reinterpret_cast<void**>(&memory[at + links.size() * kLine % stride]));
  }
  uint32_t seed = 1;
  for (size_t i = links.size(); i > 1; --i) std::swap(links[i - 1], links[next_random(seed) % i]);
  for (size_t i = 0; i < links.size(); ++i)
    *links[i] = static_cast<void*>(links[(i + 1) % links.size()]);
  return static_cast<void*>(links.front());
}

void run_hot_functions(uint32_t& seed, size_t depth) {
  const size_t tenth = 5000 + next_random(seed) % 10000;
  pmucheck_nest(6 * tenth, depth, pmucheck_hot_60);
  pmucheck_nest(3 * tenth, depth, pmucheck_hot_30);
  pmucheck_nest(tenth, depth, pmucheck_hot_10);
}

void stay_in_hot_functions(double seconds) {
  uint32_t seed = 1;
  const std::clock_t end = std::clock() + static_cast<std::clock_t>(seconds * CLOCKS_PER_SEC);
  while (std::clock() < end) run_hot_functions(seed, 2);
}

}  // namespace pmucheck
