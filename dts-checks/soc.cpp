#include "dts-checks/soc.h"

namespace pmucheck::dt {
namespace {

const Node* controller_for(const Layout& layout, const SocPmu& entry) {
  const Controller* wanted = layout.database.controller(entry.controller);
  const Node* gic = nullptr;
  // Of several GICs, the CPUs' own is the one that the root names.
  std::vector<const Node*> controllers = layout.tree.interrupt_controllers();
  const Node* main =
      layout.tree.with_phandle(layout.tree.root().cell("interrupt-parent").value_or(0));
  std::stable_partition(controllers.begin(), controllers.end(),
                        [&](const Node* node) { return node == main; });
  for (const Node* node : controllers) {
    if (node->disabled_by()) continue;
    const Controller* kind = kind_of(*node, layout.database);
    if (kind == wanted) return node;
    if (!gic && kind && kind->style == Controller::Style::gic) gic = node;
  }
  // Older trees go straight to the GIC, with the same numbers.
  return wanted->style == Controller::Style::stacked || wanted->style == Controller::Style::gic
             ? gic
             : nullptr;
}

std::optional<Irq> line_of(const Layout& layout, const SocPmu& entry, size_t index) {
  const Node* controller = controller_for(layout, entry);
  if (!controller) return std::nullopt;
  Irq first = make_irq(layout.tree, layout.database, *controller, entry.interrupts[0]);
  if (!first.per_cpu() && index >= entry.interrupts.size()) return std::nullopt;
  if (!first.per_cpu()) first.cells = entry.interrupts[index];
  if (first.has_gic_form() && controller->cell("#interrupt-cells") == kCellsWithPartition)
    first.cells.resize(kCellsWithPartition);
  return first;
}

// Vendors and mainline name the same core differently: a Brahma as a Cortex, either as "arm,armv8".
bool may_be(const Core* core, const Core& listed) {
  return !core || core == &listed || (core->any_pmu && listed.armv8) ||
         (listed.any_pmu && core->armv8) || overlap(core->pmu_compatibles, listed.pmu_compatibles);
}

template <class Range, class Item>
size_t index_in(const Range& range, const Item& item) {
  return static_cast<size_t>(std::find(range.begin(), range.end(), item) - range.begin());
}

// Where `reg` is not the table's, nothing says which CPU is which. So the node's own order stands.
std::optional<Irq> line_in_order_of_node(const Layout& layout, const SocPmu& entry, const Pmu& pmu,
                                         const Cpu& cpu) {
  const auto in_table = [&](const Irq& given) -> std::optional<Irq> {
    for (size_t index = 0; index < entry.interrupts.size(); ++index) {
      auto irq = line_of(layout, entry, index);
      if (irq && irq->same_as(given)) return irq;
    }
    return std::nullopt;
  };
  const size_t own = pmu.irq_of_cpu.at(cpu.number);
  Strings names;
  for (const Irq& given : pmu.irqs()) {
    if (in_table(given)) add_once(names, given.name());
  }
  return names.size() == pmu.irqs().size() ? in_table(pmu.irqs()[own])
                                           : line_of(layout, entry, own);
}

std::optional<Irq> line_in(const Layout& layout, const Soc& soc, const Cpu& cpu) {
  std::vector<const SocPmu*> entries;
  for (const SocPmu& entry : soc.pmus) {
    if (soc.is_virtual || may_be(cpu.core, *layout.database.core(entry.core)))
      entries.push_back(&entry);
  }
  const std::vector<const Cpu*> cluster = layout.cluster(cpu.core);
  const auto is_listed = [&](const Cpu* member) {
    return member->node && std::any_of(entries.begin(), entries.end(), [&](const SocPmu* entry) {
             return contains(entry->cpus, member->reg);
           });
  };
  // A board may lack some CPUs, so they go by `reg`; but a vendor's tree may have other ones.
  const size_t listed =
      static_cast<size_t>(std::count_if(cluster.begin(), cluster.end(), is_listed));
  for (const SocPmu* entry : entries) {
    if (listed == cluster.size() && contains(entry->cpus, cpu.reg))
      return line_of(layout, *entry, index_in(entry->cpus, cpu.reg));
  }
  const bool all_alike = std::all_of(entries.begin(), entries.end(), [&](const SocPmu* entry) {
    return entry->interrupts == entries[0]->interrupts;
  });
  if (entries.empty() || !all_alike) return std::nullopt;
  const SocPmu& entry = *entries[0];
  if (!cpu.node || entry.cpus.empty() || entry.interrupts.size() == 1)
    return line_of(layout, entry, index_in(cluster, &cpu));
  for (const Pmu& pmu : layout.pmus) {
    if (pmu.irq_of_cpu.size() == cluster.size() && pmu.irqs().size() == cluster.size() &&
        pmu.irq_of_cpu.contains(cpu.number))
      return line_in_order_of_node(layout, entry, pmu, cpu);
  }
  // With no node to go by, the order of the tree must at least agree with that of `reg`.
  if (!std::is_sorted(cluster.begin(), cluster.end())) return std::nullopt;
  return line_of(layout, entry, index_in(cluster, &cpu));
}

std::optional<uint64_t> gic_address(const Layout& layout) {
  std::vector<uint64_t> addresses;
  for (const Node* node : layout.tree.interrupt_controllers()) {
    const Controller* kind = kind_of(*node, layout.database);
    const auto address = parse_hex(node->name.substr(node->name.find_last_of("@,") + 1));
    if (kind && kind->style == Controller::Style::gic && !node->disabled_by() && address)
      addresses.push_back(*address);
  }
  return addresses.size() == 1 ? std::optional(addresses[0]) : std::nullopt;
}

bool has_cores_of(const Layout& layout, const Soc& soc) {
  return std::any_of(layout.cpus.begin(), layout.cpus.end(), [&](const Cpu& cpu) {
    return std::any_of(soc.pmus.begin(), soc.pmus.end(), [&](const SocPmu& entry) {
      return may_be(cpu.core, *layout.database.core(entry.core));
    });
  });
}

bool has_irqs_of(const Layout& layout, const Soc& soc) {
  for (const Pmu& pmu : layout.pmus) {
    for (const auto& [cpu, index] : pmu.irq_of_cpu) {
      const auto truth = line_in(layout, soc, *layout.cpu(cpu));
      if (!truth || !truth->same_as(pmu.irqs()[index])) return false;
    }
  }
  return !layout.pmus.empty();
}

std::string_view vendor_of(std::string_view compatible) {
  return compatible.substr(0, compatible.find(','));
}

}  // namespace

std::optional<Irq> true_irq(const Layout& layout, const Cpu& cpu) {
  return layout.soc ? line_in(layout, *layout.soc, cpu) : std::nullopt;
}

std::vector<Irq> true_irqs(const Layout& layout, const std::vector<const Cpu*>& cpus) {
  std::vector<Irq> found;
  for (const Cpu* cpu : cpus) {
    const auto irq = true_irq(layout, *cpu);
    if (!irq) break;
    if (!found.empty() && (irq->per_cpu() || found[0].per_cpu())) {
      if (!irq->same_as(found[0])) return {};
    } else {
      found.push_back(*irq);
    }
  }
  return found;
}

std::vector<const Cpu*> cpus_of(const Layout& layout, const Pmu& pmu) {
  std::vector<const Core*> cores;
  for (const int number : pmu.meant_for) add_once(cores, layout.cpu(number)->core);
  std::vector<const Cpu*> cpus;
  for (const Cpu& cpu : layout.cpus) {
    const bool is_claimed =
        std::any_of(layout.pmus.begin(), layout.pmus.end(),
                    [&](const Pmu& other) { return contains(other.meant_for, cpu.number); });
    if (contains(pmu.meant_for, cpu.number) || (!is_claimed && contains(cores, cpu.core)))
      cpus.push_back(&cpu);
  }
  std::stable_sort(cpus.begin(), cpus.end(),
                   [](const Cpu* a, const Cpu* b) { return a->reg < b->reg; });
  return cpus;
}

std::string soc_of_includes(const Database& database, const Source& source, const Tree& tree) {
  const Strings own = tree.root().strings("compatible");
  if (database.soc(own)) return "";
  Strings names = source.compatibles();
  for (const std::string& file : source.files()) {
    // Outside a kernel, the same name may be any file's.
    if (!mentions(file, "/boot/dts/")) continue;
    const Strings described = database.socs().described_in(fs::path(file).filename());
    names.insert(names.begin(), described.begin(), described.end());
  }
  std::reverse(names.begin(), names.end());
  const Soc* soc = database.soc(names);
  // A name with the chip maker's own prefix may be that of a newer SoC, which is wired otherwise.
  const bool may_be_relative =
      soc && std::any_of(own.begin(), own.end(), [&](const std::string& name) {
        return vendor_of(name) == vendor_of(soc->compatible);
      });
  return soc && !may_be_relative ? soc->compatible : "";
}

// An address alone proves nothing: trees write one in many ways. It must be another SoC's.
std::string contradiction_of_soc(const Layout& layout) {
  const Soc* named = layout.soc;
  if (!named || named->is_virtual || named->pmus.empty() || layout.cpus.empty()) return "";
  if (!layout.cpus_assumed && !has_cores_of(layout, *named))
    return format_text("the root names \"{}\", which has a {}, but the CPUs are {}",
                       named->compatible, layout.database.core(named->pmus[0].core)->name,
                       layout.cpus[0].core->name);
  const auto address = gic_address(layout);
  if (!address || !named->gic || address == named->gic || has_irqs_of(layout, *named)) return "";
  Strings others;
  for (const std::string& name : layout.database.socs().with_gic_at(*address)) {
    const Soc& other = *layout.database.socs().find(name);
    if (has_cores_of(layout, other) && vendor_of(name) == vendor_of(named->compatible))
      others.push_back('"' + name + '"');
  }
  if (others.empty()) return "";
  return format_text(
      "the root names \"{}\", whose GIC is at {:#x}, but this GIC is at {:#x}, as in {}",
      named->compatible, named->gic.value_or(0), *address, join_some(others, 3));
}

}  // namespace pmucheck::dt
