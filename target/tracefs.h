#pragma once

#include "target/perf_event.h"

namespace pmucheck {

struct Tracefs {
  std::string path;          // empty when it cannot be reached
  bool was_mounted = false;  // by the system, before pmucheck came
  int error = 0;             // ENODEV: this kernel has no tracing file system
};

// Finds tracefs, or the tracing folder in an old kernel's debugfs. If neither is mounted, the
// calling process gets a mount of its own, which ends with it.
Tracefs reach_tracefs();

// For a name such as "sched/sched_switch". Nothing where the kernel lacks it. Throws SystemError.
std::optional<perf_event_attr> tracepoint_attr(const Tracefs& tracefs, const std::string& name);
Fact tracepoint_format(const Tracefs& tracefs, const std::string& name);
// For a probe that can do without it. Nothing unless this is root, and can reach tracefs.
std::optional<perf_event_attr> tracepoint_for_root(const std::string& name);

// From here on, mounts made by this process and its children stay out of the system's sight.
// Returns 0 or an errno.
int enter_private_mounts();

}  // namespace pmucheck
