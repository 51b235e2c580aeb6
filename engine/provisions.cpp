#include "engine/provisions.h"

#include <sys/utsname.h>

#include "core/error.h"
#include "target/system.h"

namespace pmucheck {

std::string Provisions::find_perf(const Request& request) {
  std::string found = find_program(request.perf.value_or("perf"));
  // Ubuntu's is a script, which starts this one.
  if (utsname names{}; found == "/usr/bin/perf" && uname(&names) == 0) {
    const std::string behind = format_text("/usr/lib/linux-tools/{}/perf", +names.release);
    if (file_exists(behind)) found = behind;
  }
  if (found.empty() && request.perf.has()) throw InputError(request.perf(), "no such program");
  // The probe changes its directory.
  return found.empty() ? "" : fs::absolute(found).string();
}

const Strings& Provisions::names() {
  static const Strings kAll = {"cgroup", "perf", "scratch"};
  return kAll;
}

Provisions::Provisions(const Check& check, const std::string& perf, Job& job) {
  if (contains(check.uses, "perf")) job.params.set("perf", perf);
  if (contains(check.uses, "scratch")) job.params.set("scratch", scratch_.emplace().path());
  if (contains(check.uses, "cgroup")) job.params.set("cgroup", cgroup_.emplace().path());
  for (const std::string& pattern : check.restores) {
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
