#include "kernels/workloads.h"

#include <ctime>
#include <utility>
#include <vector>

namespace pmucheck {
namespace {

constexpr Workload kWorkloads[] = {
    // name, function, instructions, taken, untaken, loads, stores, featured
    {"spin", pmucheck_spin, 10, 1, 0, 0, 0},
    {"taken", pmucheck_taken, 10, 5, 0, 0, 0},
    {"untaken", pmucheck_untaken, 11, 1, 4, 0, 0},
    {"loads", pmucheck_loads, 10, 1, 0, 8, 0},
    {"stores", pmucheck_stores, 10, 1, 0, 0, 8},
    {"calls", pmucheck_calls, 10, 9, 0, 0, 0, 4},
    {"indirect", pmucheck_indirect, 10, 5, 0, 0, 0, 4},
    {"unaligned", pmucheck_unaligned, 10, 1, 0, 4, 4, 8},
    {"barriers", pmucheck_barriers, 5, 1, 0, 0, 0, 1},
    {"float", pmucheck_float, 10, 1, 0, 0, 0, 8},
    {"exceptions", pmucheck_exceptions, 4, 1, 0, 0, 0, 1},
};

// Marsaglia's xorshift: the same sequence on every machine.
uint32_t next_random(uint32_t& state) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

}  // namespace

std::optional<int> Workload::count_of(std::string_view quantity) const {
  if (quantity == "instructions") return instructions;
  if (quantity == "branches") return taken_branches + untaken_branches;
  if (quantity.starts_with("taken-branches")) return taken_branches;
  if (quantity == "featured") return featured;
  // On x86, a call stores and a return loads.
  if (name == "calls") return std::nullopt;
  if (quantity == "loads") return loads;
  if (quantity == "stores") return stores;
  return std::nullopt;
}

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

std::vector<char*> scatter(std::span<char> memory, size_t stride) {
  constexpr size_t kLine = 64;
  std::vector<char*> places;
  for (size_t at = 0; at + stride <= memory.size(); at += stride) {
    // Each takes another line of its stride, so that they do not all share one cache set.
    places.push_back(&memory[at + places.size() * kLine % stride]);
  }
  uint32_t seed = 1;
  for (size_t i = places.size(); i > 1; --i)
    std::swap(places[i - 1], places[next_random(seed) % i]);
  return places;
}

void* link_ring(std::span<char> memory, size_t stride) {
  const std::vector<char*> links = scatter(memory, stride);
  for (size_t i = 0; i < links.size(); ++i)
    *reinterpret_cast<char**>(links[i]) = links[(i + 1) % links.size()];
  return links.front();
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
