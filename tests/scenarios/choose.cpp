// Prints suites/conformance/fixed_seeds.h. Of many generated scenarios, it takes again and again
// the one that adds the most situations for its time, until a check's time is spent.

#include <cstdio>
#include <queue>

#include "engine/setup.h"
#include "tests/scenarios/situations.h"

namespace pmucheck::scenario {
namespace {

struct Budget {
  const char* name;
  int milliseconds;
  int candidates;
};
// Those that every machine can play come first, and get what the later ones then need not repeat.
constexpr Budget kBudgets[] = {{"software", 1400, 5000}, {"tracepoints", 1100, 5000},
                               {"hardware", 1700, 5000}, {"watchpoints", 250, 1200},
                               {"cgroups", 500, 3000},   {"hardware-cgroups", 200, 1000},
                               {"uprobes", 1500, 1200},  {"kprobes", 1000, 600}};

// Roughly, on a desktop.
int microseconds_for(const Plan& plan) {
  int time = 2000;
  for (const Call& call : plan.calls) {
    if (call.function.starts_with("spin") || call.function == "sleep_for")
      time += call.arguments[0].value;
    // Closing a probe waits for RCU.
    if (call.function.find("probe") != std::string_view::npos && call.function.starts_with("aim"))
      time += 40'000;
    time += call.function == "exec_self" ? 1000 : call.task != MAIN ? 50 : 2;
  }
  return time;
}

struct Candidate {
  Situations situations;
  int microseconds;
};

class Chooser {
 public:
  std::vector<int> choose(const Scenarios::Params& params, const Budget& budget) {
    std::vector<Candidate> candidates;
    // The gains only fall, so one that still leads when it is worked out anew is the best.
    std::priority_queue<std::pair<int64_t, int>> queue;
    for (int seed = 0; seed < budget.candidates; ++seed) {
      const Model model = usual_scenario(params, static_cast<uint64_t>(seed));
      candidates.push_back({situations_in(model.steps()), microseconds_for(model.plan())});
      if (!params.is_avoided(model)) queue.emplace(gain_of(candidates.back()), seed);
    }
    std::vector<int> seeds;
    for (int spent = 0; spent < 1000 * budget.milliseconds;) {
      const int seed = queue.top().second;
      queue.pop();
      const Candidate& candidate = candidates[static_cast<size_t>(seed)];
      if (const int64_t gain = gain_of(candidate); gain < queue.top().first) {
        queue.emplace(gain, seed);
        continue;
      }
      for (const uint32_t situation : candidate.situations) is_met_[situation] = true;
      spent += candidate.microseconds;
      seeds.push_back(seed);
      adds_pairs(params, seed);
    }
    // Only this check can have every feature.
    for (int seed = 0; params.fixed_set() == "hardware" && seed < budget.candidates; ++seed) {
      if (adds_pairs(params, seed)) seeds.push_back(seed);
    }
    return seeds;
  }

 private:
  int64_t gain_of(const Candidate& candidate) const {
    const int64_t added = std::count_if(candidate.situations.begin(), candidate.situations.end(),
                                        [&](uint32_t situation) { return !is_met_[situation]; });
    return added * 1'000'000 / candidate.microseconds;
  }

  bool adds_pairs(const Scenarios::Params& params, int seed) {
    const Model model = usual_scenario(params, static_cast<uint64_t>(seed));
    const size_t before = pairs_.size();
    if (!params.is_avoided(model)) pairs_.merge(pairs_in(model.steps()));
    return pairs_.size() > before;
  }

  std::vector<bool> is_met_ = std::vector<bool>(kSituationLimit);
  Pairs pairs_;
};

void print_header() {
  const Setup setup;
  Chooser chooser;
  puts(
      "#pragma once\n\n#include <string_view>\n\n"
      "// The seeds of the scenarios that --thorough plays. './dev scenarios' writes this file.\n"
      "namespace pmucheck {\n\n"
      "struct FixedSeeds {\n  std::string_view name;\n  std::string_view seeds;\n};\n\n"
      "inline constexpr FixedSeeds kFixedSeeds[] = {");
  for (const Budget& budget : kBudgets) {
    const View<Scenarios::Params> params(
        setup.catalog.check(std::string("conformance.") + budget.name)->params);
    Strings seeds;
    for (const int seed : chooser.choose(params, budget)) seeds.push_back(std::to_string(seed));
    printf("{\"%s\", \"%s\"},\n", budget.name, join(seeds, " ").c_str());
    fprintf(stderr, "%s: %zu scenarios\n", budget.name, seeds.size());
  }
  puts("};\n\n}  // namespace pmucheck");
}

}  // namespace
}  // namespace pmucheck::scenario

int main() { pmucheck::scenario::print_header(); }
