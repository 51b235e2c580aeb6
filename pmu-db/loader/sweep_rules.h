#pragma once

#include "pmu-db/loader/data_files.h"

// pmu-db/sweep.yaml, which docs/events.md describes.
namespace pmucheck {

struct SweepRule {
  // How sure it is that the workload provokes the event on any healthy core.
  enum class Certainty : uint8_t { sure, likely, maybe };
  Strings events;  // globs
  std::string provoked_by;
  std::string calm;  // empty: any work provokes it
  Strings exact;     // what it may count exactly
  Strings also;      // further workloads on which that must hold
  bool rare = false;
  bool slow = false;  // any count shows that it responds
  Certainty certainty = Certainty::sure;
};

struct SweepRules {
  std::vector<SweepRule> rules;
  std::vector<std::pair<std::string, std::string>> relations;

  // For the first of an event's names that has one, or null.
  const SweepRule* rule_for(const Strings& names) const;
};

// Throws InputError.
SweepRules read_sweep_rules(const DataFiles& files);

}  // namespace pmucheck
