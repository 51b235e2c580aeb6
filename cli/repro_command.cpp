// pmucheck repro: a C program that shows a finding without pmucheck.

#include "cli/output.h"
#include "cli/overwrite_guard.h"
#include "core/file.h"
#include "core/version.h"
#include "engine/session.h"
#include "formats/byte_reader.h"
#include "scenarios/c_program.h"
#include "scenarios/hazards.h"
#include "scenarios/written.h"
#include "suites/conformance/scenarios.h"

namespace pmucheck {
namespace {

struct Found {
  const Result* result;
  const Finding* finding;
};

// Those with that code or that name, or else the faults that follow from the first root cause. For
// the name of a check, its result without a finding.
std::vector<Found> findings_for(const Run& run, const std::string& file, std::string code) {
  std::vector<Found> all;
  for (const Result& result : run.results) {
    for (const Finding& finding : result.findings) all.push_back({&result, &finding});
  }
  for (const auto& [result, finding] : all) {
    if (code.empty() && finding->severity == Severity::error && finding->caused_by.empty())
      code = finding->code;
  }
  Strings names;
  for (const auto& [result, finding] : all) {
    if (!code.empty() && finding->about == code) return {{result, finding}};
    if (finding->severity != Severity::note) add_once(names, finding->code);
  }
  const std::string choice = names.empty() ? "" : ". Name one of " + join(names);
  if (code.empty()) throw InputError(file, "its run found no fault" + choice);
  std::erase_if(all, [&](const Found& found) {
    return found.finding->code != code && found.finding->caused_by != code;
  });
  for (const Result& result : run.results) {
    if (all.empty() && (result.id == code || result.check == code))
      all.push_back({&result, nullptr});
  }
  if (all.empty())
    throw InputError(file, format_text("its run has no finding or check '{}'{}", code, choice));
  std::stable_partition(all.begin(), all.end(), [&](const Found& found) {
    return !found.finding || found.finding->code == code;
  });
  // A known bug may have the same code as the fault.
  std::stable_partition(all.begin(), all.end(), [](const Found& found) {
    return !found.finding || found.finding->severity == Severity::error;
  });
  return all;
}

Strings bug_report(const Run& run, const std::string& title, const scenario::Model& model,
                   const Strings& result) {
  Strings report = {"perf: " + title, "",
                    format_text("Seen on Linux {}, {}, {}.", run.target.kernel, run.target.arch,
                                run.target.cores),
                    "", "Steps:"};
  for (const scenario::Step& step : model.steps())
    report.push_back(format_text("  {}. {}", &step - model.steps().data() + 1, in_words(step)));
  report.emplace_back();
  report.insert(report.end(), result.begin(), result.end());
  report.insert(
      report.end(),
      {"", "Build it with 'cc -O1 -pthread FILE.c', and run it as root. It exits with 0 on a sound",
       "kernel, 1 on this bug, and 2 if it cannot take a step. Any tracepoint needs tracefs at",
       "/sys/kernel/tracing. Start reading at take_steps().", "",
       format_text("Written by pmucheck {}.", version())});
  return report;
}

// Empty unless a generated scenario has found that.
std::string program_of_scenario(const Outcome& outcome, const Check& check, const Found& found) {
  const auto [result, finding] = found;
  if (!finding || check.method != kScenariosMethod) return "";
  const View<Scenarios::Seen> seen(outcome.snapshot.seen.at(result->id));
  if (!seen.scenario[finding->about].has()) return "";
  const Scenarios::Failure failure(View<Scenarios::Params>(outcome.snapshot.params.at(result->id)),
                                   seen, finding->about);
  Strings lines = {format_text("Result: {}.", describe_breach(*failure.claim, failure.results)),
                   format_text("pmucheck calls this {}.", finding->code)};
  if (!finding->grounds.known_bug.empty())
    lines.push_back(format_text("It rates it as {}.", finding->rating));
  return as_c_program(failure.model, {failure.claim, 1},
                      bug_report(outcome.run, finding->title, failure.model, lines));
}

// Empty unless that check has a scenario. The finding is null where the user has named the check.
std::string program_of_check(const Outcome& outcome, const Check& check, const Found& found) try {
  const auto [result, finding] = found;
  if (check.scenario.empty()) return "";
  const std::vector<int>& cpus = result->subject.cpus;
  const scenario::Model model =
      scenario::model_of_written(check.scenario, cpus.empty() ? std::vector{0} : cpus);
  Strings lines = {format_text("The steps are like those of pmucheck's check {}.", check.id),
                   "They have not been tried on that kernel yet. If this program passes there,",
                   format_text("'pmucheck -v --only {}' repeats the check itself.", result->id)};
  if (finding)
    lines.push_back(format_text("That check has found {}: {}", finding->code, finding->message));
  return as_c_program(
      model, model.plan().claims,
      bug_report(outcome.run, finding ? finding->title : check.title, model, lines));
} catch (const FormatError& error) {
  throw InputError(format_text("the scenario of {} in checks.yaml: {}", check.id, error.what()));
}

std::string program_that_leaves_pmu_off(const Run& run) {
  const scenario::Model model = scenario::model_of_written(scenario::kStepsToLeavePmuOff, {0});
  return as_c_program(
      model, model.plan().claims,
      bug_report(run, "A cgroup's pinned event gets no counter", model,
                 {"pmucheck never takes these steps, so they have not been tried on that kernel.",
                  "WARNING: afterwards, the PMU of CPU 0 may count nothing until the next boot."}));
}

std::string why_there_is_none(const Found& found) {
  const auto [result, finding] = found;
  return format_text(
      "there is no reproducer for {}: what {} does cannot be written as a scenario, and no "
      "generated one has shown this. Run with --thorough, or repeat the check with --only {}{}",
      finding ? finding->code : result->id, result->check, result->id,
      !finding || finding->confirm.empty() ? "" : ". This shows it too: " + finding->confirm);
}

}  // namespace

int repro_command(const Options& options) {
  const std::string& file = options.arguments.at(0);
  refuse_to_overwrite_inputs(options);
  Snapshot snapshot = decode_snapshot(file, read_input(file, kSnapshotLimit));
  try {
    const Setup setup(snapshot.request);
    const Outcome outcome = run_from_snapshot(setup, std::move(snapshot), {});
    const std::string name = options.arguments.size() > 1 ? options.arguments[1] : "";
    if (name == scenario::kPmuLeftOff) {
      write_output(options.reproducer, program_that_leaves_pmu_off(outcome.run));
      return 0;
    }
    const std::vector<Found> found = findings_for(outcome.run, file, name);
    // A generated scenario goes first, since it is known to fail on that kernel.
    for (const auto program_for : {program_of_scenario, program_of_check}) {
      for (const Found& one : found) {
        const Check* check = setup.catalog.check(one.result->check);
        const std::string program = check ? program_for(outcome, *check, one) : "";
        if (program.empty()) continue;
        write_output(options.reproducer, program);
        return 0;
      }
    }
    complain(why_there_is_none(found[0]));
    return kExitUndecided;
  } catch (const MissingEvidence& error) {
    throw InputError(file, format_text("a damaged snapshot: {}", error.what()));
  }
}

}  // namespace pmucheck
