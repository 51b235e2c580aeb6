#pragma once

#include <map>

#include "core/text.h"

namespace pmucheck {

// "0-2,5", as sysfs writes it.
std::vector<int> parse_cpu_list(std::string_view text);

// The fields of one CPU in /proc/cpuinfo. Old kernels print some once, at the end; a CPU that lacks
// one of `shared` gets the last.
using CpuInfo = std::map<std::string, std::string>;
std::map<int, CpuInfo> parse_cpuinfo(std::string_view text, const Strings& shared);

// The rows of /proc/interrupts that mention `sign`: label to CPU to count.
using InterruptCounts = std::map<std::string, std::map<int, int64_t>>;
InterruptCounts parse_interrupts(std::string_view text, std::string_view sign);

}  // namespace pmucheck
