#pragma once

#include <string>

namespace pmucheck {

struct Tracefs {
  std::string path;          // empty when it cannot be reached
  bool was_mounted = false;  // by the system, before pmucheck came
  int error = 0;             // ENODEV: this kernel has no tracing file system
};

// Finds tracefs, or the tracing folder in an old kernel's debugfs. If neither is mounted, the
// calling process gets a mount of its own, which ends with it.
Tracefs reach_tracefs();

// From here on, mounts made by this process and its children stay out of the system's sight.
// Returns 0 or an errno.
int enter_private_mounts();

}  // namespace pmucheck
