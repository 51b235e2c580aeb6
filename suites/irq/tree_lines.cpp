#include "suites/irq/tree_lines.h"

#include "suites/irq/gic.h"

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

dt::Line line_for(const dt::Layout& layout, const dt::Pmu& pmu, int64_t id) {
  const bool ppi = id < kFirstSpiId;
  const dt::Node* controller = pmu.lines().empty() ? dt::interrupt_parent(layout.tree, *pmu.node)
                                                   : pmu.lines()[0].controller;
  const Controller* kind = controller ? dt::kind_of(*controller, layout.database) : nullptr;
  if (ppi || !kind || kind->style != Controller::Style::stacked) controller = root_gic(layout);
  Cells cells = {ppi ? dt::kPpi : dt::kSpi,
                 static_cast<uint32_t>(id - (ppi ? kFirstPpiId : kFirstSpiId)), dt::kLevelHigh};
  if (ppi && !dt::kind_of(*controller, layout.database)->redistributors)
    cells[dt::kFlagsCell] |= dt::ppi_cpu_mask(layout.cpus.size());
  if (controller->cell("#interrupt-cells") == dt::kCellsWithPartition)
    cells.push_back(pmu.has_one_per_cpu_line() ? pmu.lines()[0].partition() : 0);
  return dt::make_line(layout.tree, layout.database, *controller, cells);
}

const dt::Line* named_for(const dt::Pmu& pmu, int cpu) {
  return pmu.line_of_cpu.contains(cpu) ? &pmu.lines()[pmu.line_of_cpu.at(cpu)] : nullptr;
}

Edits corrected_node(const dt::Layout& layout, const dt::Pmu& pmu,
                     const std::map<int, dt::Line>& found) {
  std::vector<dt::Line> lines;
  std::vector<const dt::Cpu*> cpus;
  for (const int cpu : pmu.meant_for) {
    const dt::Line* line = found.contains(cpu) ? &found.at(cpu) : named_for(pmu, cpu);
    if (found.contains(cpu) && line->per_cpu()) return dt::set_wiring(layout, pmu, {*line}, {});
    // A line that all CPUs share can serve only the first.
    if (!line || line->per_cpu() ||
        std::any_of(lines.begin(), lines.end(),
                    [&](const dt::Line& other) { return other.same_as(*line); }))
      continue;
    // Without an affinity, a gap would move this line to another CPU.
    if (!layout.can_use_affinity() && cpu != std::ssize(lines)) return {};
    lines.push_back(*line);
    cpus.push_back(layout.cpu(cpu));
  }
  return dt::set_wiring(layout, pmu, lines, cpus);
}

}  // namespace pmucheck
