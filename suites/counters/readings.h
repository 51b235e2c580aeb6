#pragma once

#include "suites/judges.h"

namespace pmucheck {

// The counts of the repeats that had a counter all the time, smallest first. A disturbance only
// ever adds to a count, so the smallest is the best.
class Readings {
 public:
  Readings(const Evidence& seen, const std::string& key) {
    const Numbers values = seen.numbers(key, 3);
    for (size_t at = 0; at + 2 < values.size(); at += 3) {
      // Running as long as enabled, which on a coarse clock can be no time at all.
      if (values[at + 2] >= values[at + 1]) counts_.push_back(static_cast<double>(values[at]));
    }
    std::sort(counts_.begin(), counts_.end());
  }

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

inline void report_shared_counter(Verdict& verdict) {
  verdict.undecided("counters.disturbed", "in every repeat the event had to share its counter");
}

}  // namespace pmucheck
