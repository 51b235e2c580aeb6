#include "dts-checks/interrupts.h"

namespace pmucheck::dt {
namespace {

// A tree may link its controllers in a circle.
constexpr int kMostHops = 80;
constexpr uint32_t kMostCells = 16;
constexpr size_t kMostIrqs = 1024;
constexpr size_t kLongestMap = 65536;

Cells part_of(const Cells& cells, size_t from, size_t count) {
  const auto first = cells.begin() + static_cast<std::ptrdiff_t>(from);
  return {first, first + static_cast<std::ptrdiff_t>(count)};
}

struct Hop {
  const Node* node;
  Cells address;
  Cells cells;
};

size_t unit_address_cells(const Node& nexus) {
  for (const Node* node = &nexus; node; node = node->parent) {
    if (const auto count = node->cell("#address-cells")) return std::min(*count, kMostCells);
  }
  return 2;
}

std::optional<Hop> through_map(const Tree& tree, const Hop& from) {
  if (from.node->find("interrupt-map")->bytes.size() > kLongestMap) return std::nullopt;
  Cells key = from.address;
  key.resize(unit_address_cells(*from.node));
  key.insert(key.end(), from.cells.begin(), from.cells.end());
  Cells mask = from.node->cells("interrupt-map-mask");
  mask.resize(key.size(), ~0U);
  const Cells map = from.node->cells("interrupt-map");
  for (size_t at = 0; at + key.size() < map.size();) {
    bool matches = true;
    for (size_t i = 0; i < key.size(); ++i)
      matches = matches && ((key[i] ^ map[at + i]) & mask[i]) == 0;
    const Node* parent = tree.with_phandle(map[at + key.size()]);
    if (!parent) break;
    const size_t addresses = std::min(parent->cell("#address-cells").value_or(0), kMostCells);
    const size_t cells = std::min(parent->cell("#interrupt-cells").value_or(0), kMostCells);
    at += key.size() + 1 + addresses + cells;
    if (cells == 0 || at > map.size()) break;
    if (matches && !parent->disabled_by())
      return Hop{parent, part_of(map, at - cells - addresses, addresses),
                 part_of(map, at - cells, cells)};
  }
  return std::nullopt;
}

// Adds the IRQ, or returns why the kernel cannot.
std::string add_line(const Tree& tree, const Database& database, Hop hop, std::vector<Irq>& irqs) {
  for (int hops = 0; hop.node && hops < kMostHops; ++hops) {
    const bool is_controller = hop.node->has("interrupt-controller");
    if (hop.node->has("interrupt-map")) {
      const auto next = through_map(tree, hop);
      if (next && next->node != hop.node) {
        hop = *next;
        continue;
      }
      if (!next && !is_controller)
        return format_text("the interrupt-map of {} has no entry for {}", hop.node->path(),
                           as_dts(hop.cells));
    } else if (!is_controller) {
      hop.node = interrupt_parent(tree, *hop.node);
      continue;
    }
    const Irq irq = make_irq(tree, database, *hop.node, hop.cells);
    if (irq.kind && irq.cells.size() <
                        (irq.kind->style == Controller::Style::plain ? irq.kind->naming_cells : 3))
      return format_text("{} is too short for {}", as_dts(irq.cells), hop.node->path());
    const uint32_t last_type =
        irq.kind && (irq.kind->redistributors || irq.kind->passes_ppis) ? kExtendedPpi : kPpi;
    if (irq.has_gic_form() && irq.cells[kTypeCell] > last_type)
      return format_text("{} is neither an SPI (0) nor a PPI (1)", as_dts(irq.cells));
    if (irq.has_gic_form() && irq.kind->style != Controller::Style::gic && !irq.kind->passes_ppis &&
        irq.cells[kTypeCell] != kSpi)
      return format_text("{} is a PPI, and {} has none", as_dts(irq.cells), hop.node->path());
    irqs.push_back(irq);
    return "";
  }
  return "its interrupt parents lead to no interrupt-controller";
}

}  // namespace

// A GICv3's types 2 and 3 are its extended SPIs and PPIs.
bool Irq::per_cpu() const {
  return kind && (kind->style == Controller::Style::plain ? cells.front() < kind->per_cpu_below
                                                          : cells[kTypeCell] % 2 == kPpi);
}

uint32_t Irq::partition() const {
  return per_cpu() && kind->redistributors && cells.size() > kPartitionCell ? cells[kPartitionCell]
                                                                            : 0;
}

std::string Irq::name() const {
  if (has_gic_form())
    return format_text("{}{} {}", cells[kTypeCell] > kPpi ? "E" : "", per_cpu() ? "PPI" : "SPI",
                       cells[kNumberCell]);
  if (kind && kind->style == Controller::Style::aic)
    return format_text("{} {}", per_cpu() ? "FIQ" : "IRQ", cells[cells.size() - 2]);
  return as_dts(kind ? part_of(cells, 0, kind->naming_cells) : cells);
}

bool Irq::same_as(const Irq& other) const {
  if (numbering != other.numbering) return false;
  if (has_gic_form() && other.has_gic_form())
    return cells[kTypeCell] == other.cells[kTypeCell] &&
           cells[kNumberCell] == other.cells[kNumberCell];
  return name() == other.name();
}

const Controller* kind_of(const Node& controller, const Database& database) {
  // Asked for every IRQ of a tree, so it copies nothing.
  const Property* compatible = controller.find("compatible");
  for (std::string_view names = compatible ? compatible->bytes : ""; !names.empty();) {
    const std::string_view name = names.substr(0, names.find('\0'));
    if (const Controller* kind = database.controller(name)) return kind;
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
  return nullptr;
}

const Node* interrupt_parent(const Tree& tree, const Node& node) {
  const Node* parent = &node;
  for (int hops = 0; parent && hops < kMostHops; ++hops) {
    const auto phandle = parent->cell("interrupt-parent");
    parent = phandle ? tree.with_phandle(*phandle) : parent->parent;
    if (parent && parent->has("#interrupt-cells")) return parent;
  }
  return nullptr;
}

Irq make_irq(const Tree& tree, const Database& database, const Node& controller, Cells cells) {
  Irq irq{&controller, kind_of(controller, database), std::move(cells), &controller};
  const Node* above = irq.kind && irq.kind->style == Controller::Style::stacked
                          ? interrupt_parent(tree, controller)
                          : nullptr;
  if (above) irq.numbering = above;
  return irq;
}

Interrupts resolve_interrupts(const Tree& tree, const Database& database, const Node& node) {
  const bool extended = node.has("interrupts-extended");
  const Cells cells = node.cells(extended ? "interrupts-extended" : "interrupts");
  Interrupts found;
  const Node* parent = extended || cells.empty() ? nullptr : interrupt_parent(tree, node);
  for (size_t at = 0;
       at < cells.size() && found.problem.empty() && found.irqs.size() < kMostIrqs;) {
    if (extended) parent = tree.with_phandle(cells[at++]);
    const size_t width = parent ? parent->cell("#interrupt-cells").value_or(0) : 0;
    if (width == 0 || width > kMostCells) {
      found.problem = "its interrupt parent is missing, or is no interrupt controller";
    } else if (width > cells.size() - at) {
      found.problem = format_text("interrupt {} has {} of the {} cells that {} takes",
                                  found.irqs.size(), cells.size() - at, width, parent->path());
    } else {
      found.problem = add_line(tree, database,
                               {parent, node.cells("reg"), part_of(cells, at, width)}, found.irqs);
    }
    at += width;
  }
  return found;
}

}  // namespace pmucheck::dt
