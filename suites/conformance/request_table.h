#pragma once

#include "suites/probe_context.h"

namespace pmucheck {

// A request that is wrong in one way, or odd but valid.
struct RareRequest {
  static constexpr int kValid = 0;
  static constexpr int kAnyErrno = -1;
  struct Start;

  const char* what;  // the evidence is stored under this, so it must stay as it is
  int error;
  int (*make)(Start&);
  const char* if_taken = "not-taken";  // the expectation that a wrong one then breaks

  // 0 or the errno. Nothing where this machine's limits do not allow it to be made.
  std::optional<int> make_with(ProbeContext& probe) const;
};

std::span<const RareRequest> rare_requests();

}  // namespace pmucheck
