#include "suites/dt/find-irq/tree_irqs.h"

#include "suites/dt/find-irq/gic.h"

namespace pmucheck {

const dt::Node* root_gic(const dt::Layout& layout) {
  for (const dt::Node& node : layout.tree.nodes()) {
    const Controller* kind = node.has("interrupt-controller") && !node.disabled_by()
                                 ? dt::kind_of(node, layout.database)
                                 : nullptr;
    if (kind && kind->style == Controller::Style::gic) return &node;
  }
  return nullptr;
}

const dt::Pmu* pmu_node_of(const dt::Layout& layout, int cpu) {
  const auto found = std::find_if(layout.pmus.begin(), layout.pmus.end(),
                                  [&](const dt::Pmu& pmu) { return contains(pmu.meant_for, cpu); });
  return found == layout.pmus.end() ? nullptr : &*found;
}

dt::Irq irq_for(const dt::Layout& layout, const dt::Pmu& pmu, int64_t id) {
  const bool ppi = id < kFirstSpiId;
  const dt::Node* controller =
      pmu.irqs().empty() ? dt::interrupt_parent(layout.tree, *pmu.node) : pmu.irqs()[0].controller;
  const Controller* kind = controller ? dt::kind_of(*controller, layout.database) : nullptr;
  if (ppi || !kind || kind->style != Controller::Style::stacked) controller = root_gic(layout);
  Cells cells = {ppi ? dt::kPpi : dt::kSpi,
                 static_cast<uint32_t>(id - (ppi ? kFirstPpiId : kFirstSpiId)), dt::kLevelHigh};
  if (ppi && !dt::kind_of(*controller, layout.database)->redistributors)
    cells[dt::kFlagsCell] |= dt::ppi_cpu_mask(layout.cpus.size());
  if (controller->cell("#interrupt-cells") == dt::kCellsWithPartition)
    cells.push_back(pmu.has_one_per_cpu_irq() ? pmu.irqs()[0].partition() : 0);
  return dt::make_irq(layout.tree, layout.database, *controller, cells);
}

const dt::Irq* named_for(const dt::Pmu& pmu, int cpu) {
  return pmu.irq_of_cpu.contains(cpu) ? &pmu.irqs()[pmu.irq_of_cpu.at(cpu)] : nullptr;
}

Edits corrected_node(const dt::Layout& layout, const dt::Pmu& pmu,
                     const std::map<int, dt::Irq>& found) {
  std::vector<dt::Irq> irqs;
  std::vector<const dt::Cpu*> cpus;
  for (const int cpu : pmu.meant_for) {
    const dt::Irq* irq = found.contains(cpu) ? &found.at(cpu) : named_for(pmu, cpu);
    if (found.contains(cpu) && irq->per_cpu()) return dt::set_wiring(layout, pmu, {*irq}, {});
    // An IRQ that all CPUs share can serve only the first.
    if (!irq || irq->per_cpu() || std::any_of(irqs.begin(), irqs.end(), [&](const dt::Irq& other) {
          return other.same_as(*irq);
        }))
      continue;
    // Without an affinity, a gap would move this IRQ to another CPU.
    if (!layout.can_use_affinity() && cpu != std::ssize(irqs)) return {};
    irqs.push_back(*irq);
    cpus.push_back(layout.cpu(cpu));
  }
  return dt::set_wiring(layout, pmu, irqs, cpus);
}

}  // namespace pmucheck
