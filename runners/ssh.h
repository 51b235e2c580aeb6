#pragma once

#include "pmu-db/loader/database.h"
#include "runners/link.h"

namespace pmucheck {

struct SshOptions {
  std::string host;
  Strings arguments;  // for ssh itself
};

// The target is not there, or does not let us in.
class Unreachable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Copies the payload to the target, and starts it there through `wrapper`. Throws Unreachable, and
// InputError.
std::unique_ptr<Link> link_over_ssh(const SshOptions& options, const std::string& wrapper,
                                    double silence, const Database& database,
                                    const PayloadMaker& make_payload);

}  // namespace pmucheck
