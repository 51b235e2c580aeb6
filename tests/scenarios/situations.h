#pragma once

#include <set>

#include "suites/conformance/scenarios.h"

// What a scenario tests, for choosing the fixed set.
//
// Two features in one scenario meet in a bug only if they act on the same event, and if something
// is then claimed of that event. A situation is such a claim, with two things that were true of the
// event or had happened to it: "its count grows; it is a member; its leader has been disabled".
namespace pmucheck::scenario {

// Hashes below this limit.
using Situations = std::vector<uint32_t>;
constexpr uint32_t kSituationLimit = 1 << 26;

// The machine that the fixed set is chosen for. A seed gives the same steps on others.
constexpr Platform kUsualPlatform{.counters = 6, .tick_microseconds = 4000};
Model usual_scenario(const Scenarios::Params& params, uint64_t seed);

Situations situations_in(const Scenario& scenario);

// The features that are in one scenario at all. Kinds are left out, since the checks pair those.
Strings paired_features_of(const Scenario& scenario);
using Pairs = std::set<std::pair<std::string, std::string>>;
Pairs pairs_in(const Scenario& scenario);

}  // namespace pmucheck::scenario
