#include "dts-checks/layout.h"

#include <functional>

#include "dts-checks/rules.h"
#include "dts-checks/soc.h"

namespace pmucheck::dt {
namespace {

constexpr size_t kMostTreeCpus = 1024;
constexpr size_t kMostPmus = 64;

bool is_cpu(const Node& node) {
  if (!node.parent || node.parent->name != "cpus" || !node.parent->parent ||
      node.parent->parent->parent)
    return false;
  // A "disabled" CPU may still be brought up; a failed one may not.
  return (node.name.substr(0, node.name.find('@')) == "cpu" ||
          node.string("device_type") == "cpu") &&
         !node.string("status").starts_with("fail");
}

std::vector<Cpu> find_cpus(const Tree& tree, const Database& database,
                           const std::vector<KnownCpu>& known) {
  std::vector<Cpu> cpus;
  for (const Node& node : tree.nodes()) {
    if (!is_cpu(node)) continue;
    if (cpus.size() == kMostTreeCpus) throw TreeError("has more CPUs than the limit of 1,024");
    Cpu cpu{static_cast<int>(cpus.size()), &node, nullptr, 0, known.empty()};
    for (const uint32_t cell : node.cells("reg")) cpu.reg = cpu.reg << 32 | cell;
    for (const std::string& compatible : node.strings("compatible"))
      cpu.core = cpu.core ? cpu.core : database.core_with_compatible(compatible);
    cpus.push_back(cpu);
  }
  if (cpus.empty()) {
    for (const KnownCpu& truth : known) {
      if (!truth.core) continue;
      while (std::ssize(cpus) <= truth.number)
        cpus.push_back({static_cast<int>(cpus.size()), nullptr, truth.core, cpus.size(), false});
      cpus.back().online = true;
    }
    return cpus;
  }
  // The kernel numbers the boot CPU 0, wherever its node stands.
  for (const KnownCpu& truth : known) {
    const auto numbered = std::find_if(cpus.begin(), cpus.end(),
                                       [&](const Cpu& cpu) { return cpu.number == truth.number; });
    auto named = std::find_if(cpus.begin(), cpus.end(), [&](const Cpu& cpu) {
      return truth.node.ends_with(cpu.node->path());
    });
    if (numbered == cpus.end()) continue;
    if (named == cpus.end()) named = numbered;
    std::swap(named->number, numbered->number);
    named->online = true;
    if (truth.core) named->core = truth.core;
  }
  std::sort(cpus.begin(), cpus.end(),
            [](const Cpu& a, const Cpu& b) { return a.number < b.number; });
  return cpus;
}

bool has_misspelt_compatible(const Node& node, const Database& database) {
  if (node.has("compatible") || (!node.has("interrupts") && !node.has("interrupts-extended")))
    return false;
  const std::string typed = misspelling_of(node, "compatible");
  return !typed.empty() && database.driver(node.string(typed));
}

// Power-management units and the PMUs of buses and caches are called "pmu" too, but have registers.
bool looks_like_cpu_pmu(const Node& node, const Database& database) {
  if (node.has("cpus") || node.has("reg") || node.has("interrupt-controller") || !node.parent)
    return false;
  const bool named_pmu = mentions(node.name, "pmu");
  if (!node.has("compatible"))
    return named_pmu && !node.parent->parent && (node.name == "pmu" || node.has("interrupts"));
  if (node.has("interrupt-affinity") && named_pmu) return true;
  const std::string compatible = lowercase(node.string("compatible")).substr(0, 64);
  if (!named_pmu && !mentions(compatible, "pmu")) return false;
  return std::any_of(database.cores().begin(), database.cores().end(),
                     [&](const Core& core) {
                       return contains(core.pmu_compatibles, compatible) ||
                              (named_pmu && contains(core.cpu_compatibles, compatible));
                     }) ||
         std::any_of(database.drivers().begin(), database.drivers().end(),
                     [&](const Driver& driver) {
                       return edit_distance(compatible, driver.compatible) <= 2 ||
                              driver.compatible.ends_with("," + compatible);
                     });
}

// Apple's controller lists the CPUs of each per-CPU IRQ below its own node.
const Node* aic_affinity(const Layout& layout, const Irq& irq) {
  for (const Node& node : layout.tree.nodes()) {
    if (node.cell("apple,fiq-index") == irq.cells[irq.cells.size() - 2]) return &node;
  }
  return nullptr;
}

void wire_per_cpu_irq(const Layout& layout, Pmu& pmu) {
  const Irq& irq = pmu.irqs()[0];
  if (irq.kind->style == Controller::Style::aic) pmu.partition = aic_affinity(layout, irq);
  if (irq.partition() != 0) pmu.partition = layout.tree.with_phandle(irq.partition());
  if (!pmu.partition && irq.partition() == 0) {
    for (const Cpu& cpu : layout.cpus) pmu.irq_of_cpu[cpu.number] = 0;
    return;
  }
  if (pmu.partition) {
    for (const Cpu* cpu : layout.members_of(*pmu.partition)) pmu.irq_of_cpu[cpu->number] = 0;
  }
  if (pmu.irq_of_cpu.empty())
    pmu.affinity_faults.push_back(
        {format_text("the fourth cell of {} names no PPI partition with CPUs", irq.name()), "",
         true});
}

void wire_irq(const Layout& layout, Pmu& pmu, size_t index, const Cells& affinity) {
  const Cpu* cpu = layout.cpu(static_cast<int>(index));
  if (pmu.has_affinity()) {
    const Node* node =
        index < affinity.size() ? layout.tree.with_phandle(affinity[index]) : nullptr;
    if (!node) {
      pmu.affinity_faults.push_back(
          {index < affinity.size()
               ? format_text("entry {} of interrupt-affinity names no node", index)
               : format_text("interrupt-affinity names {} for {}", plural(affinity.size(), "CPU"),
                             plural(pmu.irqs().size(), "interrupt")),
           format_text("failed to parse interrupt-affinity[{}]", index), true});
      return;
    }
    cpu = layout.cpu_at(node);
    if (!cpu && node->string("device_type") != "cpu") {
      pmu.affinity_faults.push_back(
          {format_text("interrupt-affinity names {}, which is no CPU", node->path()),
           "failed to find logical CPU", false});
      return;
    }
  }
  if (!cpu) {
    ++pmu.unused_irqs;
  } else if (!pmu.irq_of_cpu.emplace(cpu->number, index).second) {
    pmu.affinity_faults.push_back(
        {format_text("interrupt-affinity names {} twice", cpu->node->path()),
         "multiple PMU IRQs for the same CPU detected", true});
  }
}

// Interrupt i goes to logical CPU i.
void wire_in_order(const Layout& layout, Pmu& pmu) {
  std::map<int, size_t> in_order;
  for (size_t index = 0; index < std::min(pmu.irqs().size(), layout.cpus.size()); ++index)
    in_order[static_cast<int>(index)] = index;
  pmu.affinity_overruled = pmu.affinity_faults.empty() && in_order != pmu.irq_of_cpu;
  pmu.irq_of_cpu = in_order;
}

void wire(const Layout& layout, Pmu& pmu) {
  if (pmu.has_one_per_cpu_irq()) {
    wire_per_cpu_irq(layout, pmu);
    return;
  }
  const Cells affinity = pmu.node->cells("interrupt-affinity");
  for (size_t index = 0; index < pmu.irqs().size() &&
                         (pmu.affinity_faults.empty() || !pmu.affinity_faults.back().fatal);
       ++index)
    wire_irq(layout, pmu, index, affinity);
  if (!layout.kernel.interrupt_affinity ||
      (!layout.kernel.strict_probe && !pmu.affinity_faults.empty()))
    wire_in_order(layout, pmu);
}

// On a board with one kind of core, all of them. Otherwise those that the node names, or else
// those that its compatible fits.
std::vector<int> meant_for(const Layout& layout, const Pmu& pmu, bool alone) {
  std::vector<int> all;
  std::vector<int> named;
  std::vector<int> fitting;
  for (const Cpu& cpu : layout.cpus) {
    all.push_back(cpu.number);
    if (pmu.irq_of_cpu.contains(cpu.number)) named.push_back(cpu.number);
    if (cpu.core && pmu.driver && contains(cpu.core->pmu_compatibles, pmu.driver->compatible))
      fitting.push_back(cpu.number);
  }
  if (alone && layout.cores().size() == 1) return all;
  const bool names_cpus = pmu.partition || (pmu.has_affinity() && !pmu.has_one_per_cpu_irq());
  if (names_cpus && !named.empty() && pmu.affinity_faults.empty()) return named;
  return fitting.empty() || (alone && pmu.has_one_per_cpu_irq()) ? all : fitting;
}

std::vector<Pmu> find_pmu_nodes(const Layout& layout) {
  std::vector<Pmu> found;
  for (const Node& node : layout.tree.nodes()) {
    const Property* compatible = node.find("compatible");
    const bool is_misspelt = !compatible && has_misspelt_compatible(node, layout.database);
    if (!is_misspelt && !mentions(node.name, "pmu") &&
        (!compatible || !mentions(compatible->bytes, "pmu")))
      continue;
    Pmu pmu;
    pmu.node = &node;
    bool has_known_name = is_misspelt;
    for (const std::string& name : node.strings("compatible")) {
      has_known_name = has_known_name || layout.database.driver(name);
      if (!pmu.driver) pmu.driver = layout.driver(name);
    }
    if (!has_known_name && !looks_like_cpu_pmu(node, layout.database)) continue;
    if (found.size() == kMostPmus) throw TreeError("has more PMU nodes than the limit of 64");
    pmu.interrupts = resolve_interrupts(layout.tree, layout.database, node);
    found.push_back(std::move(pmu));
  }
  return found;
}

std::vector<Cpu> assume_cpus(const Database& database, const std::vector<Pmu>& nodes) {
  const Core* core = nullptr;
  for (const Core& each : database.cores()) {
    if (!core && nodes.size() == 1 &&
        contains(each.pmu_compatibles, nodes[0].node->string("compatible")))
      core = &each;
  }
  std::vector<Cpu> cpus;
  for (const Pmu& pmu : nodes) {
    while (cpus.size() < std::max<size_t>(pmu.irqs().size(), 1))
      cpus.push_back({static_cast<int>(cpus.size()), nullptr, core, cpus.size()});
  }
  return cpus;
}

// A second node on a per-CPU IRQ is worse: its probe gets far enough to take the interrupts.
bool repeats(const Pmu& pmu, const Pmu& earlier) {
  return !pmu.irqs().empty() && !pmu.irqs()[0].per_cpu() && pmu.irq_of_cpu == earlier.irq_of_cpu &&
         pmu.affinity_faults.empty() && (pmu.has_affinity() || pmu.driver == earlier.driver) &&
         std::equal(pmu.irqs().begin(), pmu.irqs().end(), earlier.irqs().begin(),
                    earlier.irqs().end(), std::mem_fn(&Irq::same_as));
}

}  // namespace

Layout::Layout(std::string blob, const Database& data, const std::vector<KnownCpu>& known,
               Kernel booted_by)
    : tree(std::move(blob)),
      database(data),
      kernel(std::move(booted_by)),
      cpus(find_cpus(tree, data, known)),
      soc(data.soc(tree.root().strings("compatible"))) {
  std::vector<Pmu> nodes = find_pmu_nodes(*this);
  cpus_assumed = cpus.empty() && !nodes.empty();
  if (cpus_assumed) cpus = assume_cpus(data, nodes);
  for (Pmu& pmu : nodes) {
    wire(*this, pmu);
    const bool is_probed = pmu.driver && !pmu.node->disabled_by() && !pmu.node->hidden_by();
    for (const Pmu& earlier : pmus) {
      if (is_probed && repeats(pmu, earlier)) pmu.original = earlier.node;
    }
    (pmu.original ? copies : is_probed ? pmus : unbound).push_back(std::move(pmu));
  }
  for (Pmu& pmu : pmus) pmu.meant_for = meant_for(*this, pmu, pmus.size() == 1);
  for (Pmu& pmu : unbound)
    pmu.meant_for = meant_for(*this, pmu, pmus.empty() && unbound.size() == 1);
  contradiction = contradiction_of_soc(*this);
  if (!contradiction.empty()) soc = nullptr;
}

const Driver* Layout::driver(std::string_view compatible) const {
  const Driver* found = database.driver(compatible);
  return found && kernel.has(*found) ? found : nullptr;
}

const std::vector<std::pair<const Node*, std::vector<Irq>>>& Layout::all_irqs() const {
  if (!all_irqs_.empty()) return all_irqs_;
  for (const Node* node : tree.interrupt_users())
    all_irqs_.emplace_back(node, resolve_interrupts(tree, database, *node).irqs);
  return all_irqs_;
}

std::vector<const Cpu*> Layout::members_of(const Node& partition) const {
  std::vector<const Cpu*> members;
  for (const uint32_t phandle : partition.cells(partition.has("affinity") ? "affinity" : "cpus")) {
    if (const Cpu* member = cpu_at(tree.with_phandle(phandle))) add_once(members, member);
  }
  return members;
}

const Cpu* Layout::cpu(int number) const {
  return static_cast<size_t>(number) < cpus.size() ? &cpus[static_cast<size_t>(number)] : nullptr;
}

const Cpu* Layout::cpu_at(const Node* node) const {
  const auto found = std::find_if(cpus.begin(), cpus.end(),
                                  [&](const Cpu& cpu) { return node && cpu.node == node; });
  return found == cpus.end() ? nullptr : &*found;
}

std::vector<int> Layout::online(const std::vector<int>& numbers) const {
  std::vector<int> kept;
  std::copy_if(numbers.begin(), numbers.end(), std::back_inserter(kept),
               [&](int number) { return cpu(number)->online; });
  return kept;
}

std::vector<const Cpu*> Layout::cluster(const Core* core) const {
  std::vector<const Cpu*> members;
  for (const Cpu& cpu : cpus) {
    if (cpu.core == core) members.push_back(&cpu);
  }
  std::stable_sort(members.begin(), members.end(),
                   [](const Cpu* a, const Cpu* b) { return a->reg < b->reg; });
  return members;
}

std::vector<const Core*> Layout::cores() const {
  std::vector<const Core*> kinds;
  for (const Cpu& cpu : cpus) add_once(kinds, cpu.core);
  return kinds;
}

bool Layout::hypervisor_withholds_pmu() const {
  return kernel.running && kernel.bits == 64 && soc && soc->is_virtual && pmus.empty() &&
         std::none_of(unbound.begin(), unbound.end(),
                      [](const Pmu& pmu) { return pmu.node->has("compatible"); });
}

std::vector<Wire> Layout::wiring() const {
  std::vector<Wire> wires;
  for (const Cpu& cpu : cpus) {
    if (!cpu.online || cpus_assumed) continue;
    Wire& wire = wires.emplace_back(Wire{cpu.number, "", ""});
    for (const Pmu& pmu : pmus) {
      if (!pmu.irq_of_cpu.contains(cpu.number)) continue;
      const Irq& irq = pmu.irqs()[pmu.irq_of_cpu.at(cpu.number)];
      wire = {cpu.number, irq.name(), std::string(irq.controller->name)};
    }
  }
  return wires;
}

std::string Layout::describe_pmus() const {
  Strings nodes;
  for (const auto* group : {&pmus, &unbound, &copies}) {
    for (const Pmu& pmu : *group) {
      Strings parts = {pmu.node->path() + ": " + join(pmu.node->strings("compatible"), " ")};
      for (const Irq& irq : pmu.irqs())
        parts.push_back(irq.has_gic_form() ? format_text("{} type {}", irq.name(), irq.trigger())
                                           : irq.name());
      for (const uint32_t phandle : pmu.node->cells("interrupt-affinity"))
        parts.emplace_back(tree.with_phandle(phandle) ? tree.with_phandle(phandle)->name : "?");
      if (pmu.node->has("secure-reg-access")) parts.emplace_back("secure-reg-access");
      if (pmu.node->disabled_by()) parts.emplace_back("disabled");
      nodes.push_back(join(parts));
    }
  }
  return nodes.empty() ? "none" : join(nodes, "; ");
}

}  // namespace pmucheck::dt
