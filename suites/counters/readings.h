#pragma once

#include "suites/judge_input.h"
#include "suites/probe_context.h"

namespace pmucheck {

// What the topics of this area share.

using Readings = std::vector<Reading>;
using Work = std::function<void()>;

// Params of a topic that counts its event over the spin workload.
struct SpinParams : NamedEvent {
  Field<size_t> rounds = required("rounds");
  Field<int> repeats = optional("repeats");

  Work spinning(size_t times = 1) const;
};

struct SeenReadings : Fields {
  Field<Readings> readings = safe("readings");
};

// One reading, or as many as `repeats` says. Each has a new event, so that a fault in enabling one
// again is counters.control's alone.
Readings take_readings(ProbeContext& probe, const perf_event_attr& attr, const Placement& where,
                       const Field<int>& repeats, const Work& work);

// The counts of the repeats that had a counter all the time, smallest first. A disturbance only
// ever adds to a count, so the smallest is the best.
class Counts {
 public:
  explicit Counts(const Readings& readings);

  bool empty() const { return counts_.empty(); }
  double best() const { return counts_.at(0); }
  double worst() const { return counts_.at(counts_.size() - 1); }
  // Whether most of the repeats confirm the best.
  bool steady(double tolerance) const {
    return counts_.size() > 1 && counts_[counts_.size() / 2] - best() <= tolerance;
  }

 private:
  std::vector<double> counts_;
};

void report_shared_counter(Verdict& verdict);
// For the breach that was just stated, where the repeats are too far apart to confirm it.
void doubt_unsteady_breach(Verdict& verdict);
// What this PMU should count for so many rounds of the spin workload. A bias that
// counters.instructions has already reported, or excused, is no second fault.
double spin_instructions(const JudgeInput& input, size_t rounds);
// States the expectation "instructions".
bool expect_instructions(Verdict& verdict, double measured, double expected,
                         const PercentLimit& limits, const std::string& message);

}  // namespace pmucheck
