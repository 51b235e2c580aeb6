#include "suites/judges.h"

namespace pmucheck {
namespace {

std::string prepare_attributes(const Machine& machine, Job& job) {
  prefer_cpu_with_pmu(machine, job);
  return prepare_event(machine, job);
}

void judge_attributes(const Case& given, Verdict& verdict) {
  given.seen.text("samples");
  Strings essential = words(given.job.text("essential"));
  if (given.machine.has_mode_filter(given.cpu()))
    essential = words(given.job.text("essential") + " " + given.job.text("filters"));
  Strings refused;
  for (const std::string& bit : given.seen.names_under("errno/")) {
    const auto error = static_cast<int>(given.seen.number("errno/" + bit));
    verdict.state("accepts-" + replace_all(bit, "=", "-"), error == 0 ? 1 : 0);
    if (error == 0) continue;
    refused.push_back(bit);
    if (contains(essential, bit))
      verdict.fail("events.attribute-refused",
                   fmt::format("cycles opens, but gives {} with {}", errno_name(error), bit));
  }
  verdict.pass(refused.empty() ? "every setting is accepted"
                               : "all are accepted but " + join(refused));
}

std::string prepare_profilers(const Machine& machine, Job& job) {
  for (Profiler& profiler : machine.database->profilers()) {
    std::erase_if(profiler.sets,
                  [&](const std::string& bit) { return contains(profiler.drops, bit); });
    job.params.set("keeps/" + profiler.name, join(profiler.sets, " "));
    job.params.set("samples/" + profiler.name, profiler.samples ? "true" : "false");
  }
  return prepare_attributes(machine, job);
}

void judge_profilers(const Case& given, Verdict& verdict) {
  Strings working;
  for (const std::string& name : given.job.params.names_under("keeps/")) {
    const auto error = static_cast<int>(given.seen.number("errno/" + name));
    verdict.state(name, error == 0 ? 1 : 0);
    if (error == 0) working.push_back(name);
    // A PMU that cannot sample at all is irq.delivery's to report.
    if (error == 0 || given.seen.number("bare/" + name) != 0) continue;
    Strings guilty;
    for (const std::string& bit : given.seen.names_under("alone/" + name + "/")) {
      if (given.seen.number(fmt::format("alone/{}/{}", name, bit)) != 0) guilty.push_back(bit);
    }
    Finding& finding = verdict.warn(
        "events.profiler-refused",
        fmt::format("{} sets {}, which gives {}", name,
                    guilty.empty() ? "a combination of bits" : join(guilty), errno_name(error)));
    finding.subject = name;
    if (!given.machine.has_mode_filter(given.cpu()))
      finding.because =
          "this core cannot count by privilege level, so its driver refuses exclude_* bits";
  }
  verdict.pass("these can open their events: " + join(working));
}

constexpr Judge kAttributeJudges[] = {
    {"attributes", judge_attributes, prepare_attributes},
    {"profilers", judge_profilers, prepare_profilers},
};

}  // namespace

std::span<const Judge> attribute_judges() { return kAttributeJudges; }

}  // namespace pmucheck
