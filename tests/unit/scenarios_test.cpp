#include <gtest/gtest.h>

#include <set>

#include "formats/byte_reader.h"
#include "scenarios/generator.h"
#include "scenarios/shrinker.h"

namespace pmucheck::scenario {
namespace {

const Platform kPlatform{.counters = 6};
// As suites/conformance/checks.yaml has them.
const std::pair<Palette, uint64_t> kFixedSets[] = {
    {{{Kind::page_faults, Kind::page_faults, Kind::context_switches, Kind::cpu_migrations,
       Kind::task_clock, Kind::cpu_clock, Kind::dummy},
      {},
      {0, 1}},
     200},
    {{{Kind::tracepoint},
      {Kind::page_faults, Kind::context_switches, Kind::task_clock, Kind::dummy},
      {0, 1}},
     250},
    {{{Kind::cycles, Kind::instructions},
      {Kind::page_faults, Kind::context_switches, Kind::task_clock, Kind::tracepoint},
      {0, 1}},
     150}};

TEST(Scenarios, TheFixedSetsHaveEveryPairOfTheirFeatures) {
  std::set<std::string> features;
  std::set<std::pair<std::string, std::string>> pairs;
  for (const auto& [palette, count] : kFixedSets) {
    for (uint64_t seed = 0; seed < count; ++seed) {
      Strings used = features_of(generate(palette, kPlatform, seed).steps());
      // Kinds meet as the palettes say.
      std::erase_if(used, [](const std::string& name) { return contains(kKindNames, name); });
      for (const std::string& one : used) {
        features.insert(one);
        for (const std::string& other : used) {
          if (one < other) pairs.emplace(one, other);
        }
      }
    }
  }
  for (const Trait& trait : traits())
    EXPECT_TRUE(features.contains(std::string(trait.name))) << trait.name;
  Strings missing;
  for (const std::string& one : features) {
    for (const std::string& other : features) {
      if (one < other && !pairs.contains({one, other})) missing.push_back(one + "+" + other);
    }
  }
  EXPECT_EQ(join(missing), "");
}

TEST(Scenarios, ComeBackWholeFromTheirText) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    const Model model = generate(kFixedSets[seed % 3].first, kPlatform, seed);
    const Model again = model_of(parse_scenario(as_text(model.steps())), kPlatform);
    EXPECT_EQ(as_text(again.steps()), as_text(model.steps()));
    EXPECT_EQ(again.plan().claims.size(), model.plan().claims.size());
  }
  for (const char* damaged :
       {"leap main", "read e9", "open e1 dummy task=t7", "open e1 dummy loud", "migrate main -4"})
    EXPECT_THROW(parse_scenario(damaged), FormatError) << damaged;
}

TEST(Scenarios, LeaveOutWhatIsMissing) {
  Palette palette = kFixedSets[0].first;
  palette.missing = {"exec", "inherit", "cpu-wide", "FORMAT_LOST"};
  for (uint64_t seed = 0; seed < 40; ++seed)
    EXPECT_FALSE(overlap(features_of(generate(palette, kPlatform, seed).steps()), palette.missing));
}

TEST(Scenarios, ShrinkToTheStepsThatMatter) {
  const Scenario scenario = parse_scenario(
      "migrate main 0; fork main t1; open e1 dummy task=t1 comm; open e2 task-clock task=t1 cpu=0 "
      "leader=e1; "
      "open e3 page-faults task=main pinned disabled; spin t1; reset e3; map e1; read e3; exit t1");
  const auto resets_a_pinned_event = [](const Plan& plan) {
    std::string text;
    for (const Call& call : plan.calls) {
      text += call.text();
      for (const Setting& setting : call.attr) text += setting.field;
    }
    return mentions(text, "pinned") && mentions(text, "IOC_RESET");
  };
  EXPECT_EQ(as_text(shrink(scenario, kPlatform, resets_a_pinned_event)),
            "migrate main 0; open e3 page-faults task=main pinned; reset e3");
}

}  // namespace
}  // namespace pmucheck::scenario
