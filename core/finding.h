#pragma once

#include <optional>

#include "core/expectation.h"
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

// What a judge may say of something that it has found. How much that weighs is not for it to say.
struct Diagnosis {
  std::string message;  // what was seen
  std::string because;  // why that happens, or what the kernel will do
  std::string log;      // the kernel's log line for it
  std::string effect;   // what a user of perf will see
  Fix fix;
  std::string confirm;    // a command that shows the same
  std::vector<int> cpus;  // empty: the whole machine
  Location location;
  std::string about;      // what it is about, if neither a node nor its CPUs: a profiler, say
  std::string quirk;      // the erratum, firmware or hypervisor that pmu-db says is the cause
  bool inherent = false;  // a limit of the silicon or firmware, which nobody can fix
  bool aside = false;     // about another PMU than the cores', so it explains no other finding
  // Further expectations, whose known bugs would explain it too.
  Strings other_suspects;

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

// What a finding does to its check, from the heaviest down.
enum class Weight : uint8_t {
  fault,
  undecided,
  not_required,  // something is missing that the board file does not require: the check is skipped
  known_bug,     // a warning, which still blocks the checks that need this one
  warning,
  note,
};

inline constexpr std::string_view kWeightNames[] = {"fault",     "undecided", "not-required",
                                                    "known-bug", "warning",   "note"};

// All that bears on a finding's weight. core/weigh.cpp has the rule.
struct Grounds {
  std::optional<Weight> settled;  // for a remark, and for what a redacted snapshot has kept
  bool lockup = false;
  bool absurd = false;
  bool is_required = true;
  double ratio = 0;           // of what was measured to what was expected, where there is a figure
  bool quirk_blocks = false;  // its quirk takes away what later checks need
  bool is_strict = false;     // the board file accepts no quirk and no missed estimate here
  std::string known_bug;      // which versions of Linux have it, if this is one of them
  std::string refuted_by;     // the check whose measurement contradicts this prediction
  std::string thin_evidence;  // why the judge cannot be sure
  std::string emulator;       // why the emulator may be the cause
  Strings skipped_needs;      // the prerequisites that --skip has left out
};

struct Finding : Diagnosis {
  std::string code;
  std::string title;
  std::string expectation;  // the id of the one that is broken; empty for a remark
  Basis basis = Basis::abi;
  Grounds grounds;
  std::string caused_by;  // the root cause's code, when this is only a symptom

  // From weigh().
  Weight weight = Weight::fault;
  Severity severity = Severity::error;
  std::string rating;  // why it weighs what it does
  bool noise = false;  // a busy machine or host may be the whole cause

  // An undecided finding has that severity too, but says nothing about the machine.
  bool is_warning() const { return severity == Severity::warning && weight != Weight::undecided; }
};

}  // namespace pmucheck
