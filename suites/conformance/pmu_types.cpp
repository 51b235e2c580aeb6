// Looks at the file `type` of each PMU in /sys/bus/event_source/devices.
//
// By perf_event_open(2), that file is how a tool finds a PMU's number. So each must have one of its
// own, and the PMUs that <linux/perf_event.h> names must have the numbers given there.
//
// It breaks in perf_pmu_register, or where the kernel decides which of a PMU's files are visible.

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void judge_pmu_types(const JudgeInput& input, Verdict& verdict) {
  const std::map<std::string, int64_t> fixed = {{"software", PERF_TYPE_SOFTWARE},
                                                {"tracepoint", PERF_TYPE_TRACEPOINT},
                                                {"breakpoint", PERF_TYPE_BREAKPOINT}};
  std::map<int64_t, std::string> owners;
  Strings lacking;
  for (const std::string& pmu : input.machine.survey.pmu_type.names()) {
    const auto type = input.machine.survey.pmu_type[pmu];
    if (type.fact().error == ENOENT) lacking.push_back(pmu);
    if (!type.has()) continue;
    const auto [owner, is_first] = owners.emplace(type(), pmu);
    verdict.expect("type-unique", is_first,
                   format_text("{} and {} both have the type {}", owner->second, pmu, type()));
    if (fixed.contains(pmu))
      verdict.expect_equal("type-fixed", "the type of the PMU " + pmu, type(), fixed.at(pmu));
  }
  if (owners.empty() && lacking.empty())
    return verdict.skip(SkipKind::not_applicable, "sysfs shows no PMU here");
  verdict.expect("type-published", lacking.empty(),
                 "these PMUs have no file 'type': " + join_some(lacking, 6));
  verdict.pass_if_clean("each PMU has a number of its own in sysfs");
}
const Inspection kPmuTypes("pmu-types", judge_pmu_types);

}  // namespace
}  // namespace pmucheck
