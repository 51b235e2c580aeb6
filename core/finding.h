#pragma once

#include "core/fix.h"

namespace pmucheck {

enum class Severity : uint8_t { error, warning, note };
inline constexpr std::string_view kSeverityNames[] = {"error", "warning", "note"};
inline std::string name_of(Severity severity) { return name_in(kSeverityNames, severity); }

// Where in a device tree a finding is.
struct Location {
  std::string node;      // its path; empty: the finding is not in a tree
  std::string property;  // empty: the node as a whole
  std::string file{};    // of the source, where there is one
  int line = 0;
  std::string culprit{};    // another node, if it is that one's interrupt which is wrong
  bool in_overlay = false;  // the tree has the fault only with its overlays
};

struct Finding {
  std::string code;
  Severity severity = Severity::error;
  std::string title;
  std::string message;  // what was seen
  std::string because;  // why that happens, or what the kernel will do
  std::string log;      // the kernel's log line for it
  std::string effect;   // what a user of perf will see
  Fix fix;
  std::string confirm;    // a command that shows the same
  std::string caused_by;  // the root cause's code, when this is only a symptom
  std::vector<int> cpus;  // empty: the whole machine
  Location location;
  std::string about;      // what it is about, if neither a node nor its CPUs: a profiler, say
  bool inherent = false;  // a limit of the silicon or firmware, which nobody can mend
  bool aside = false;     // about another PMU than the cores', so it explains no other finding

  bool is_about_cpus() const { return about.empty() && location.node.empty() && !cpus.empty(); }
  bool is_about_everything() const {
    return about.empty() && (location.node.empty() ? cpus.empty() : location.node == "/");
  }
  // "operf", "/pmu", "cpu0, cpu1" or "system"
  std::string subject() const {
    if (!about.empty()) return about;
    if (!location.node.empty()) return location.node;
    return cpus.empty() ? "system" : cpu_names(cpus);
  }
};

}  // namespace pmucheck
