#include "dts-checks/fragments.h"

namespace pmucheck::dt {
namespace {

std::string block(const std::string& head, const Strings& statements) {
  return fmt::format("{} {{\n    {}\n}};", head,
                     replace_all(join(statements, "\n"), "\n", "\n    "));
}

}  // namespace

std::string amend(const Node& node, const Strings& statements) {
  return statements.size() == 1 ? fmt::format("{} {{ {} }};", reference(node), statements[0])
                                : block(reference(node), statements);
}

std::string affinity_statement(const std::vector<const Cpu*>& cpus) {
  Strings references;
  for (const Cpu* cpu : cpus) references.push_back("<" + reference(*cpu->node) + ">");
  return "interrupt-affinity = " + join(references) + ";";
}

Strings wiring_statements(const Layout& layout, const Pmu* pmu, std::vector<Line> lines,
                          std::vector<const Cpu*> cpus) {
  if (!lines[0].per_cpu()) {
    lines.resize(std::min(lines.size(), cpus.size()));
    cpus.resize(lines.size());
  }
  Strings statements;
  if (pmu && pmu->node->has("interrupts-extended"))
    statements.emplace_back("/delete-property/ interrupts-extended;");
  if (!pmu || interrupt_parent(layout.tree, *pmu->node) != lines[0].controller)
    statements.push_back(fmt::format("interrupt-parent = <{}>;", reference(*lines[0].controller)));
  Strings specifiers;
  Strings names;
  for (const Line& line : lines) {
    specifiers.push_back(as_dts(line.cells));
    if (line.has_gic_form()) names.push_back("GIC_" + line.name());
  }
  statements.push_back(fmt::format("interrupts = {}{};", join(specifiers),
                                   names.empty() ? "" : " /* " + join(names) + " */"));
  if (!lines[0].per_cpu() && (layout.cpus.size() > 1 || (pmu && pmu->has_affinity())))
    statements.push_back(affinity_statement(cpus));
  return statements;
}

const Core* core_of(const Layout& layout, const Pmu& pmu) {
  std::vector<const Core*> cores;
  for (const int number : pmu.meant_for) add_once(cores, layout.cpu(number)->core);
  return cores.size() == 1 ? cores[0] : nullptr;
}

std::string rewire_from_table(const Layout& layout, const Pmu& pmu) {
  const Core* core = core_of(layout, pmu);
  const std::vector<Line> lines = layout.true_lines(core);
  return lines.empty()
             ? ""
             : amend(*pmu.node, wiring_statements(layout, &pmu, lines, layout.cluster(core)));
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

std::string new_nodes_from_table(const Layout& layout, const std::vector<const Core*>& cores) {
  Strings nodes;
  for (const Core* core : cores) {
    const std::vector<Line> lines = layout.true_lines(core);
    if (lines.empty()) return "";
    Strings statements = wiring_statements(layout, nullptr, lines, layout.cluster(core));
    statements.insert(statements.begin(),
                      fmt::format("compatible = \"{}\";", right_compatible(layout, *core)));
    nodes.push_back(
        block(layout.cores().size() == 1 && !layout.tree.at("/pmu") ? "pmu" : "pmu-" + core->id,
              statements));
  }
  return nodes.empty() ? "" : block("/", nodes);
}

}  // namespace pmucheck::dt
