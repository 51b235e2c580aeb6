#include <gtest/gtest.h>

#include "formats/byte_reader.h"
#include "scenarios/corners.h"
#include "scenarios/generator.h"
#include "scenarios/hazards.h"
#include "scenarios/open_questions.h"
#include "scenarios/shrinker.h"
#include "scenarios/written.h"
#include "tests/judges/judged.h"

namespace pmucheck::scenario {
namespace {

const Platform kPlatform{.counters = 6};
const Palette kPalette{{Kind::cycles, Kind::tracepoint, Kind::watchpoint},
                       {Kind::page_faults, Kind::task_clock, Kind::uprobe},
                       {0, 1}};

TEST(Scenarios, ThatCouldLeaveAPmuOffAreKnown) {
  const auto is_hazard = [](const char* text) {
    return pins_counter_to_cgroup(parse_scenario(text));
  };
  EXPECT_TRUE(is_hazard("open e1 instructions cgroup=outer cpu=0 pinned"));
  EXPECT_TRUE(is_hazard(
      "open e1 dummy cgroup=outer cpu=0 pinned; open e2 cycles cgroup=outer cpu=0 leader=e1"));
  EXPECT_FALSE(is_hazard("open e1 instructions cgroup=outer cpu=0; open e2 cycles cpu=0 pinned"));
}

TEST(Scenarios, ThatWakeAtEachSwitchAreKnown) {
  EXPECT_TRUE(
      wakes_at_each_switch(parse_scenario("open e1 dummy task=main context_switch watermark")));
  EXPECT_FALSE(wakes_at_each_switch(parse_scenario("open e1 dummy task=main context_switch")));
}

TEST(Scenarios, ComeBackWholeFromTheirText) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    const Model model = generate(kPalette, kPlatform, seed);
    const Model again = model_of(parse_scenario(as_text(model.steps())), kPlatform);
    EXPECT_EQ(as_text(again.steps()), as_text(model.steps()));
    EXPECT_EQ(again.plan().claims.size(), model.plan().claims.size());
  }
  for (const char* damaged :
       {"leap main", "read e9", "open e1 dummy task=t7", "open e1 dummy loud", "migrate main -4"})
    EXPECT_THROW(parse_scenario(damaged), FormatError) << damaged;
}

TEST(Scenarios, LeaveOutWhatIsMissing) {
  Palette palette = kPalette;
  palette.missing = {"exec", "inherit", "cpu-wide", "FORMAT_LOST"};
  for (uint64_t seed = 0; seed < 40; ++seed)
    EXPECT_FALSE(overlap(features_of(generate(palette, kPlatform, seed).steps()), palette.missing));
}

TEST(Scenarios, TakeNoStepWhoseOutcomeIsOpen) {
  const auto takes_all = [](const std::string& steps) {
    const Scenario scenario = parse_scenario("migrate main 0; fork main t1; " + steps);
    return model_of(scenario, kPlatform).steps().size() == scenario.size();
  };
  const std::string exec_then_prctl = "; fork t1 t2; exec t1; prctl-disable";
  EXPECT_TRUE(takes_all("open e1 tracepoint task=t1 inherit" + exec_then_prctl));
  EXPECT_FALSE(takes_all("open e1 tracepoint task=t1 inherit remove_on_exec" + exec_then_prctl));
  EXPECT_TRUE(takes_all("open e1 tracepoint task=t1 sampled; refresh e1 1"));
  EXPECT_FALSE(takes_all("open e1 uprobe-pair task=t1 sampled; refresh e1 1"));
}

TEST(Scenarios, OfChecksFitAnyCpusAndMeetNoBugOfAnother) {
  int written = 0;
  for (const Check& check : shipped_setup().catalog.checks) {
    if (check.scenario.empty()) continue;
    ++written;
    for (const std::vector<int>& cpus : {std::vector{0}, std::vector{4, 5, 7}}) {
      const Model model = model_of_written(check.scenario, cpus);
      EXPECT_EQ(model.steps()[0].object, cpus[0]);
      // That is the bug which this check is about.
      if (check.id == "tracepoints.periods") continue;
      for (const Claim& claim : model.plan().claims)
        EXPECT_EQ(model.expectation_behind(claim), claim.expectation) << check.id;
    }
  }
  EXPECT_GT(written, 0);
  EXPECT_THROW(model_of_written("read e1", {0}), FormatError);
}

TEST(Scenarios, OfCornersFitOneCpuOrTwo) {
  for (const Corner& corner : kCorners) {
    EXPECT_NO_THROW(model_of_written(corner.steps, {0}, kPlatform)) << corner.in_kernel;
    EXPECT_NO_THROW(model_of_written(corner.steps, {2, 3}, kPlatform)) << corner.in_kernel;
  }
}

TEST(Scenarios, OfOpenQuestionsEndInANumberThatTheModelLeavesOpen) {
  for (const OpenQuestion& question : kOpenQuestions) {
    const Plan plan = model_of_written(question.steps, {0}, kPlatform).plan();
    EXPECT_EQ(last_open_value(plan, Results(plan.calls.size(), 2)), 2) << question.what;
    EXPECT_EQ(last_open_value(plan, Results(1, 0)), std::nullopt) << question.what;
  }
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
