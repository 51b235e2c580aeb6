#include "engine/redact.h"

#include "machine/survey.h"
#include "suites/topic.h"

namespace pmucheck {
namespace {

// A configuration may hold a command line, a host's name and paths, all as strings.
void keep_only_switches(Field<std::string>& kconfig) {
  if (!kconfig.has()) return;
  std::string kept;
  try {
    for (const auto& [name, value] : parse_kconfig(kconfig()))
      kept += value.starts_with('"') ? "" : format_text("CONFIG_{}={}\n", name, value);
    kconfig = kept;
  } catch (const FormatError&) {
    kconfig = Fact{};
  }
}

// Keeps the lines that judges look for. The rest may quote the command line, or addresses.
void keep_only_driver_lines(Evidence& facts, const Database& database) {
  if (!facts.has("log")) return;
  Strings signs = {"hw-breakpoint:", "nobody cared", "Disabling IRQ"};
  for (const Architecture& arch : database.architectures())
    signs.insert(signs.end(), arch.driver_log.begin(), arch.driver_log.end());
  Strings kept = lines(facts.text("log"));
  std::erase_if(kept, [&](const std::string& line) { return !mentions_any(line, signs); });
  facts.set("log", join(kept, "\n") + "\n");
}

Evidence outcome_alone(const Result& result) {
  Recorded<ProbeNotes> notes;
  notes.redacted_status = name_of(result.status);
  for (const Finding& finding : result.findings)
    notes.redacted_finding[finding.code] = name_of(finding.severity);
  return std::move(notes.evidence);
}

void redact_survey(Survey& survey) {
  keep_only_switches(survey.kconfig);
  Strings cpuinfo = lines(survey.cpuinfo.text());
  std::erase_if(cpuinfo, [](const std::string& line) { return line.starts_with("Serial"); });
  survey.cpuinfo = join(cpuinfo, "\n") + "\n";
  try {
    if (survey.tree.has()) survey.tree = dt::without_private_properties(survey.tree());
  } catch (const dt::TreeError& error) {
    survey.tree = Fact{};
    survey.tree_problem = error.what();
  }
}

}  // namespace

void redact(Snapshot& snapshot, const Run& run, const Setup& setup) {
  Strings revealing;
  for (const Check& check : setup.catalog.checks) {
    if (check.reveals) revealing.push_back(check.id);
  }
  for (const Result& result : run.results) {
    // A check without a probe has judged what another one saw.
    const bool was_judged = snapshot.seen.contains(result.id) || result.status == Status::pass ||
                            result.status == Status::fail;
    if (contains(revealing, result.check) && was_judged)
      snapshot.seen[result.id] = outcome_alone(result);
  }
  for (auto& [id, seen] : snapshot.seen) {
    keep_only_driver_lines(seen, setup.database);
    seen.erase("console");
  }
  keep_only_driver_lines(snapshot.survey, setup.database);
  keep_only_switches(snapshot.request.kconfig);
  Survey survey;
  survey.keep_in(snapshot.survey);
  redact_survey(survey);
}

}  // namespace pmucheck
