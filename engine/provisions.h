#pragma once

#include <optional>

#include "core/check.h"
#include "engine/request.h"
#include "target/cgroup.h"
#include "target/probe_event.h"
#include "target/process.h"

namespace pmucheck {

// What a check declares under `uses` and `restores`. The supervising process holds these, so that
// they are put right even when the probe is killed.
class Provisions {
 public:
  // The perf that the request names, or the one in PATH, or nothing. Throws InputError.
  static std::string find_perf(const Request& request);
  static const Strings& names();

  // Adds to the job's params.
  Provisions(const Check& check, const std::string& perf, Job& job);
  Provisions(Provisions&&) = delete;
  ~Provisions();

 private:
  std::optional<ScratchDirectory> scratch_;
  std::optional<ScratchCgroup> cgroup_;
  std::optional<ScratchProbeEvent> probe_event_;
  std::vector<Descriptor> locks_;
  std::map<std::string, std::string> saved_;  // path to content
};

}  // namespace pmucheck
