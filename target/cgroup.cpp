#include "target/cgroup.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "target/system.h"

namespace pmucheck {
namespace {

// The unified hierarchy has perf_event unless an older one has taken it.
std::string own_perf_cgroup() {
  std::string unified;
  for (const std::string& line : lines(read_fact("/proc/self/cgroup").bytes)) {
    const Strings fields = split(line, ':');
    if (fields.size() != 3) continue;
    const bool is_old = contains(split(fields[1], ','), "perf_event");
    const std::string root =
        is_old ? mount_point_of("cgroup", "perf_event") : mount_point_of("cgroup2");
    if (is_old) return root.empty() ? "" : root + fields[2];
    if (fields[1].empty() && !root.empty()) unified = root + fields[2];
  }
  return unified;
}

// Its last task may still be dying.
void remove_cgroup(const std::string& path) {
  constexpr int kFiveSeconds = 5000;
  for (int tries = 0; tries < kFiveSeconds && rmdir(path.c_str()) != 0 && errno == EBUSY; ++tries)
    usleep(1000);
}

void remove_inner_cgroups(const std::string& scratch) {
  remove_cgroup(scratch + ScratchCgroup::kInner + ScratchCgroup::kInner);
  remove_cgroup(scratch + ScratchCgroup::kInner);
}

}  // namespace

ScratchCgroup::ScratchCgroup() {
  const std::string parent = own_perf_cgroup();
  // A run that was killed may have left its own behind.
  std::string path = parent + "/pmucheck-XXXXXX";
  if (parent.empty() || !mkdtemp(path.data())) return;
  path_ = path;
  mkdir((path + kInner).c_str(), 0755);
}

ScratchCgroup::~ScratchCgroup() {
  if (path_.empty()) return;
  remove_inner_cgroups(path_);
  remove_cgroup(path_);
}

std::string renew_inner_cgroups(const std::string& scratch) {
  std::string inner = scratch + ScratchCgroup::kInner;
  remove_inner_cgroups(scratch);
  mkdir(inner.c_str(), 0755);
  mkdir((inner + ScratchCgroup::kInner).c_str(), 0755);
  return inner;
}

int move_into_cgroup(const std::string& path, pid_t process) {
  return write_setting(path + "/cgroup.procs", std::to_string(process));
}

}  // namespace pmucheck
