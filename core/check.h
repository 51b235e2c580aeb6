#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/evidence.h"

namespace pmucheck {

enum class Scope : uint8_t { once, cluster, cpu };

// One entry under `checks:` in a suite's checks.yaml. docs/extending.md explains each key.
struct Check {
  std::string id;
  std::string title;
  std::string method;
  Scope scope = Scope::once;
  Strings needs;
  std::string after_failure_of;
  std::string capability;
  std::string flag;
  std::string since;
  std::string on_timeout;
  bool reveals = false;
  double seconds = 0;
  Evidence params;                       // steer the probe, and are stored with its evidence
  std::map<std::string, double> limits;  // steer the judge
};

// One entry under `findings:`: what holds for a code wherever it is raised.
struct Advice {
  std::string title;
  std::string effect;
  std::string fix;
  std::string confirm;
  Strings explained_by;    // globs of the codes that make this one a mere symptom
  std::string refuted_by;  // a check whose passing proves this prediction wrong
  bool sharpens = false;   // its explanation and fix are better than its root cause's own
};
using AdviceTable = std::map<std::string, Advice>;

// What a probe is asked to do.
struct Job {
  std::string id;
  std::vector<int> cpus;  // those on which the prerequisites hold; never empty
  Evidence params;

  int cpu() const { return cpus.front(); }
  int64_t number(const std::string& key) const { return params.number(key); }
  size_t count(const std::string& key) const { return static_cast<size_t>(params.number(key)); }
  bool flag(const std::string& key) const { return params.fact(key).bytes == "true"; }
  const std::string& text(const std::string& key) const { return params.text(key); }
};

}  // namespace pmucheck
