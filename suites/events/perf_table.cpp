// Checks a table of events in perf's JSON format, given with --event-table: in itself, and against
// the PMU's format in sysfs.
//
// perf's build refuses a table with an unknown reference or a repeated name, and perf cannot open
// an event whose terms do not fit the format.
//
// It breaks where the table was written by hand, or is for another core.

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
  const auto expect_none = [&](const char* id, const Strings& events) {
    if (!verdict.expect(id, events.empty(), join_some(events, 8)))
      verdict.breach().about = table.name;
  };
  expect_none("references-resolve", unknown);
  expect_none("names-unique", twice);
  expect_none("codes-unique", aliases);
}

// Empty if the terms can be encoded. With `only`, the others are left out.
std::string encoding_problem(const std::string& written, const PmuFormat& format,
                             const std::string& only = "") {
  try {
    Terms terms = parse_terms(written);
    if (!only.empty()) std::erase_if(terms, [&](const auto& term) { return term.first != only; });
    encode_terms(terms, format);
    return "";
  } catch (const FormatError& error) {
    return error.what();
  }
}

// The width of a core's event code is fixed. Any other term may be one that this hypervisor or
// this kernel does not offer.
void judge_terms(const Machine& machine, const std::string& pmu,
                 const std::vector<ListedEvent>& events, Verdict& verdict) {
  const PmuFormat format = machine.pmu_folder(machine.survey.pmu_format, pmu);
  if (format.empty()) return;
  std::map<std::pair<std::string, std::string>, Strings> by_expectation_and_problem;
  for (const ListedEvent& event : events) {
    const std::string problem = event.terms.empty() ? "" : encoding_problem(event.terms, format);
    if (problem.empty()) continue;
    const bool code_is_too_wide = event.is_of_cores() && format.contains("event") &&
                                  !encoding_problem(event.terms, format, "event").empty();
    by_expectation_and_problem[{code_is_too_wide ? "event-code-fits" : "terms-fit", problem}]
        .push_back(event.name);
  }
  for (const auto& [kind, names] : by_expectation_and_problem)
    verdict.broken(kind.first, format_text("{}: {}", kind.second, join_some(names, 4))).about = pmu;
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
const Inspection kPerfTable("perf-table", judge_perf_table);

}  // namespace
}  // namespace pmucheck
