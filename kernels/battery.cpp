#include "kernels/battery.h"

#include <sys/mman.h>

#include <cstring>

namespace pmucheck {
namespace {

constexpr size_t kCacheLine = 64;
constexpr size_t kSmallPage = 4096;
// Cores that run 64-bit programs have larger caches and TLBs, and boards with more memory.
constexpr size_t kScale = sizeof(void*) == 8 ? 4 : 1;

constexpr std::pair<const char*, size_t> kCountedRounds[] = {
    {"spin", 10'000},   {"taken", 10'000}, {"untaken", 10'000}, {"loads", 10'000},
    {"stores", 10'000}, {"calls", 5000},   {"indirect", 5000},  {"unaligned", 2000},
    {"barriers", 1000}, {"float", 2000},   {"exceptions", 200}};

}  // namespace

std::vector<std::string> Battery::names() {
  std::vector<std::string> all = {"mispredicts", "l1-misses",     "l2-misses",
                                  "tlb-misses",  "icache-misses", "itlb-misses"};
  for (const auto& [name, rounds] : kCountedRounds) all.emplace_back(name);
  return all;
}

Battery::Battery() {
  for (const auto& [name, rounds] : kCountedRounds) {
    loads_.push_back({name, rounds, [this, run = find_workload(name)->run](size_t all_rounds) {
                        run(all_rounds, &memory_);
                      }});
  }
  if (const std::span<char> decisions = map(size_t{1} << 20); !decisions.empty()) {
    fill_decisions(decisions, true);
    loads_.push_back({"mispredicts", 5000, [decisions, at = size_t{0}](size_t rounds) mutable {
                        if (at + rounds > decisions.size()) at = 0;
                        pmucheck_decide(rounds, &decisions[at]);
                        at += rounds;
                      }});
  }
  add_ring("l1-misses", 2000, kCacheLine, 16'384);
  add_ring("l2-misses", 2000, kCacheLine, 131'072 * kScale);
  add_ring("tlb-misses", 2000, kSmallPage, 2048 * kScale);
  add_code("icache-misses", kCacheLine, 2048 * kScale);
  add_code("itlb-misses", kSmallPage, 1024 * kScale);
}

Battery::~Battery() {
  for (const std::span<char> mapping : mappings_) munmap(mapping.data(), mapping.size());
}

std::span<char> Battery::map(size_t size) {
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return {};
  madvise(start, size, MADV_NOHUGEPAGE);
  return mappings_.emplace_back(static_cast<char*>(start), size);
}

void Battery::add_ring(const std::string& name, size_t rounds, size_t stride, size_t links) {
  const std::span<char> memory = map(stride * links);
  if (memory.empty()) return;
  loads_.push_back({name, rounds, [cursor = link_ring(memory, stride)](size_t all_rounds) mutable {
                      pmucheck_follow(all_rounds, static_cast<void*>(&cursor));
                    }});
}

// A round is one jump, and a run visits every place once or twice.
void Battery::add_code(const std::string& name, size_t stride, size_t hops) {
  const std::span<char> code = map(stride * hops);
  if (code.empty()) return;
  std::vector<char*> route = scatter(code, stride);
  for (size_t hop = 0; hop < hops; ++hop) {
    std::memcpy(route[hop], reinterpret_cast<const void*>(pmucheck_hop), kHopSize);
    route.push_back(route[hop]);
  }
  __builtin___clear_cache(code.data(), code.data() + code.size());
  if (mprotect(code.data(), code.size(), PROT_READ | PROT_EXEC) != 0) return;
  loads_.push_back({name, hops, [route](size_t rounds) mutable {
                      pmucheck_hop(rounds, static_cast<void*>(route.data()));
                    }});
}

}  // namespace pmucheck
