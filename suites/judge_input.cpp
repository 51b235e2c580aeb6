#include "suites/judge_input.h"

#include "machine/options.h"

namespace pmucheck {
namespace {

Strings options_of(const JudgeInput& input, bool only_unset) {
  Strings options;
  for (const std::string& name : needed_options(input.machine, input.check.kconfig)) {
    if (!only_unset || input.machine.lacks_option(name)) options.push_back("CONFIG_" + name);
  }
  return options;
}

}  // namespace

Strings JudgeInput::unset_options() const { return options_of(*this, true); }

std::string JudgeInput::blame_kconfig() const {
  if (const Strings off = unset_options(); !off.empty())
    return format_text("{} {} not set", join(off), off.size() == 1 ? "is" : "are");
  const Strings needed = options_of(*this, false);
  if (needed.empty()) return "the kernel was built without it";
  return format_text("it needs {}{}", join(needed),
                     machine.kconfig.empty() ? "" : ", which the configuration has");
}

}  // namespace pmucheck
