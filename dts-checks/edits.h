#pragma once

#include "dts-checks/layout.h"

// The edits that mend a tree. A list is empty where the fix is not known.
namespace pmucheck::dt {

Edit set_string(std::string node, std::string property, std::string value);
Edit remove_property(const Node& node, std::string property);
Edit set_affinity(std::string node, const std::vector<const Cpu*>& cpus);
// Gives the node these lines, and leaves its affinity alone.
Edits set_lines(const Layout& layout, const Pmu& pmu, const std::vector<Line>& lines);
// One per-CPU line, or a line for each of `cpus`.
Edits set_wiring(const Layout& layout, const Pmu& pmu, std::vector<Line> lines,
                 std::vector<const Cpu*> cpus);
// The node's interrupts and affinity as the SoC table has them.
Fix rewire_from_table(const Layout& layout, const Pmu& pmu);
Edits new_nodes_from_table(const Layout& layout, const std::vector<const Core*>& cores);
// The one core that the node is for, or null.
const Core* core_of(const Layout& layout, const Pmu& pmu);
// The compatible that gets a core its driver.
std::string right_compatible(const Layout& layout, const Core& core);

}  // namespace pmucheck::dt
