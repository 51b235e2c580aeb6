#include "dts-checks/edits.h"

namespace pmucheck::dt {
namespace {

// `node` is null for one that the edits add.
void add_lines(Edits& edits, const Layout& layout, const std::string& path, const Node* node,
               const std::vector<Line>& lines) {
  const Node& controller = *lines[0].controller;
  if (node && node->has("interrupts-extended"))
    edits.push_back(remove_property(*node, "interrupts-extended"));
  if (!node || interrupt_parent(layout.tree, *node) != &controller)
    edits.push_back(
        {.node = path, .property = "interrupt-parent", .references = {controller.path()}});
  Edit interrupts{.node = path, .property = "interrupts"};
  Strings names;
  for (const Line& line : lines) {
    interrupts.cells.push_back(line.cells);
    if (line.has_gic_form()) names.push_back("GIC_" + line.name());
  }
  interrupts.comment = join(names);
  edits.push_back(std::move(interrupts));
}

std::vector<Line> in_order_of_cpus(const std::vector<Line>& lines,
                                   const std::vector<const Cpu*>& cpus) {
  std::map<int, Line> by_cpu;
  for (size_t i = 0; i < lines.size(); ++i) by_cpu[cpus[i]->number] = lines[i];
  std::vector<Line> ordered;
  ordered.reserve(lines.size());
  for (const auto& [cpu, line] : by_cpu) ordered.push_back(line);
  return ordered;
}

void add_wiring(Edits& edits, const Layout& layout, const std::string& path, const Node* node,
                std::vector<Line> lines, std::vector<const Cpu*> cpus) {
  if (lines[0].per_cpu()) {
    if (layout.generation.ppi) add_lines(edits, layout, path, node, lines);
    return;
  }
  lines.resize(std::min(lines.size(), cpus.size()));
  cpus.resize(lines.size());
  if (!layout.can_use_affinity())
    return add_lines(edits, layout, path, node, in_order_of_cpus(lines, cpus));
  add_lines(edits, layout, path, node, lines);
  if (layout.cpus.size() > 1 || (node && node->has("interrupt-affinity")))
    edits.push_back(set_affinity(path, cpus));
}

}  // namespace

Edit set_string(std::string node, std::string property, std::string value) {
  return {.node = std::move(node), .property = std::move(property), .strings = {std::move(value)}};
}

Edit remove_property(const Node& node, std::string property) {
  return {.action = Edit::Action::remove, .node = node.path(), .property = std::move(property)};
}

Edit set_affinity(std::string node, const std::vector<const Cpu*>& cpus) {
  Edit edit{.node = std::move(node), .property = "interrupt-affinity"};
  for (const Cpu* cpu : cpus) edit.references.push_back(cpu->node->path());
  return edit;
}

Edits set_lines(const Layout& layout, const Pmu& pmu, const std::vector<Line>& lines) {
  Edits edits;
  add_lines(edits, layout, pmu.node->path(), pmu.node, lines);
  return edits;
}

Edits set_wiring(const Layout& layout, const Pmu& pmu, std::vector<Line> lines,
                 std::vector<const Cpu*> cpus) {
  Edits edits;
  if (!lines.empty())
    add_wiring(edits, layout, pmu.node->path(), pmu.node, std::move(lines), std::move(cpus));
  return edits;
}

const Core* core_of(const Layout& layout, const Pmu& pmu) {
  std::vector<const Core*> cores;
  for (const int number : pmu.meant_for) add_once(cores, layout.cpu(number)->core);
  return cores.size() == 1 ? cores[0] : nullptr;
}

Fix rewire_from_table(const Layout& layout, const Pmu& pmu) {
  const Core* core = core_of(layout, pmu);
  return Fix::editing(set_wiring(layout, pmu, layout.true_lines(core), layout.cluster(core)));
}

std::string right_compatible(const Layout& layout, const Core& core) {
  for (const std::string& compatible : core.pmu_compatibles) {
    if (layout.database.driver(compatible)) return compatible;
  }
  for (const Driver& driver : layout.database.drivers()) {
    if (core.armv8 && driver.generic) return driver.compatible;
  }
  return "";
}

Edits new_nodes_from_table(const Layout& layout, const std::vector<const Core*>& cores) {
  const bool plain_name_is_free = layout.cores().size() == 1 && !layout.tree.at("/pmu");
  Edits edits;
  for (const Core* core : cores) {
    const std::vector<Line> lines = layout.true_lines(core);
    if (lines.empty() || (lines[0].per_cpu() && !layout.generation.ppi)) return {};
    const std::string path = plain_name_is_free ? "/pmu" : "/pmu-" + core->id;
    edits.push_back({.action = Edit::Action::add_node, .node = path});
    edits.push_back(set_string(path, "compatible", right_compatible(layout, *core)));
    add_wiring(edits, layout, path, nullptr, lines, layout.cluster(core));
  }
  return edits;
}

}  // namespace pmucheck::dt
