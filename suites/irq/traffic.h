#pragma once

#include "suites/irq/delivery.h"

namespace pmucheck {

// What the PMU's rows in /proc/interrupts did while one CPU's counter overflowed.
struct Traffic {
  Traffic(const Delivery::Seen& seen, const std::string& row, int cpu, int64_t overflows);

  bool listed = false;
  int64_t own = 0;
  // An IRQ that reaches the wrong CPU is never acknowledged, and so storms there.
  std::optional<int> stormed_cpu;
  int64_t storm = 0;
  std::string disabled;  // the log's line, if the kernel has given up on an IRQ of either CPU
};

// Stores what Traffic needs and no more: the whole table grows with the square of the CPUs.
void keep_traffic(Delivery::Seen& seen, const Fact& before, const Fact& after,
                  const std::string& row, int cpu);
// Stores the log's lines about IRQs that the kernel has given up on.
void keep_disabled_irqs(Delivery::Seen& seen);

}  // namespace pmucheck
