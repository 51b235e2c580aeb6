#pragma once

#include <string>

namespace pmucheck {

// A new cgroup for perf, below this process's own. It is removed when this object goes.
class ScratchCgroup {
 public:
  ScratchCgroup();
  ScratchCgroup(ScratchCgroup&&) = delete;
  ~ScratchCgroup();

  // Empty where no hierarchy is mounted, or it may not be written.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace pmucheck
