#include "cli/output.h"
#include "cli/request.h"
#include "core/file.h"
#include "dts-checks/input.h"
#include "engine/engine.h"

namespace pmucheck {
namespace {

class TreeChecker {
 public:
  explicit TreeChecker(const Options& options)
      : options_(options), setup_(request_from(options), "dt") {
    // The rules look at all of a tree's CPUs at once, so one plan serves every tree.
    const Subjects subjects = with_cpus_and_machine({Subject::of_cluster("tree", {0})});
    setup_.require_known_patterns(subjects);
    steps_ = plan(setup_.catalog.checks, subjects, setup_.selection);
    for (const std::string& folder : options.sources.includes) require_folder(folder);
    if (!options.sources.kernel_tree.empty())
      require_folder(options.sources.kernel_tree + "/include/dt-bindings");
    for (const std::string& path : options.overlays)
      overlays_.push_back(dt::read_tree(path, options.sources));
  }

  std::string board_name() const { return setup_.board ? setup_.board->name : ""; }
  std::string digest() const { return setup_.database.files().digest(); }

  std::vector<Result> check(const std::string& path, Run& run) const {
    try {
      const Machine machine = machine_of(path);
      if (run.inputs == 1) run.target = machine.describe();
      Engine engine(machine, setup_.catalog, setup_.selection,
                    [](const Check&, Job&) { return Evidence{}; });
      for (const Step& step : steps_) engine.run(step);
      std::vector<Result> results = engine.results();
      if (!machine.misfit.empty()) {
        Verdict verdict({}, true);
        verdict.fail("env.board-mismatch", machine.misfit).effect =
            "The profile's number of CPUs may not be this tree's.";
        results.insert(results.begin(), result_of(verdict, "env.board"));
      }
      return results;
    } catch (const InputError& error) {
      complain(error.what());
      run.unreadable_inputs.push_back(path);
      Verdict verdict({}, true);
      verdict.undecided("dt.unreadable", error.what());
      return {result_of(verdict, "dt.input")};
    }
  }

 private:
  static void require_folder(const std::string& folder) {
    if (!is_directory(folder)) throw InputError(folder, "not a directory");
  }

  Result result_of(Verdict& verdict, const std::string& id) const {
    verdict.result.identify(id);
    return verdict.finish(setup_.catalog.advice);
  }

  Machine machine_of(const std::string& path) const {
    std::string blob = dt::read_tree(path, options_.sources);
    std::string doing;
    try {
      for (size_t i = 0; i < overlays_.size(); ++i) {
        doing = format_text("with {}: ", options_.overlays[i]);
        blob = dt::apply_overlay(blob, overlays_[i]);
      }
      Machine machine = machine_from_tree(setup_.database, std::move(blob), setup_.board);
      const auto& nodes = machine.layout->tree.nodes();
      if (machine.layout->cpus.empty() &&
          std::any_of(nodes.begin(), nodes.end(),
                      [](const dt::Node& node) { return node.name == "__overlay__"; }))
        throw InputError(path, "an overlay; name its base, and give it with --overlay");
      return machine;
    } catch (const dt::TreeError& error) {
      throw InputError(path, doing + error.what());
    }
  }

  const Options& options_;
  Setup setup_;
  std::vector<Step> steps_;
  Strings overlays_;
};

}  // namespace

int dt_command(const Options& options) {
  const TreeChecker checker(options);
  Output output(options);
  Strings paths;
  for (const std::string& argument : options.arguments) {
    const Strings found = dt::trees_at(argument);
    paths.insert(paths.end(), found.begin(), found.end());
  }
  Run run;
  run.command = "dt";
  run.version = PMUCHECK_VERSION;
  run.data_digest = checker.digest();
  run.inputs = paths.size();
  run.target.board = checker.board_name();
  Strings untested = options.selection.only;
  const OutputOptions& wanted = options.output;
  // The summary of many trees shows only findings, so that is all that it keeps.
  const bool keeps_all = paths.size() == 1 || wanted.format != "text" || wanted.verbose ||
                         wanted.writes_files() || !wanted.known_issues.empty();
  bool passed = false;
  for (const std::string& path : paths) {
    std::vector<Result> results = checker.check(path, run);
    tick_off(untested, results);
    for (Result& result : results) {
      const bool first_pass = result.status == Status::pass && !std::exchange(passed, true);
      if (!keeps_all && !first_pass && result.findings.empty() &&
          !result.skipped_as(SkipKind::not_judged))
        continue;
      result.input = path;
      run.results.push_back(std::move(result));
    }
  }
  run.asked_for_ran = untested.empty();
  // One bad file has been named already, and needs no report beside that.
  if (paths.size() == 1 && !run.unreadable_inputs.empty() && wanted.format == "text" &&
      !wanted.writes_files())
    return kExitUsage;
  return output.finish(std::move(run));
}

}  // namespace pmucheck
