#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/text.h"

namespace pmucheck {

enum class Status : uint8_t { pass, fail, blocked, skip, error };
enum class Severity : uint8_t { error, warning, note };
enum ExitCode : uint8_t { kExitProven = 0, kExitFault = 1, kExitUsage = 2, kExitUnproven = 3 };

std::string name_of(Status status);
std::string name_of(Severity severity);
std::optional<Status> status_named(std::string_view name);
std::optional<Severity> severity_named(std::string_view name);

struct Finding {
  std::string code;
  Severity severity = Severity::error;
  std::string title;
  std::string subject;
  std::string message;    // what was seen
  std::string because;    // why that happens, or what the kernel will do
  std::string log;        // the kernel's log line for it
  std::string effect;     // what a user of perf will see
  std::string fix;        // when it ends in "};" it is valid dts
  std::string confirm;    // a command that shows the same
  std::string caused_by;  // the root cause's code, when this is only a symptom
  std::vector<int> cpus;  // empty: the whole machine
  bool inherent = false;  // a limit of the silicon or firmware, which nobody can mend
};

// A measurement with the value it should have had. `tolerance` is in the same unit.
struct Expectation {
  std::string name;
  double measured = 0;
  double expected = 0;
  double tolerance = 0;
};

// Of a check's id or a finding's code.
inline std::string area_of(const std::string& id) { return id.substr(0, id.find('.')); }

struct Result {
  std::string id;
  std::string input;  // the file, under `pmucheck dt`
  Status status = Status::error;
  std::string summary;  // what was proven, or why nothing was
  double seconds = 0;
  Strings blocked_by;
  std::map<std::string, double> measurements;
  Strings exact;  // the measurements that have no noise
  std::vector<Expectation> expectations;
  std::vector<Finding> findings;
  std::string known_issue;               // the reason, when a known-issue list excuses the result
  Strings attributes;                    // each perf_event_attr that the probe opened
  std::map<std::string, double> stacks;  // "outer;inner" to samples, for the flame graph

  std::string area() const { return area_of(id); }
  bool has(Severity severity) const;
  bool ran() const {
    return status == Status::pass || status == Status::fail || has(Severity::warning);
  }
};

// One CPU's way to its PMU interrupt, as the device tree describes it.
struct Wire {
  int cpu = 0;
  std::string line;  // empty: the CPU has none
  std::string controller;
};

struct Target {
  std::string board;
  bool detected = false;  // the profile was not named by the user
  std::string model;
  std::string kernel;
  std::string arch;
  std::string cores;  // "2 x Cortex-A15"
  std::string pmu_node;
  Strings events;
  std::map<std::string, std::string> kconfig;
  std::vector<Wire> wiring;
};

struct Run {
  std::string command = "run";
  std::string version;
  std::string data_digest;  // changes whenever pmu-db or a check's data does
  bool complete = true;
  bool asked_for_ran = true;  // false: of what --only named, nothing ran but its prerequisites
  Target target;
  Strings notices;  // what the reader must know before anything else
  Strings verdict;  // plain sentences on what works
  std::vector<Result> results;
  Strings fixed_issues;  // known issues that no longer occur
  Strings unreadable_inputs;
  size_t inputs = 0;
};

ExitCode exit_code(const Run& run);

}  // namespace pmucheck
