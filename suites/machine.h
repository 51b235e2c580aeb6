#pragma once

#include <memory>

#include "core/graph.h"
#include "dts-checks/layout.h"
#include "formats/kconfig.h"

namespace pmucheck {

// A CPU PMU in /sys/bus/event_source/devices.
struct KernelPmu {
  std::string name;
  int64_t type = 0;
  std::vector<int> cpus;
};

// What judges know of the machine under test. It is worked out from the survey's facts alone, so
// a replay sees the same machine.
struct Machine {
  const Database* database = nullptr;
  Evidence facts;
  std::string arch;  // the kernel's
  std::string kernel;
  std::string model;
  std::map<int, const Core*> cores;  // of each online CPU; null where it is unknown
  std::vector<Cluster> clusters;
  std::vector<KernelPmu> pmus;
  Kconfig kconfig;                     // empty where there is none
  std::unique_ptr<dt::Layout> layout;  // null without a device tree
  std::string tree_problem;            // there is a tree, but it cannot be read

  Board board;
  bool detected = false;
  std::string misfit;  // how the profile that the user named differs from this machine
  Strings notices;

  const Core* core(int cpu) const { return cores.contains(cpu) ? cores.at(cpu) : nullptr; }
  const EventTable* table(int cpu) const { return database->events(core(cpu)); }
  const KernelPmu* pmu(int cpu) const;
  bool is_x86() const { return arch == "x86-64"; }
  // Whether the PMU can count user mode alone.
  bool has_mode_filter(int cpu) const;
  // Why the silicon leaves this CPU without a PMU interrupt; empty if it does not.
  std::string silicon_limit(int cpu) const;
  bool runs_32_bit_on_64() const {
    return facts.number_or("word-bits", 64) == 32 && arch != "armhf";
  }
  // Those of these Kconfig symbols that are known to be off, with their CONFIG_ prefix.
  Strings unset(const Strings& symbols) const;
  // The last line of the kernel's log that mentions `part`, or empty.
  std::string logged(std::string_view part) const;
  // "4 x Cortex-A7, 4 x Cortex-A15"
  std::string describe_cores() const;
  Target describe() const;
};

// Throws MissingEvidence when the survey lacks what every Linux has.
Machine machine_from_survey(const Database& database, Evidence survey,
                            const std::optional<Board>& named);
// For `pmucheck dt`. Throws dt::TreeError.
Machine machine_from_tree(const Database& database, std::string blob,
                          const std::optional<Board>& named);

// Sets `board`, `detected`, `misfit` and `notices`.
void choose_profile(Machine& machine, const std::optional<Board>& named);
std::string last_line_with(std::string_view log, std::string_view part);

}  // namespace pmucheck
