#pragma once

#include "dts-checks/edits.h"

namespace pmucheck {

// Between the GIC's interrupt ids and the IRQs of a tree. A pointer is null where there is none.

const dt::Node* root_gic(const dt::Layout& layout);
const dt::Pmu* pmu_node_of(const dt::Layout& layout, int cpu);
const dt::Irq* named_for(const dt::Pmu& pmu, int cpu);
// In the numbering of the node's own interrupt parent, where that passes such an IRQ on.
dt::Irq irq_for(const dt::Layout& layout, const dt::Pmu& pmu, int64_t id);
// CPUs whose interrupts arrive keep the IRQ that they have.
Edits corrected_node(const dt::Layout& layout, const dt::Pmu& pmu,
                     const std::map<int, dt::Irq>& found);

}  // namespace pmucheck
