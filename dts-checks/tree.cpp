#include "dts-checks/tree.h"

#include <libfdt.h>

namespace pmucheck::dt {
namespace {

constexpr int kDeepest = 64;  // the kernel's own FDT_MAX_DEPTH
constexpr size_t kLongestName = 256;
constexpr size_t kMostNodes = 50'000;
constexpr size_t kMostProperties = 20'000;

uint64_t take_number(const Cells& cells, size_t& at, size_t count) {
  uint64_t number = 0;
  for (; count > 0; --count) number = number << 32 | cells[at++];
  return number;
}

size_t address_cells(const Node& bus) {
  return std::min(bus.cell("#address-cells").value_or(2), 4U);
}
size_t size_cells(const Node& bus) { return std::min(bus.cell("#size-cells").value_or(1), 4U); }

std::optional<uint64_t> through_bus(const Node& bus, uint64_t address) {
  if (!bus.has("ranges")) return std::nullopt;
  const Cells ranges = bus.cells("ranges");
  if (ranges.empty()) return address;
  const size_t width = address_cells(bus) + address_cells(*bus.parent) + size_cells(bus);
  for (size_t at = 0; width > 0 && at + width <= ranges.size();) {
    const uint64_t child = take_number(ranges, at, address_cells(bus));
    const uint64_t parent = take_number(ranges, at, address_cells(*bus.parent));
    if (address - child < take_number(ranges, at, size_cells(bus)))
      return parent + (address - child);
  }
  return std::nullopt;
}

// fdt_next_tag has already seen that the property's head lies inside the blob.
Property property_at(std::string_view blob, int offset) {
  const void* fdt = blob.data();
  const size_t start = fdt_off_dt_struct(fdt) + static_cast<size_t>(offset);
  const auto* head = reinterpret_cast<const struct fdt_property*>(blob.data() + start);
  const uint32_t length = fdt32_ld(&head->len);
  const size_t name = size_t{fdt_off_dt_strings(fdt)} + fdt32_ld(&head->nameoff);
  const size_t end = fdt32_ld(&head->nameoff) < fdt_size_dt_strings(fdt)
                         ? blob.substr(0, name + kLongestName).find('\0', name)
                         : std::string_view::npos;
  if (end == std::string_view::npos || length > blob.size() - start - sizeof *head)
    throw TreeError("a damaged device tree: a property cannot be read");
  return {blob.substr(name, end - name), blob.substr(start + sizeof *head, length)};
}

}  // namespace

const Property* Node::find(std::string_view property) const {
  for (const Property& candidate : properties) {
    if (candidate.name == property) return &candidate;
  }
  return nullptr;
}

Strings Node::strings(std::string_view property) const {
  const Property* found = find(property);
  return found ? split(found->bytes, '\0') : Strings{};
}

std::string Node::string(std::string_view property) const {
  const Property* found = find(property);
  return found ? std::string(found->bytes.substr(0, found->bytes.find('\0'))) : "";
}

Cells Node::cells(std::string_view property) const {
  const Property* found = find(property);
  Cells values(found ? found->bytes.size() / 4 : 0);
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = fdt32_ld(reinterpret_cast<const fdt32_t*>(found->bytes.data()) + i);
  return values;
}

std::optional<uint32_t> Node::cell(std::string_view property) const {
  const Property* found = find(property);
  if (!found || found->bytes.size() < 4) return std::nullopt;
  return fdt32_ld(reinterpret_cast<const fdt32_t*>(found->bytes.data()));
}

std::string Node::path() const {
  if (!parent) return "/";
  return format_text("{}/{}", parent->parent ? parent->path() : "", name);
}

const Node* Node::disabled_by() const {
  for (const Node* node = this; node; node = node->parent) {
    if (node->has("status") && node->string("status") != "okay" && node->string("status") != "ok")
      return node;
  }
  return nullptr;
}

// With a compatible or ranges, a driver or a board's code may make devices of its children.
const Node* Node::hidden_by() const {
  for (const Node* node = parent; node && node->parent; node = node->parent) {
    if (!node->has("compatible") && !node->has("ranges") && node->name != "firmware") return node;
  }
  return nullptr;
}

// One pass over the tags. libfdt's walkers would read each of them several times.
Tree::Tree(std::string blob) : blob_(std::move(blob)) {
  check_header(blob_);
  const void* fdt = blob_.data();
  std::vector<Node*> open;
  for (int offset = 0, next = 0; nodes_.empty() || !open.empty(); offset = next) {
    const uint32_t tag = fdt_next_tag(fdt, offset, &next);
    if (tag == FDT_NOP) continue;
    if (tag == FDT_END || (tag != FDT_BEGIN_NODE && open.empty()))
      throw TreeError("a damaged device tree: its nodes break off");
    if (tag == FDT_BEGIN_NODE) {
      if (open.size() >= kDeepest)
        throw TreeError("nested more deeply than the limit of 64 levels");
      if (nodes_.size() >= kMostNodes) throw TreeError("has more nodes than the limit of 50,000");
      const char* name = fdt_get_name(fdt, offset, nullptr);
      if (!name) throw TreeError("a damaged device tree: a node has no name");
      open.push_back(&nodes_.emplace_back(Node{name, open.empty() ? nullptr : open.back(), {}}));
      open.back()->properties.reserve(8);
    } else if (tag == FDT_PROP) {
      if (open.back()->properties.size() >= kMostProperties)
        throw TreeError("a node has more properties than the limit of 20,000");
      index(*open.back(), open.back()->properties.emplace_back(property_at(blob_, offset)));
    } else {
      open.pop_back();
    }
  }
}

void Tree::index(const Node& node, const Property& property) {
  const std::string_view name = property.name;
  if ((name == "phandle" || name == "linux,phandle") && property.bytes.size() >= 4)
    by_phandle_.emplace(fdt32_ld(reinterpret_cast<const fdt32_t*>(property.bytes.data())), &node);
  else if (name == "interrupt-controller")
    controllers_.push_back(&node);
  else if ((name == "interrupts" || name == "interrupts-extended") &&
           (users_.empty() || users_.back() != &node))
    users_.push_back(&node);
}

const Node* Tree::with_phandle(uint32_t phandle) const {
  const auto found = by_phandle_.find(phandle);
  return found == by_phandle_.end() ? nullptr : found->second;
}

const Node* Tree::at(std::string_view path) const {
  for (const Node& node : nodes_) {
    if (path.ends_with(node.name) && node.path() == path) return &node;
  }
  return nullptr;
}

std::optional<Region> physical_region(const Node& node, size_t index) {
  if (!node.parent) return std::nullopt;
  const Cells reg = node.cells("reg");
  const size_t width = address_cells(*node.parent) + size_cells(*node.parent);
  size_t at = index * width;
  if (at + width > reg.size()) return std::nullopt;
  std::optional<uint64_t> address = take_number(reg, at, address_cells(*node.parent));
  for (const Node* bus = node.parent; address && bus->parent; bus = bus->parent)
    address = through_bus(*bus, *address);
  if (!address) return std::nullopt;
  return Region{*address, take_number(reg, at, size_cells(*node.parent))};
}

}  // namespace pmucheck::dt
