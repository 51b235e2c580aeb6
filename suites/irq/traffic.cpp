#include "suites/irq/traffic.h"

#include <set>

#include "formats/proc_files.h"
#include "target/system.h"

namespace pmucheck {
namespace {

std::string as_table(InterruptCounts& counts, const Strings& labels, const std::set<int>& cpus,
                     const std::string& row) {
  std::string table;
  for (const int cpu : cpus) table += format_text(" CPU{}", cpu);
  for (const std::string& label : labels) {
    table += format_text("\n{}:", label);
    for (const int cpu : cpus) table += format_text(" {}", counts[label][cpu]);
    table += " " + row;
  }
  return table + "\n";
}

std::string disabling_of(const std::string& label, const std::string& log) {
  for (const std::string& sign :
       {format_text("irq {}: nobody cared", label), format_text("Disabling IRQ #{} ", label)}) {
    if (mentions(log, sign)) return last_line_with(log, sign);
  }
  return "";
}

}  // namespace

Traffic::Traffic(const Delivery::Seen& seen, const std::string& row, int cpu, int64_t overflows) {
  InterruptCounts before = parse_interrupts(seen.interrupts_before.text(), row);
  InterruptCounts after = parse_interrupts(seen.interrupts_after.text(), row);
  listed = !after.empty();
  std::map<int, int64_t> by_cpu;
  for (const auto& [label, counts] : after) {
    // The kernel's counts have 32 bits, and wrap.
    for (const auto& [taker, count] : counts)
      by_cpu[taker] += static_cast<uint32_t>(count) - static_cast<uint32_t>(before[label][taker]);
  }
  own = by_cpu[cpu];
  for (const auto& [taker, count] : by_cpu) {
    if (count < overflows || count <= std::max(own, storm)) continue;
    stormed_cpu = taker;
    storm = count;
  }
  const std::string log = replace_all(seen.log.text(), "\n", " \n");
  for (auto& [label, counts] : after) {
    if (disabled.empty() && counts[stormed_cpu.value_or(cpu)] > 0)
      disabled = disabling_of(label, log);
  }
}

void keep_traffic(Delivery::Seen& seen, const Fact& before, const Fact& after,
                  const std::string& row, int cpu) {
  InterruptCounts first = parse_interrupts(before.bytes, row);
  InterruptCounts last = parse_interrupts(after.bytes, row);
  Strings labels;
  std::set<int> cpus = {cpu};
  for (const auto& [label, counts] : last) {
    for (const auto& [taker, count] : counts) {
      const bool moved = count != first[label][taker];
      if (moved) cpus.insert(taker);
      if (moved || labels.empty() || (taker == cpu && count > 0)) add_once(labels, label);
    }
  }
  seen.interrupts_before = as_table(first, labels, cpus, row);
  seen.interrupts_after = as_table(last, labels, cpus, row);
}

void keep_disabled_irqs(Delivery::Seen& seen) {
  std::string log;
  for (const std::string& line : lines(read_kernel_log().bytes)) {
    if (mentions_any(line, {"Disabling IRQ", "nobody cared"})) log += line + "\n";
  }
  seen.log = log;
}

}  // namespace pmucheck
