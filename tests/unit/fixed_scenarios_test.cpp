#include "tests/judges/judged.h"
#include "tests/scenarios/situations.h"

namespace pmucheck::scenario {
namespace {

const Evidence& params_of(const std::string& id) {
  return shipped_setup().catalog.check(id)->params;
}

TEST(FixedScenarios, HaveEveryPairOfTheirFeatures) {
  // A scenario has only one group that fills the counters.
  Pairs pairs = {{"fill-counters", "fill-cpu"}};
  for (const char* id :
       {"conformance.software", "conformance.tracepoints", "conformance.hardware"}) {
    const View<Scenarios::Params> params(params_of(id));
    for (const uint64_t seed : params.fixed_seeds())
      pairs.merge(pairs_in(usual_scenario(params, seed).steps()));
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
