#pragma once

#include "core/text.h"

namespace pmucheck {

// A WARNING, BUG or oops in the kernel's log.
struct KernelReport {
  std::string text;         // its telling lines, without registers and modules
  bool is_in_perf = false;  // by its place or its call trace
};

// `log` has one message on each line, without level or time.
std::vector<KernelReport> find_kernel_reports(std::string_view log);

}  // namespace pmucheck
