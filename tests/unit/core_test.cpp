#include <gtest/gtest.h>

#include <cerrno>

#include "core/error.h"
#include "engine/causes.h"
#include "engine/known_issues.h"
#include "engine/plan.h"
#include "engine/prerequisites.h"
#include "reports/causes.h"

namespace pmucheck {
namespace {

Check check_of(std::string id, Subject::Kind scope, Strings needs = {}) {
  Check check;
  check.id = std::move(id);
  check.scope = scope;
  check.needs = std::move(needs);
  return check;
}

Result result_of(std::string id, Status status, const std::string& code = "",
                 std::vector<int> cpus = {}) {
  Result result;
  result.id = std::move(id);
  result.status = status;
  if (!code.empty()) {
    result.findings.emplace_back().code = code;
    result.findings[0].cpus = std::move(cpus);
  }
  return result;
}

const Subjects kBigLittle =
    with_cpus_and_machine({Subject::of_cluster("a7", {0, 1}), Subject::of_cluster("a15", {2}),
                           Subject::of_pmu("ARMv7 Cortex-A7", {0, 1})});
const std::vector<Check> kChain = {
    check_of("env.pmu", Subject::Kind::cluster),
    check_of("counters.alive", Subject::Kind::cpu, {"env.pmu"}),
    check_of("samples.all", Subject::Kind::machine, {"counters.alive"})};

TEST(Plan, TakesOnlyThePrerequisitesOnTheSameCpus) {
  Strings ids;
  for (const Step& step : plan(kChain, kBigLittle, {{"counters.alive.cpu2"}, {}, {}, {}}))
    ids.push_back(step.id);
  EXPECT_EQ(ids, (Strings{"env.pmu.a15", "counters.alive.cpu2"}));
}

TEST(Plan, GivesEachPmuAStepOfItsOwn) {
  const std::vector<Check> checks = {check_of("events.all", Subject::Kind::pmu)};
  const std::vector<Step> steps = plan(checks, kBigLittle, {});
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(steps[0].id, "events.all.armv7_cortex-a7");
  EXPECT_EQ(steps[0].subject.cpus, (std::vector<int>{0, 1}));
}

TEST(Plan, RefusesACircle) {
  EXPECT_THROW(plan({check_of("a.a", Subject::Kind::machine, {"a.b"}),
                     check_of("a.b", Subject::Kind::machine, {"a.a"})},
                    kBigLittle, {}),
               InputError);
}

TEST(Prerequisites, BlocksOnlyTheCpusOfAFailureAndNamesTheUltimateCause) {
  const std::vector<Step> steps = plan(kChain, kBigLittle, {});
  Prerequisites gate;
  gate.record(steps[0], result_of(steps[0].id, Status::fail));
  gate.record(steps[1], result_of(steps[1].id, Status::pass));
  for (const size_t blocked : {2U, 3U})
    gate.record(steps[blocked], gate.decide(steps[blocked]).refusal);
  gate.record(steps[4], result_of(steps[4].id, Status::pass));
  EXPECT_EQ(gate.decide(steps[2]).refusal.status, Status::blocked);
  EXPECT_EQ(gate.decide(steps[5]).cpus, std::vector<int>{2});
  EXPECT_EQ(gate.decide(steps[5]).refusal.blocked_by, Strings{"env.pmu.a7"});
}

TEST(Causes, AFindingExplainsASymptomOnlyOnItsOwnCpus) {
  AdviceTable advice;
  advice["irq.not-delivered"].explained_by = {"dt.irq-*"};
  pmucheck::Run run;
  run.results = {result_of("dt.numbers", Status::fail, "dt.irq-number", {1}),
                 result_of("irq.delivery.cpu0", Status::fail, "irq.not-delivered", {0}),
                 result_of("irq.delivery.cpu1", Status::fail, "irq.not-delivered", {1})};
  link_causes(run.results, advice);
  EXPECT_EQ(run.results[1].findings[0].caused_by, "");
  EXPECT_EQ(run.results[2].findings[0].caused_by, "dt.irq-number");
  EXPECT_EQ(group_causes(run).size(), 2U);
}

TEST(ExitCode, FollowsTheContract) {
  const auto code_of = [](const std::vector<Status>& statuses) {
    pmucheck::Run run;
    for (const Status status : statuses) run.results.push_back(result_of("a.b", status));
    return static_cast<int>(exit_code(run));
  };
  EXPECT_EQ(code_of({Status::pass, Status::skip}), 0);
  EXPECT_EQ(code_of({Status::error, Status::fail}), 1);
  EXPECT_EQ(code_of({Status::pass, Status::error}), 3);
  EXPECT_EQ(code_of({Status::skip}), 3);
}

TEST(Evidence, UnreadableIsNotAbsent) {
  EXPECT_TRUE(Fact::failed(ENOENT).absent());
  EXPECT_FALSE(Fact::failed(EACCES).absent());
  EXPECT_FALSE(Evidence().fact("never asked").absent());
  EXPECT_THROW(Evidence().text("never asked"), MissingEvidence);
}

TEST(KnownIssues, VersionsCompareByNumber) {
  EXPECT_LT(kernel_version("6.9.12"), kernel_version("6.10-rc1"));
  EXPECT_EQ(kernel_version("6.1.0-59-armmp"), kernel_version("6.1"));
}

}  // namespace
}  // namespace pmucheck
