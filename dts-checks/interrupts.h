#pragma once

#include "dts-checks/tree.h"

namespace pmucheck::dt {

constexpr uint32_t kSpi = 0;
constexpr uint32_t kPpi = 1;
constexpr uint32_t kLevelHigh = 4;

// An interrupt, at the controller where it ends.
struct Line {
  const Node* controller = nullptr;
  const Controller* kind = nullptr;  // null: a controller that pmucheck does not know
  Cells cells;
  const Node* numbering = nullptr;  // the controller whose numbers these are

  bool has_gic_form() const { return kind && kind->style != Controller::Style::plain; }
  bool has_gic_numbers() const {
    return has_gic_form() && kind->style != Controller::Style::routed;
  }
  bool per_cpu() const;
  // "SPI 94", "PPI 7" or "<22 4>"
  std::string name() const;
  bool same_as(const Line& other) const;
};

struct Interrupts {
  std::vector<Line> lines;  // up to the first that the kernel cannot resolve
  std::string problem;      // why it cannot
};

const Controller* kind_of(const Node& controller, const Database& database);
const Node* interrupt_parent(const Tree& tree, const Node& node);
Line make_line(const Tree& tree, const Database& database, const Node& controller, Cells cells);
// As drivers/of/irq.c does it.
Interrupts resolve_interrupts(const Tree& tree, const Database& database, const Node& node);

}  // namespace pmucheck::dt
