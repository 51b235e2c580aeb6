#pragma once

#include <map>

#include "core/text.h"

namespace pmucheck {

// "0-2,5", as sysfs writes it.
std::vector<int> parse_cpu_list(std::string_view text);

// The fields of one CPU in /proc/cpuinfo. Old ARM kernels print the core's identity once, at the
// end; a CPU without its own gets that one.
using CpuInfo = std::map<std::string, std::string>;
std::map<int, CpuInfo> parse_cpuinfo(std::string_view text);

// The rows of /proc/interrupts that belong to the CPU's PMU: label to CPU to count.
using InterruptCounts = std::map<std::string, std::map<int, int64_t>>;
InterruptCounts parse_pmu_interrupts(std::string_view text);

}  // namespace pmucheck
