#pragma once

#include "dts-checks/layout.h"

// Pieces of dts that mend a tree when appended to its source. They use paths and plain numbers,
// so they need no label and no header. Each is empty where the fix is not known.
namespace pmucheck::dt {

std::string amend(const Node& node, const Strings& statements);
std::string affinity_statement(const std::vector<const Cpu*>& cpus);
// One per-CPU line, or a line for each of `cpus`. `pmu` is null for a new node.
Strings wiring_statements(const Layout& layout, const Pmu* pmu, std::vector<Line> lines,
                          std::vector<const Cpu*> cpus);
// The node's interrupts and affinity as the SoC table has them.
std::string rewire_from_table(const Layout& layout, const Pmu& pmu);
std::string new_nodes_from_table(const Layout& layout, const std::vector<const Core*>& cores);
// The one core that the node is for, or null.
const Core* core_of(const Layout& layout, const Pmu& pmu);
// The compatible that gets a core its driver.
std::string right_compatible(const Layout& layout, const Core& core);

}  // namespace pmucheck::dt
