#pragma once

#include "dts-checks/tree.h"

namespace pmucheck::dt {

// A GIC's specifier, from the kernel's arm,gic.yaml and arm,gic-v3.yaml bindings.
enum GicCell : uint8_t { kTypeCell, kNumberCell, kFlagsCell, kPartitionCell };
constexpr uint32_t kSpi = 0;
constexpr uint32_t kPpi = 1;
constexpr uint32_t kExtendedPpi = 3;
constexpr uint32_t kLastSpi = 987;
constexpr uint32_t kLastPpi = 15;
constexpr uint32_t kTriggerMask = 0xf;
constexpr uint32_t kEdgeRising = 1;
constexpr uint32_t kLevelHigh = 4;
constexpr uint32_t kLevelLow = 8;
constexpr uint32_t kCellsWithPartition = 4;
// Interrupt id 23, which Arm's Base System Architecture gives the PMU.
constexpr uint32_t kRecommendedPpi = 7;

// The part of a GICv2 PPI's flags that names the first `cpus` CPUs, of eight at the most.
constexpr uint32_t ppi_cpu_mask(size_t cpus) {
  return ((1U << std::min<size_t>(cpus, 8)) - 1) << 8;
}

// An interrupt, at the controller where it ends.
struct Irq {
  const Node* controller = nullptr;
  const Controller* kind = nullptr;  // null: a controller that pmucheck does not know
  Cells cells;
  const Node* numbering = nullptr;  // the controller whose numbers these are

  bool has_gic_form() const { return kind && kind->has_gic_form(); }
  bool has_gic_numbers() const {
    return has_gic_form() && kind->style != Controller::Style::routed;
  }
  // For an IRQ of the GIC's form.
  uint32_t trigger() const { return cells[kFlagsCell] & kTriggerMask; }
  bool per_cpu() const;
  uint32_t last_number() const { return per_cpu() ? kLastPpi : kLastSpi; }
  bool is_beyond_the_gic() const {
    return has_gic_numbers() && cells[kTypeCell] <= kPpi && cells[kNumberCell] > last_number();
  }
  // The GIC takes any type for a PPI, but only rising or high for an SPI.
  bool has_refused_type() const {
    return has_gic_form() && !per_cpu() && !kind->inverts && trigger() > kEdgeRising &&
           trigger() != kLevelHigh;
  }
  // The phandle of a GICv3's PPI partition, or 0.
  uint32_t partition() const;
  // "SPI 94", "PPI 7" or "<22 4>"
  std::string name() const;
  bool same_as(const Irq& other) const;
};

struct Interrupts {
  std::vector<Irq> irqs;  // up to the first that the kernel cannot resolve
  std::string problem;    // why it cannot
};

const Controller* kind_of(const Node& controller, const Database& database);
const Node* interrupt_parent(const Tree& tree, const Node& node);
Irq make_irq(const Tree& tree, const Database& database, const Node& controller, Cells cells);
// As drivers/of/irq.c does it.
Interrupts resolve_interrupts(const Tree& tree, const Database& database, const Node& node);

}  // namespace pmucheck::dt
