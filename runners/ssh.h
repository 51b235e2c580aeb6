#pragma once

#include "runners/link.h"

namespace pmucheck {

struct SshOptions {
  std::string host;
  Strings arguments;  // for ssh itself
};

// Copies the payload to the target, and starts it there through `wrapper`. Throws Unreachable, and
// InputError.
std::unique_ptr<Link> link_over_ssh(const SshOptions& options, const std::string& wrapper,
                                    double silence, const Database& database,
                                    const PayloadMaker& make_payload);

}  // namespace pmucheck
