#include "core/subject.h"

namespace pmucheck {

// Old kernels have names such as "ARMv7 Cortex-A9", and an id is one word in lower case.
Subject Subject::of_pmu(std::string_view sysfs_name, std::vector<int> cpus) {
  return {Kind::pmu, replace_all(lowercase(sysfs_name), " ", "_"), std::move(cpus)};
}

std::string id_of(const std::string& check, const Subject& subject) {
  return subject.name.empty() ? check : check + "." + subject.name;
}

Subjects with_cpus_and_machine(Subjects groups) {
  Subject machine;
  for (const Subject& group : groups) {
    if (group.kind == Subject::Kind::cluster)
      machine.cpus.insert(machine.cpus.end(), group.cpus.begin(), group.cpus.end());
  }
  std::sort(machine.cpus.begin(), machine.cpus.end());
  for (const int cpu : machine.cpus) groups.push_back(Subject::of_cpu(cpu));
  groups.push_back(std::move(machine));
  return groups;
}

}  // namespace pmucheck
