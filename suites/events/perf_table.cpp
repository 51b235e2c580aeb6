#include <set>

#include "suites/method.h"

namespace pmucheck {
namespace {

void judge_entries(const PerfTable& table, Verdict& verdict) {
  std::set<std::string> names;
  std::map<std::string, std::string> codes;
  Strings unknown;
  Strings twice;
  Strings aliases;
  for (const ListedEvent& event : table.events) {
    const std::string where = format_text("{} ({})", event.name, event.file);
    if (event.terms.empty()) {
      unknown.push_back(where);
    } else if (!names.insert(event.unit + " " + event.name).second) {
      twice.push_back(where);
    } else if (event.is_of_cores() && !event.is_alias) {
      const auto [first, is_new] = codes.emplace(event.unit + " " + event.terms, event.name);
      if (!is_new) aliases.push_back(format_text("{} and {}", first->second, event.name));
    }
  }
  const auto report = [&](Severity severity, const char* code, const Strings& events) {
    if (!events.empty()) verdict.add(severity, code, join_some(events, 8)).about = table.name;
  };
  report(Severity::error, "events.table-unknown-event", unknown);
  report(Severity::error, "events.table-name-twice", twice);
  report(Severity::warning, "events.table-code-twice", aliases);
}

// A PMU may lack a term that its hypervisor or its kernel does not offer.
void judge_terms(const Machine& machine, const std::string& pmu,
                 const std::vector<ListedEvent>& events, Verdict& verdict) {
  const PmuFormat format = machine.pmu_folder(machine.survey.pmu_format, pmu);
  std::map<std::string, Strings> by_problem;
  for (const ListedEvent& event : events) {
    try {
      if (!format.empty() && !event.terms.empty()) encode_terms(parse_terms(event.terms), format);
    } catch (const FormatError& error) {
      by_problem[error.what()].push_back(event.name);
    }
  }
  for (const auto& [problem, names] : by_problem) {
    const bool is_certain = problem.starts_with("'event' does not fit") && events[0].is_of_cores();
    verdict
        .add(is_certain ? Severity::error : Severity::warning, "events.table-misfit",
             format_text("{}: {}", problem, join_some(names, 4)))
        .about = pmu;
  }
}

void judge_perf_table(const JudgeInput& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  if (machine.perf_tables.empty()) {
    verdict.undecided("events.table-unfit",
                      "mapfile.csv gives none of the tables to " +
                          (machine.model.empty() ? machine.describe_cores() : machine.model));
    return;
  }
  Strings summary;
  for (const PerfTable& table : machine.perf_tables) {
    judge_entries(table, verdict);
    summary.push_back(format_text("{} has {}", table.name, plural(table.events.size(), "event")));
  }
  for (const KernelPmu& pmu : machine.pmus) {
    if (!pmu.cpus.empty())
      judge_terms(machine, pmu.name, machine.listed_events(pmu.cpus[0]), verdict);
  }
  for (const std::string& pmu : machine.survey.pmu_type.names())
    judge_terms(machine, pmu, machine.listed_uncore_events(pmu), verdict);
  verdict.pass_if_clean(join(summary) +
                        (machine.pmus.empty() ? "; there is no PMU to fit them to" : ""));
}
const Inspection kPerfTable("given-table", judge_perf_table);

}  // namespace
}  // namespace pmucheck
