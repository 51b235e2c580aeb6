#include "formats/kernel_reports.h"

namespace pmucheck {
namespace {

bool begins_report(std::string_view line) {
  // Some drivers begin ordinary messages with "WARNING:" too.
  const bool is_warn =
      line.starts_with("WARNING: ") && mentions_any(line, {"CPU: ", "CPU#", "WARNING: at "});
  return is_warn || line.starts_with("BUG: ") || line.starts_with("kernel BUG at") ||
         line.starts_with("Unable to handle kernel") || line.starts_with("Internal error:") ||
         line.starts_with("Oops: ") || line.starts_with("general protection fault");
}

// Frames from here on belong to the task that an interrupt happened to hit.
bool leaves_interrupt(std::string_view line) {
  return mentions_any(line, {"__irq_svc", "__irq_usr", "el1_irq", "el1h_64_irq", "el1_interrupt",
                             "</IRQ>", "</NMI>"});
}

// x86 marks stale addresses on the stack with a question mark.
bool names_a_place(std::string_view line) {
  return !line.starts_with("? ") && !line.starts_with("Modules linked in") &&
         mentions_any(line, {"+0x", " from ", " is at "});
}

bool is_perfs(std::string_view line) {
  return mentions_any(
      line, {"kernel/events/", "/events/", "perf_", "pmu_", "hw_breakpoint", "kprobe", "uprobe"});
}

}  // namespace

std::vector<KernelReport> find_kernel_reports(std::string_view log) {
  constexpr size_t kMostLines = 12;
  std::vector<KernelReport> reports;
  bool is_open = false;
  bool is_own_stack = false;
  size_t kept = 0;
  while (!log.empty()) {
    const std::string_view line = trim(take_line(log));
    if (!is_open && begins_report(line)) {
      reports.push_back({std::string(line), is_perfs(line)});
      is_open = is_own_stack = true;
      kept = 1;
    } else if (mentions(line, "---[ end ")) {
      is_open = false;
    } else if (is_open && leaves_interrupt(line)) {
      is_own_stack = false;
    } else if (is_open && is_own_stack && names_a_place(line)) {
      KernelReport& report = reports.back();
      report.is_in_perf = report.is_in_perf || is_perfs(line);
      if (kept++ < kMostLines) report.text.append("\n").append(line);
    }
  }
  return reports;
}

}  // namespace pmucheck
