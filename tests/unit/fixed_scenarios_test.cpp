#include <set>

#include "suites/conformance/scenarios.h"
#include "tests/judges/judged.h"

namespace pmucheck::scenario {
namespace {

using Pairs = std::set<std::pair<std::string, std::string>>;

// Kinds meet as the checks say, and a scenario has only one group that fills the counters.
Pairs pairs_in(const Scenarios::Params& params, int64_t seed) {
  Strings used = features_of(
      generate(params.palette({0, 1}, {}), {.counters = 6}, static_cast<uint64_t>(seed)).steps());
  std::erase_if(used, [](const std::string& name) { return contains(kKindNames, name); });
  Pairs pairs = {{"fill-counters", "fill-cpu"}};
  for (const std::string& one : used) {
    for (const std::string& other : used) {
      if (one <= other) pairs.emplace(one, other);
    }
  }
  return pairs;
}

std::string seeds_for(Pairs missing, const Scenarios::Params& params) {
  Strings seeds;
  for (int64_t seed = params.fixed(); seed < 5000 && !missing.empty(); ++seed) {
    const Pairs pairs = pairs_in(params, seed);
    if (std::erase_if(missing, [&](const auto& pair) { return pairs.contains(pair); }) > 0)
      seeds.push_back(std::to_string(seed));
  }
  return join(seeds, " ");
}

TEST(FixedScenarios, HaveEveryPairOfTheirFeatures) {
  const auto params_of = [](const std::string& id) -> const Evidence& {
    return shipped_setup().catalog.check(id)->params;
  };
  Pairs pairs;
  for (const char* id :
       {"conformance.software", "conformance.tracepoints", "conformance.hardware"}) {
    const View<Scenarios::Params> params(params_of(id));
    for (const int64_t seed : params.fixed_seeds()) pairs.merge(pairs_in(params, seed));
  }
  Strings features;
  for (const Trait& trait : traits()) features.emplace_back(trait.name);
  for (const auto& [one, other] : pairs) add_once(features, one);
  Pairs missing;
  for (const std::string& one : features) {
    for (const std::string& other : features) {
      if (one <= other && !pairs.contains({one, other})) missing.emplace(one, other);
    }
  }
  EXPECT_EQ(missing, Pairs{}) << "add to the pair-seeds of conformance.hardware: "
                              << seeds_for(missing, View<Scenarios::Params>(
                                                        params_of("conformance.hardware")));
}

}  // namespace
}  // namespace pmucheck::scenario
