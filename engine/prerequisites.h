#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "core/result.h"
#include "engine/plan.h"

namespace pmucheck {

// Remembers how each step ended on each CPU, and so decides whether a later one may run.
class Prerequisites {
 public:
  struct Decision {
    std::vector<int> cpus;  // where the step may run
    Result refusal;         // its result, when there is nowhere
    Strings skipped_needs;  // its prerequisites that --skip has left out
  };

  Decision decide(const Step& step) const;
  void record(const Step& step, const Result& result);

 private:
  struct Outcome {
    const Check* check;
    Status status;
    bool is_reliable;
    bool waived;
    bool needs_root;
    Skip skip;
    Strings blockers;
  };

  const Outcome* outcome(const std::string& check, int cpu) const;
  const Outcome* obstacle(const Check& check, int cpu, Strings& skipped_needs) const;

  std::deque<Outcome> outcomes_;
  std::unordered_map<std::string, std::map<int, const Outcome*>> by_check_and_cpu_;
};

}  // namespace pmucheck
