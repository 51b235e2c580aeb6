#pragma once

#include "dts-checks/layout.h"
#include "dts-checks/source.h"

// A tree, compared with the SoC table.
namespace pmucheck::dt {

// The IRQ that the table gives this CPU's PMU, at this tree's controller, in no partition.
std::optional<Irq> true_irq(const Layout& layout, const Cpu& cpu);
// One per-CPU IRQ for all of them, or an IRQ each as far as they are known.
std::vector<Irq> true_irqs(const Layout& layout, const std::vector<const Cpu*>& cpus);
// The CPUs that the node is to serve, in order of `reg`.
std::vector<const Cpu*> cpus_of(const Layout& layout, const Pmu& pmu);
// For a board whose root names no known SoC, the one whose .dtsi it includes; or empty.
std::string soc_of_includes(const Database& database, const Source& source, const Tree& tree);
// What shows that the tree is not that of the SoC which its root names; empty if nothing does.
std::string contradiction_of_soc(const Layout& layout);

}  // namespace pmucheck::dt
