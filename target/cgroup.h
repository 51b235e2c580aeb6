#pragma once

#include <sys/types.h>

#include <string>

namespace pmucheck {

// A new cgroup for perf, below this process's own, with one named kInner below it. Both are
// removed when this object goes.
class ScratchCgroup {
 public:
  static constexpr const char* kInner = "/inner";

  ScratchCgroup();
  ScratchCgroup(ScratchCgroup&&) = delete;
  ~ScratchCgroup();

  // Empty where no hierarchy is mounted, or it may not be written.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

// Replaces a ScratchCgroup's inner cgroup by a new one, with an inner one of its own. Returns the
// path of the former.
std::string renew_inner_cgroups(const std::string& scratch);

// Returns 0 or an errno.
int move_into_cgroup(const std::string& path, pid_t process);

}  // namespace pmucheck
