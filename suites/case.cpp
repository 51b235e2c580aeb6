#include "suites/case.h"

namespace pmucheck {
namespace {

Strings needed_options(const Case& given, bool only_unset) {
  Strings options;
  for (const KconfigNeed& need : given.check.kconfig) {
    if (!need.since.empty() && given.machine.is_older_than(need.since) &&
        !given.machine.kconfig.contains(need.option))
      continue;
    if ((need.arch.empty() || need.arch == given.machine.arch.name) &&
        (!only_unset || given.machine.lacks_option(need.option)))
      options.push_back("CONFIG_" + need.option);
  }
  return options;
}

}  // namespace

Strings Case::unset_options() const { return needed_options(*this, true); }

std::string Case::blame_kconfig() const {
  if (const Strings off = unset_options(); !off.empty())
    return format_text("{} {} not set", join(off), off.size() == 1 ? "is" : "are");
  const Strings needed = needed_options(*this, false);
  if (needed.empty()) return "the kernel was built without it";
  return format_text("it needs {}{}", join(needed),
                     machine.kconfig.empty() ? "" : ", which the configuration has");
}

}  // namespace pmucheck
