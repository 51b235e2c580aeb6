#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/evidence.h"
#include "core/expectation.h"
#include "core/subject.h"

namespace pmucheck {

// An option without its CONFIG_ prefix.
struct KconfigNeed {
  std::string option;
  std::string arch;    // empty: on every architecture
  std::string since;   // the Linux version that brought it, if older ones do without
  std::string before;  // the version from which it is no longer needed
  std::string with{};  // another option: it is needed only where that is set
};

// One entry under `checks:` in a suite's checks.yaml. docs/extending.md explains each key.
struct Check {
  std::string id;
  std::string title;
  std::string method;
  Subject::Kind scope = Subject::Kind::machine;
  Strings needs;
  std::string after_failure_of;
  std::vector<KconfigNeed> kconfig;
  Strings uses;
  Strings restores;
  std::string capability;
  std::string flag;
  std::string since;
  std::string on_timeout;
  std::string as_finding;
  std::string scenario;  // steps like the probe's, for a reproducer
  bool reveals = false;
  bool always_asked = false;
  bool partial = false;
  bool widened = false;
  double seconds = 0;
  double stall_seconds = 0;  // 0: only `seconds` limits it
  Evidence params;           // steer the probe, and are stored with its evidence
  Evidence limits;           // steer the judge
};

// One entry under `findings:`: what holds for a code wherever it is raised.
struct Advice {
  std::string title;
  std::string effect;
  std::string fix;
  std::string confirm;
  Strings explained_by;     // globs of the codes that make this one a mere symptom
  Strings follows;          // the same, whichever CPUs those are about
  std::string refuted_by;   // a check whose passing proves this prediction wrong
  KnownBug known_bug;       // from `holds-from`, which older files have; it covers the whole code
  bool needs_root = false;  // it says only that this user may not do something
  bool noise = false;       // it says only that the machine was too busy
  bool announce = false;    // though a note, it stands at the top of the report
  bool sharpens = false;    // its explanation and fix are better than its root cause's own
};
using AdviceTable = std::map<std::string, Advice>;

// What the suites' YAML files say of findings and expectations.
struct Rulebook {
  // Stands for every method, in the expectations that the engine states for any probe.
  static constexpr const char* kEveryMethod = "*";

  AdviceTable advice;
  std::map<std::string, MethodRules, std::less<>> methods;
};

// What a probe is asked to do.
struct Job {
  std::string id;
  std::vector<int> cpus;  // those on which the prerequisites hold; never empty
  Evidence params;

  int cpu() const { return cpus.front(); }
};

}  // namespace pmucheck
