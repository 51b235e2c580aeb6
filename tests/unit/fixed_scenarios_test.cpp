#include <bitset>

#include "tests/judges/judged.h"
#include "tests/scenarios/situations.h"

namespace pmucheck::scenario {
namespace {

const Evidence& params_of(const std::string& id) {
  return shipped_setup().catalog.check(id)->params;
}

TEST(FixedScenarios, HaveEveryPairOfTheirFeatures) {
  std::map<std::string, std::bitset<4096>> scenarios_with;
  for (const Trait& trait : traits()) scenarios_with[std::string(trait.name)] = {};
  size_t number = 0;
  for (const char* id :
       {"conformance.software", "conformance.tracepoints", "conformance.hardware"}) {
    const View<Scenarios::Params> params(params_of(id));
    for (const uint64_t seed : params.fixed_seeds()) {
      for (const std::string& feature : paired_features_of(usual_scenario(params, seed).steps()))
        scenarios_with[feature].set(number);
      ++number;
    }
  }
  Pairs missing;
  for (const auto& [one, with_one] : scenarios_with) {
    for (const auto& [other, with_other] : scenarios_with) {
      if (one <= other && (with_one & with_other).none()) missing.emplace(one, other);
    }
  }
  // A scenario has only one group that fills the counters.
  missing.erase({"fill-counters", "fill-cpu"});
  EXPECT_EQ(missing, Pairs{}) << "run ./dev scenarios";
}

// Once the generator has changed, the stored seeds are no better than any others.
TEST(FixedScenarios, MeetFarMoreSituationsThanOthers) {
  constexpr size_t kSample = 12;
  const View<Scenarios::Params> params(params_of("conformance.software"));
  const std::vector<uint64_t> seeds = params.fixed_seeds();
  size_t chosen = 0, arbitrary = 0;
  for (size_t at = 0; at < kSample; ++at) {
    chosen += situations_in(usual_scenario(params, seeds[at]).steps()).size();
    arbitrary += situations_in(usual_scenario(params, at).steps()).size();
  }
  EXPECT_GT(chosen, 2 * arbitrary) << "run ./dev scenarios";
}

}  // namespace
}  // namespace pmucheck::scenario
