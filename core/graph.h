#pragma once

#include <unordered_map>

#include "core/check.h"
#include "core/result.h"

namespace pmucheck {

struct Cluster {
  std::string core;
  std::vector<int> cpus;
};

struct Selection {
  Strings only;
  Strings skip;
  Strings require;
  Strings flags;  // "thorough", "find-irq"
};

// A check on one CPU, on one cluster or on the whole machine.
struct Step {
  const Check* check = nullptr;
  std::string id;
  std::vector<int> cpus;
};

// A pattern selects an id, and everything below it: "irq" and "irq.delivery" cover
// "irq.delivery.cpu0".
bool selects(const std::string& pattern, const std::string& id);
bool selects_any(const Strings& patterns, const std::string& id);

// The selected steps and their prerequisites, each after all that it needs.
std::vector<Step> plan(const std::vector<Check>& checks, const std::vector<Cluster>& clusters,
                       const Selection& selection);

// Remembers how each step ended, and so decides whether a later one may run.
class Gatekeeper {
 public:
  struct Decision {
    std::vector<int> cpus;  // where the step may run
    Result refusal;         // its result, when there is nowhere
  };

  Decision decide(const Step& step) const;
  // A step that the user or the profile waived holds nothing back.
  void record(const Step& step, const Result& result, bool waived);

 private:
  struct Outcome {
    Status status;
    bool waived;
    std::string summary;
    Strings blockers;
  };
  const Outcome* outcome(const std::string& check, int cpu) const;
  const Outcome* obstacle(const Check& check, int cpu) const;

  std::vector<Outcome> outcomes_;
  std::unordered_map<std::string, std::map<int, size_t>> by_check_and_cpu_;
};

}  // namespace pmucheck
