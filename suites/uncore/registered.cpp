// Looks in sysfs for each PMU, besides the cores' own, that the firmware describes.
//
// Such a PMU is optional, so its absence is no fault. But someone who wants its events should learn
// why they are missing.
//
// It is missing where the kernel lacks its driver, or the driver's probe has failed.

#include "suites/method.h"

namespace pmucheck {
namespace {

void explain_absence(const Machine& machine, const OtherPmu& kind, Diagnosis& finding) {
  const auto value = machine.kconfig.find(kind.option);
  const bool is_module = value != machine.kconfig.end() && value->second == "m";
  const std::string option = "CONFIG_" + kind.option;
  if (is_module) {
    finding.because = option + " is a module, which is not loaded or did not bind";
    finding.fix = Fix::advice(format_text("Load that module, or set {}=y.", option));
  } else if (!machine.kconfig.empty() && !machine.lacks_option(kind.option)) {
    finding.because = format_text("{} is set, so its driver did not bind{}", option,
                                  kind.hint.empty() ? "" : "; " + kind.hint);
  } else if (!kind.since.empty() && machine.is_older_than(kind.since)) {
    finding.because = format_text("Linux has its driver, {}, from {} on", option, kind.since);
    finding.fix = Fix::advice("Take a newer kernel, if you want its events.");
  } else {
    finding.because = machine.kconfig.empty() ? "it needs " + option : option + " is not set";
    finding.fix = Fix::advice(
        format_text("If you want its events, {} {}=y.",
                    machine.kconfig.empty() ? "see that the kernel has" : "set", option));
  }
}

// One node may register several PMUs, and a second controller none, so kinds are compared.
void judge_registered(const JudgeInput& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  const Strings present = machine.survey.pmu_type.names();
  Strings registered;
  for (const auto& [where, kind] : machine.firmware->other_pmus()) {
    if (kind->sysfs_names.empty()) continue;
    const Strings& patterns = kind->sysfs_names;
    if (std::any_of(present.begin(), present.end(),
                    [&](const std::string& name) { return any_glob_matches(patterns, name); })) {
      registered.push_back(where);
      continue;
    }
    Diagnosis& finding = verdict.broken(
        "described-pmu-registers",
        format_text("the {} has no PMU {} in sysfs", kind->name, join(patterns, " or ")));
    finding.location.node = where;
    explain_absence(machine, *kind, finding);
  }
  if (registered.empty() && verdict.is_clean())
    verdict.skip(SkipKind::not_applicable, "the firmware describes no other PMU");
  verdict.pass_if_clean("these have their PMUs: " + join_some(registered, 6));
}
const Inspection kRegistered("uncore-registered", judge_registered);

}  // namespace
}  // namespace pmucheck
