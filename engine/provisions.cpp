#include "engine/provisions.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <set>

#include "core/error.h"
#include "target/installed_perf.h"
#include "target/system.h"

namespace pmucheck {

namespace {

// Otherwise a second run could save a setting while the first has changed it, and restore that.
Descriptor lock_folder(const fs::path& folder, double seconds) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  const double deadline = wall_seconds() + seconds;
  while (lock && flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (interrupted() || wall_seconds() > deadline)
      throw SystemError(format_text("lock {}, which another run is changing", folder.string()),
                        EBUSY);
    usleep(10'000);
  }
  return lock;
}

}  // namespace

std::string Provisions::find_perf(const Request& request) {
  const std::string found = find_installed_perf(request.perf.value_or("perf"));
  if (found.empty() && request.perf.has()) throw InputError(request.perf(), "no such program");
  // The probe changes its directory.
  return found.empty() ? "" : fs::absolute(found).string();
}

const Strings& Provisions::names() {
  static const Strings kAll = {"cgroup", "perf", "scenarios", "scratch", "probe-event"};
  return kAll;
}

Provisions::Provisions(const Check& check, const std::string& perf, Job& job) {
  if (contains(check.uses, "perf")) job.params.set("perf", perf);
  if (contains(check.uses, "scratch")) job.params.set("scratch", scratch_.emplace().path());
  if (contains(check.uses, "cgroup")) job.params.set("cgroup", cgroup_.emplace().path());
  if (contains(check.uses, "probe-event"))
    job.params.set("probe-event", probe_event_.emplace().name());
  std::set<fs::path> locked;
  for (std::string pattern : check.restores) {
    const fs::path folder = fs::path(pattern.substr(0, pattern.find('{'))).parent_path();
    if (locked.insert(folder).second) locks_.push_back(lock_folder(folder, check.seconds));
    if (mentions(pattern, "{pmu}")) pattern = replace_all(pattern, "{pmu}", job.params.text("pmu"));
    for (const int cpu : job.cpus) {
      const std::string path = replace_all(pattern, "{cpu}", std::to_string(cpu));
      if (Fact before = read_fact(path); before.known()) saved_[path] = std::move(before.bytes);
    }
  }
}

Provisions::~Provisions() {
  for (const auto& [path, content] : saved_) {
    if (read_fact(path).bytes != content) write_setting(path, content);
  }
}

}  // namespace pmucheck
