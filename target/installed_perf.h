#pragma once

#include <string>

namespace pmucheck {

// The path of that perf, or empty. Debian's and Ubuntu's may be a script that starts the perf of
// the running kernel's version. For such a script, it is that perf, or else another that is
// installed.
std::string find_installed_perf(const std::string& name);

}  // namespace pmucheck
