#include "cli/output.h"
#include "cli/overwrite_guard.h"
#include "cli/patch_writer.h"
#include "core/version.h"
#include "dts-checks/source_map.h"

namespace pmucheck {
namespace {

// An old dtc cannot annotate, and the findings stand without their lines.
void locate_findings(const dt::Source& source, std::vector<Result>& results) try {
  std::optional<dt::SourceMap> map;
  for (Result& result : results) {
    for (Finding& finding : result.findings) {
      if (!finding.location.node.empty())
        (map ? *map : map.emplace(source)).locate(finding.location);
    }
  }
} catch (const InputError& error) {
  complain(format_text("warning: no source lines: {}", error.what()));
}

// Checks tree after tree, and collects the results into one run.
class TreeRun {
 public:
  explicit TreeRun(const Options& options)
      : options_(options), checker_(options), untested_(checker_.setup().selection.only) {
    if (!options.patch.empty()) patch_.emplace(checker_, options.patch);
    run_.command = "dt";
    run_.version = version();
    run_.data_digest = checker_.setup().database.files().digest();
  }

  void check(const dt::TreeFile& file) {
    dt::Input input;
    try {
      input = dt::read_trees(file, checker_.sources());
    } catch (const InputError& error) {
      return refuse(file.path, error);
    }
    if (input.source) refuse_outputs_within(*input.source);
    if (input.is_overlay_source) run_.overlays_passed_over.push_back(file.path);
    for (dt::PackedTree& tree : input.trees) {
      const std::string name = tree.place.empty() ? file.path : file.path + "#" + tree.place;
      try {
        check_tree(file, input, name, std::move(tree.blob));
      } catch (const dt::TreeError& error) {
        refuse(name, InputError(name, error.what()));
      }
    }
  }

  Run finish() {
    if (run_.inputs == 0 && !run_.overlays_passed_over.empty())
      refuse(run_.overlays_passed_over[0],
             InputError(run_.overlays_passed_over[0],
                        "an overlay; name its base, and give it with --overlay"));
    if (run_.inputs == 0)
      refuse(options_.arguments[0],
             InputError(options_.arguments[0], "the folder holds no .dtb or .dts"));
    if (run_.inputs > 1) run_.target = {};
    if (run_.inputs > 1) run_.target.kernel = join(kernels_.size() == 1 ? kernels_ : Strings{});
    const auto& board = checker_.setup().board;
    if (run_.target.board.empty() && board) run_.target.board = board->name;
    run_.asked_for_ran = untested_.empty();
    if (patch_) run_.notices = patch_->finish();
    return std::move(run_);
  }

 private:
  void refuse_outputs_within(const dt::Source& source) const {
    for (const std::string& output : output_paths(options_)) {
      if (file_exists(output) && contains(source.files(), real_path(output)))
        throw InputError(output, "named as an output, but a part of " + source.path());
    }
  }

  void check_tree(const dt::TreeFile& file, const dt::Input& input, const std::string& name,
                  std::string blob) {
    TreeChecker::Judged judged =
        checker_.judge(file.path, std::move(blob), input.source ? &*input.source : nullptr);
    if (judged.is_overlay) {
      if (!file.in_folder && input.trees.size() == 1)
        throw dt::TreeError("an overlay; name its base, and give it with --overlay");
      return run_.overlays_passed_over.push_back(name);
    }
    if (input.source) locate_findings(*input.source, judged.results);
    if (patch_) patch_->add(input, file.path, judged.results);
    add_once(kernels_, judged.target.kernel);
    run_.target = std::move(judged.target);
    keep(name, std::move(judged.results));
  }

  void refuse(const std::string& name, const InputError& error) {
    complain(error.what());
    run_.unreadable_inputs.push_back(name);
    keep(name, {checker_.unreadable(error.what())});
  }

  // The summary of many trees shows only findings and gaps, so that is all that it keeps.
  void keep(const std::string& name, std::vector<Result> results) {
    const OutputOptions& wanted = options_.output;
    const bool keeps_all = ++run_.inputs == 1 || wanted.format != "text" || wanted.verbose ||
                           wanted.writes_files() || !wanted.known_issues.empty();
    remove_patterns_that_ran(untested_, results);
    bool has_skip = false;
    for (Result& result : results) {
      const bool first_pass = result.status == Status::pass && !std::exchange(has_pass_, true);
      const bool first_skip =
          result.status == Status::skip && !result.waived() && !std::exchange(has_skip, true);
      if (!keeps_all && !first_pass && !first_skip && result.findings.empty() &&
          !result.is_not_judged())
        continue;
      result.input = name;
      run_.results.push_back(std::move(result));
    }
  }

  const Options& options_;
  TreeChecker checker_;
  std::optional<PatchWriter> patch_;
  Run run_;
  Strings untested_;
  Strings kernels_;
  bool has_pass_ = false;
};

}  // namespace

int dt_command(const Options& options) {
  TreeRun trees(options);
  Output output(options);
  Strings links;
  for (const std::string& argument : options.arguments) {
    for (const dt::TreeFile& file : dt::tree_files_at(argument, links)) trees.check(file);
  }
  Run run = trees.finish();
  if (!links.empty())
    run.notices.push_back("Links to folders were not followed: " + join_some(links, 3));
  // One bad file has been named already, and needs no report beside that.
  if (run.inputs == 1 && !run.unreadable_inputs.empty() && options.output.format == "text" &&
      !options.output.writes_files())
    return kExitUsage;
  return output.finish(std::move(run));
}

}  // namespace pmucheck
