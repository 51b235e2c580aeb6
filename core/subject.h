#pragma once

#include "core/text.h"

namespace pmucheck {

// What one run of a check is about.
struct Subject {
  enum class Kind : uint8_t { machine, pmu, cluster, cpu };
  Kind kind = Kind::machine;
  std::string name;  // "armv7_cortex_a7", "cortex-a7" or "cpu0"; empty for the machine
  std::vector<int> cpus;

  static Subject of_cpu(int cpu) { return {Kind::cpu, cpu_names({cpu}), {cpu}}; }
  static Subject of_cluster(std::string core, std::vector<int> cpus) {
    return {Kind::cluster, std::move(core), std::move(cpus)};
  }
  static Subject of_pmu(std::string_view sysfs_name, std::vector<int> cpus);

  bool is_cpu() const { return kind == Kind::cpu; }
};
using Subjects = std::vector<Subject>;

inline constexpr std::string_view kSubjectKindNames[] = {"machine", "pmu", "cluster", "cpu"};

// "irq.delivery.cpu0"
std::string id_of(const std::string& check, const Subject& subject);
// These PMUs and clusters, each CPU of the clusters, and the machine that they make.
Subjects with_cpus_and_machine(Subjects groups);

}  // namespace pmucheck
