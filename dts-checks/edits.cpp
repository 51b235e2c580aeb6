#include "dts-checks/edits.h"

#include <functional>

namespace pmucheck::dt {
namespace {

bool has_these_irqs(const Layout& layout, const Pmu& pmu, const std::vector<Irq>& irqs) {
  return pmu.interrupts.problem.empty() &&
         (layout.kernel.interrupts_extended || !pmu.node->has("interrupts-extended")) &&
         std::equal(irqs.begin(), irqs.end(), pmu.irqs().begin(), pmu.irqs().end(),
                    [](const Irq& a, const Irq& b) {
                      return a.controller == b.controller && a.cells == b.cells;
                    });
}

// `pmu` is null for a node that the edits add.
void add_lines(Edits& edits, const Layout& layout, const std::string& path, const Pmu* pmu,
               const std::vector<Irq>& irqs) {
  if (pmu && has_these_irqs(layout, *pmu, irqs)) return;
  const Node& controller = *irqs[0].controller;
  const bool is_extended = pmu && pmu->node->has("interrupts-extended");
  Edit interrupts{.node = path, .property = "interrupts"};
  if (is_extended && layout.kernel.interrupts_extended && !pmu->node->has("interrupts")) {
    interrupts.property = "interrupts-extended";
    interrupts.controller = controller.path();
  } else {
    if (is_extended) edits.push_back(remove_property(*pmu->node, "interrupts-extended"));
    const Node* parent =
        pmu ? interrupt_parent(layout.tree, *pmu->node)
            : layout.tree.with_phandle(layout.tree.root().cell("interrupt-parent").value_or(0));
    if (parent != &controller)
      edits.push_back(
          {.node = path, .property = "interrupt-parent", .references = {controller.path()}});
  }
  Strings names;
  for (const Irq& irq : irqs) {
    interrupts.cells.push_back(irq.cells);
    if (irq.has_gic_form()) names.push_back("GIC_" + irq.name());
  }
  // A phandle's value differs from one build to the next.
  if (const Node* partition = layout.tree.with_phandle(irqs[0].partition());
      partition && irqs[0].partition() != 0) {
    interrupts.partition = partition->path();
    interrupts.cells[0].resize(kPartitionCell);
  }
  interrupts.comment = join(names);
  edits.push_back(std::move(interrupts));
}

std::vector<Irq> in_order_of_cpus(const std::vector<Irq>& irqs,
                                  const std::vector<const Cpu*>& cpus) {
  std::map<int, Irq> by_cpu;
  for (size_t i = 0; i < irqs.size(); ++i) by_cpu[cpus[i]->number] = irqs[i];
  std::vector<Irq> ordered;
  ordered.reserve(irqs.size());
  for (const auto& [cpu, irq] : by_cpu) ordered.push_back(irq);
  return ordered;
}

bool has_this_affinity(const Layout& layout, const Pmu& pmu, const std::vector<const Cpu*>& cpus) {
  const Cells named = pmu.node->cells("interrupt-affinity");
  return std::equal(named.begin(), named.end(), cpus.begin(), cpus.end(),
                    [&](uint32_t phandle, const Cpu* cpu) {
                      return layout.tree.with_phandle(phandle) == cpu->node;
                    });
}

void add_wiring(Edits& edits, const Layout& layout, const std::string& path, const Pmu* pmu,
                std::vector<Irq> irqs, std::vector<const Cpu*> cpus) {
  if (irqs[0].per_cpu()) {
    if (layout.kernel.ppi) add_lines(edits, layout, path, pmu, irqs);
    return;
  }
  irqs.resize(std::min(irqs.size(), cpus.size()));
  cpus.resize(irqs.size());
  if (!layout.can_use_affinity())
    return add_lines(edits, layout, path, pmu, in_order_of_cpus(irqs, cpus));
  add_lines(edits, layout, path, pmu, irqs);
  if (pmu && pmu->has_affinity() ? !has_this_affinity(layout, *pmu, cpus) : layout.cpus.size() > 1)
    edits.push_back(set_cpus(path, "interrupt-affinity", cpus));
}

// The table's IRQ, with all of the node's own that is not at fault: its parent, type and
// partition.
Irq in_style_of(const Irq& own, Irq truth) {
  if (own.numbering != truth.numbering || !own.kind || own.per_cpu() != truth.per_cpu()) {
    if (own.controller != truth.controller || !own.has_gic_form() || !truth.per_cpu()) return truth;
    std::copy(own.cells.begin() + kPartitionCell, own.cells.end(),
              truth.cells.begin() + kPartitionCell);
    return truth;
  }
  Irq corrected = own;
  const size_t naming = own.kind->style == Controller::Style::plain ? own.kind->naming_cells
                        : own.has_gic_form()                        ? size_t{kFlagsCell}
                                                                    : own.cells.size() - 1;
  std::copy_n(truth.cells.begin(), std::min(naming, truth.cells.size()), corrected.cells.begin());
  return corrected;
}

// Where nodes share one PPI, each must be in the partition of its CPUs. False if there is none.
bool put_in_partition(const Layout& layout, Irq& irq, const std::vector<const Cpu*>& cpus) {
  if (!irq.per_cpu() || irq.partition() != 0 || cpus.size() == layout.cpus.size() ||
      !irq.has_gic_form())
    return true;
  const Node* partition =
      irq.cells.size() == kCellsWithPartition ? partition_with(layout, cpus) : nullptr;
  const auto phandle = partition ? partition->cell("phandle") : std::nullopt;
  if (phandle) irq.cells[kPartitionCell] = *phandle;
  return phandle.has_value();
}

void add_node(Edits& edits, const Layout& layout, const std::string& path, Strings compatibles,
              const std::vector<Irq>& irqs, const std::vector<const Cpu*>& cpus) {
  edits.push_back({.action = Edit::Action::add_node, .node = path});
  edits.push_back(set_strings(path, "compatible", std::move(compatibles)));
  add_wiring(edits, layout, path, nullptr, irqs, cpus);
}

const Driver* first_driver(const Layout& layout, bool Driver::* trait) {
  const auto& drivers = layout.database.drivers();
  const auto found = std::find_if(drivers.begin(), drivers.end(), std::mem_fn(trait));
  return found == drivers.end() ? nullptr : &*found;
}

}  // namespace

Edit set_strings(std::string node, std::string property, Strings values) {
  return {.node = std::move(node), .property = std::move(property), .strings = std::move(values)};
}

Edit remove_property(const Node& node, std::string property) {
  return {.action = Edit::Action::remove, .node = node.path(), .property = std::move(property)};
}

Edit set_cpus(std::string node, std::string property, const std::vector<const Cpu*>& cpus) {
  Edit edit{.node = std::move(node), .property = std::move(property)};
  for (const Cpu* cpu : cpus) edit.references.push_back(cpu->node->path());
  return edit;
}

Edits set_irqs(const Layout& layout, const Pmu& pmu, const std::vector<Irq>& irqs) {
  Edits edits;
  add_lines(edits, layout, pmu.node->path(), &pmu, irqs);
  return edits;
}

Edits set_wiring(const Layout& layout, const Pmu& pmu, std::vector<Irq> irqs,
                 std::vector<const Cpu*> cpus) {
  Edits edits;
  if (!irqs.empty())
    add_wiring(edits, layout, pmu.node->path(), &pmu, std::move(irqs), std::move(cpus));
  return edits;
}

const Core* core_of(const Layout& layout, const Pmu& pmu) {
  std::vector<const Core*> cores;
  for (const int number : pmu.meant_for) add_once(cores, layout.cpu(number)->core);
  return cores.size() == 1 ? cores[0] : nullptr;
}

const Node* partition_with(const Layout& layout, const std::vector<const Cpu*>& cpus) {
  for (const Node& node : layout.tree.nodes()) {
    if (!node.parent || node.parent->name != "ppi-partitions") continue;
    const std::vector<const Cpu*> members = layout.members_of(node);
    if (std::is_permutation(members.begin(), members.end(), cpus.begin(), cpus.end())) return &node;
  }
  return nullptr;
}

Fix rewire_from_table(const Layout& layout, const Pmu& pmu) {
  const std::vector<const Cpu*> cpus = cpus_of(layout, pmu);
  std::vector<Irq> irqs = true_irqs(layout, cpus);
  for (size_t i = 0; i < irqs.size() && !pmu.irqs().empty(); ++i)
    irqs[i] = in_style_of(pmu.irqs()[std::min(i, pmu.irqs().size() - 1)], irqs[i]);
  if (irqs.empty() || !put_in_partition(layout, irqs[0], cpus)) return {};
  return Fix::editing(set_wiring(layout, pmu, irqs, cpus));
}

Fix renumber_from_table(const Layout& layout, const Pmu& pmu) {
  std::vector<Irq> irqs = pmu.irqs();
  bool is_sound =
      pmu.interrupts.problem.empty() && pmu.affinity_faults.empty() && !pmu.irq_of_cpu.empty();
  for (const auto& [cpu, index] : pmu.irq_of_cpu) {
    const auto truth = true_irq(layout, *layout.cpu(cpu));
    is_sound = is_sound && truth && truth->per_cpu() == pmu.has_one_per_cpu_irq();
    if (is_sound && truth) irqs[index] = in_style_of(pmu.irqs()[index], *truth);
    is_sound = is_sound && irqs[index].controller == irqs[0].controller;
  }
  Fix whole = rewire_from_table(layout, pmu);
  // IRQs that stand in the table's order are right, and it is their affinity that has slipped.
  const bool only_affinity =
      whole.edits.size() == 1 && whole.edits[0].property == "interrupt-affinity";
  if (!is_sound || only_affinity || (irqs[0].per_cpu() && !layout.kernel.ppi)) return whole;
  return Fix::editing(set_irqs(layout, pmu, irqs));
}

Strings right_compatibles(const Layout& layout, const Core& core) {
  Strings names;
  for (const std::string& compatible : core.pmu_compatibles) {
    if (names.empty() && layout.database.driver(compatible)) names.push_back(compatible);
  }
  for (const auto fallback : {&Driver::generic, &Driver::serves_armv8}) {
    if (!names.empty() && layout.driver(names.back())) break;
    const Driver* driver = core.armv8 ? first_driver(layout, fallback) : nullptr;
    if (driver && layout.kernel.has(*driver)) names.push_back(driver->compatible);
  }
  return !names.empty() && layout.driver(names.back()) ? names : Strings{};
}

Fix compatible_fix(const Layout& layout, const Pmu& pmu) {
  const Core* core = core_of(layout, pmu);
  const Strings right = core ? right_compatibles(layout, *core) : Strings{};
  return right.empty() ? Fix{} : Fix::editing({set_strings(pmu.node->path(), "compatible", right)});
}

Edits new_nodes_from_table(const Layout& layout, const std::vector<const Core*>& cores) {
  const bool plain_name_is_free = !layout.tree.at("/pmu");
  Edits edits;
  for (const Core* core : cores) {
    const std::vector<const Cpu*> cpus = layout.cluster(core);
    std::vector<Irq> irqs = true_irqs(layout, cpus);
    if (irqs.empty() || (irqs[0].per_cpu() && !layout.kernel.ppi)) return {};
    if (put_in_partition(layout, irqs[0], cpus)) {
      add_node(edits, layout,
               plain_name_is_free && layout.cores().size() == 1 ? "/pmu" : "/pmu-" + core->id,
               right_compatibles(layout, *core), irqs, cpus);
      continue;
    }
    // Without partitions, only one node can have the PPI, and it must fit every core.
    const Driver* generic = first_driver(layout, &Driver::generic);
    if (!edits.empty() || !layout.pmus.empty() || !plain_name_is_free || !generic || !core->armv8)
      return {};
    add_node(edits, layout, "/pmu", {generic->compatible}, irqs, cpus);
    break;
  }
  return edits;
}

}  // namespace pmucheck::dt
