#pragma once

#include "dts-checks/soc.h"

// The edits that fix a tree. A list is empty where the fix is not known, and leaves alone what is
// right already.
namespace pmucheck::dt {

Edit set_strings(std::string node, std::string property, Strings values);
Edit remove_property(const Node& node, std::string property);
Edit set_cpus(std::string node, std::string property, const std::vector<const Cpu*>& cpus);
// Gives the node these IRQs, and leaves its affinity alone.
Edits set_irqs(const Layout& layout, const Pmu& pmu, const std::vector<Irq>& irqs);
// One per-CPU IRQ, or an IRQ for each of `cpus`.
Edits set_wiring(const Layout& layout, const Pmu& pmu, std::vector<Irq> irqs,
                 std::vector<const Cpu*> cpus);
// The node's interrupts and affinity as the SoC table has them.
Fix rewire_from_table(const Layout& layout, const Pmu& pmu);
// Only its numbers, where the rest of the node is sound.
Fix renumber_from_table(const Layout& layout, const Pmu& pmu);
Edits new_nodes_from_table(const Layout& layout, const std::vector<const Core*>& cores);
// The one core that the node is for, or null.
const Core* core_of(const Layout& layout, const Pmu& pmu);
// The compatibles that get a core its driver, in this kernel and in today's; none if it has none.
Strings right_compatibles(const Layout& layout, const Core& core);
Fix compatible_fix(const Layout& layout, const Pmu& pmu);
// The PPI partition that holds just these CPUs, or null.
const Node* partition_with(const Layout& layout, const std::vector<const Cpu*>& cpus);

}  // namespace pmucheck::dt
