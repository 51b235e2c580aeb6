#include "suites/events/sweep.h"

#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

// A Cortex-A7 on which only the events that a test names open.
struct Swept : Judged<Sweep> {
  Swept() : Judged("events.sweep.cortex-a7") {
    make_big_little(survey);
    seen.workloads = words("spin loads stores l1-misses l2-misses");
    seen.rounds = Numbers(5, 1000);
    judge();
    for (const std::string& name : job_params.names_under("code/")) seen.open_error[name] = ENOENT;
    count("ld_retired", {0, 8, 0, 1, 1});
    count("l1d_cache", {0, 8, 8, 1, 1});
    count("l1d_cache_refill", {0, 0, 0, 0.9, 1});
    count("data_snooped", {0, 0, 0, 0.01, 0});
    count("exc_fiq", {0, 0, 0, 0, 0});
    count("inst_spec", {0, 0, 0, 0, 0});
  }

  // For a round of each workload, beside a fixed cost.
  void count(const std::string& name, const std::vector<double>& per_round) {
    std::vector<SweptCounts> counts;
    for (const double each : per_round) {
      const auto once = static_cast<int64_t>(each * 1000);
      counts.push_back(once == 0 ? SweptCounts{} : SweptCounts{once + 40, 2 * once + 40});
    }
    seen.open_error[name] = 0;
    seen.counts[name] = counts;
  }

  std::string verdict_on(const std::string& name) {
    for (const SweptEvent& event : judge().swept) {
      if (event.name == name) return name_of(event.verdict);
    }
    return "";
  }
};

TEST_F(Swept, EventsGetEachVerdict) {
  EXPECT_EQ(verdict_on("ld_retired"), "exact");
  EXPECT_EQ(verdict_on("l1d_cache_refill"), "responds");
  EXPECT_EQ(verdict_on("data_snooped"), "counts");
  EXPECT_EQ(verdict_on("exc_fiq"), "silent");
  // The A7 lacks it, so that is no fault.
  EXPECT_EQ(verdict_on("inst_spec"), "dead");
  EXPECT_EQ(verdict_on("node-loads"), "refused");
}

TEST_F(Swept, EventThatIsDeadFailsOnlyWhereTheArchitectureSaysWhatProvokesIt) {
  count("l2d_cache_refill", {0, 0, 0, 0, 0});
  EXPECT_TRUE(warns("events.dead", "l2d_cache_refill (0 under l2-misses)"));
  count("ld_retired", {0, 0, 0, 0, 0});
  EXPECT_TRUE(fails("events.dead", "ld_retired"));
}

TEST_F(Swept, EventThatALargeCacheMayHideIsOnlySilent) {
  count("bus_access", {0, 0, 0, 0, 0});
  EXPECT_EQ(verdict_on("bus_access"), "silent");
  EXPECT_TRUE(is_clean());
}

TEST_F(Swept, EventThatMissesItsCountFailsOnlyWhenAbsurd) {
  count("ld_retired", {0, 8.5, 0, 1, 1});
  EXPECT_TRUE(warns("events.misleading", "loads has 8"));
  EXPECT_EQ(verdict_on("ld_retired"), "responds");
  count("ld_retired", {0, 1, 0, 1, 1});
  EXPECT_TRUE(fails("events.misleading"));
}

TEST_F(Swept, RefillsThatCountInstructionsAreOneFault) {
  count("l1d_cache_refill", {10, 10, 10, 3, 3});
  EXPECT_TRUE(fails("events.misleading", "10.00 a round of spin"));
  EXPECT_EQ(judge().findings.size(), 1U);
}

TEST_F(Swept, RefillsAboveAccessesAreInconsistent) {
  count("l1d_cache_refill", {0, 0, 0, 4, 1});
  EXPECT_TRUE(warns("events.inconsistent", "4.00 l1d_cache_refill, but only 1.00 l1d_cache"));
}

TEST_F(Swept, EventsThatNeverGetACounterProveNothing) {
  seen.open_error["instructions"] = EBUSY;
  EXPECT_TRUE(is_undecided("counters.disturbed"));
}

TEST_F(Swept, RefillsThatHardlyRespondGetAWarning) {
  count("l1d_cache_refill", {0, 0.5, 0.5, 0.5, 0.5});
  EXPECT_TRUE(breaks("responds", Weight::warning));
}

}  // namespace
}  // namespace pmucheck
