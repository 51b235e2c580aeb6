#pragma once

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

}  // namespace pmucheck
