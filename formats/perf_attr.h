#pragma once

#include <linux/perf_event.h>

#include "core/text.h"

namespace pmucheck {

// PERF_FORMAT_LOST, which headers before Linux 6.0 lack.
constexpr uint64_t kFormatLost = 1 << 4;

// "type: 0, size: 96, config: 0x1, disabled: 1", as `perf evlist -v` prints it.
std::string describe_attr(const perf_event_attr& attr);
// Sets a one-bit attribute by its name. False for an unknown name.
bool set_attr_flag(perf_event_attr& attr, std::string_view name);

struct GenericEvent {
  std::string name;
  uint32_t type;
  uint64_t config;
};

// The generic hardware and cache events that `perf list` can show, under perf's names.
const std::vector<GenericEvent>& generic_events();
const GenericEvent* find_generic_event(std::string_view name);

}  // namespace pmucheck
