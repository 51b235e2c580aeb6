#pragma once

#include "suites/judge_input.h"
#include "target/perf_event.h"

namespace pmucheck {

// What the checks of the area `counters` have found out, for the judges of any area.

using Readings = std::vector<Reading>;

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

// Of counters.instructions. Each family has an entry for each workload.
struct SeenSlope : Fields {
  Field<size_t> rounds = safe("rounds");
  Family<Readings> small = safe("small/*");                             // over `rounds`
  Family<Readings> large = safe("large/*");                             // over twice as many
  Field<double> interrupts_per_second = safe("interrupts-per-second");  // if kernel mode is counted
};

// Of counters.slots.
struct SeenSlots : Fields {
  Field<size_t> opened = safe("opened");
  Field<GroupReading> largest_that_ran = safe("group");
};

// What this PMU counts for each true instruction. A bias that counters.instructions has already
// reported, or excused, is no second fault.
double instruction_bias(const JudgeInput& input, int cpu);
inline double instruction_bias(const JudgeInput& input) {
  return instruction_bias(input, input.cpu());
}
bool has_only_one_counter(const JudgeInput& input);
bool full_group_never_ran(const JudgeInput& input);
// Whether this is a guest, in whose full group just one member falls short.
bool host_holds_a_counter(const Machine& machine, const Numbers& counts);
bool host_holds_a_counter(const JudgeInput& input);

}  // namespace pmucheck
