#include "cli/patch_writer.h"

#include "dts-checks/patch.h"

namespace pmucheck {
namespace {

Strings passing_checks(const std::vector<Result>& results) {
  Strings ids;
  for (const Result& result : results) {
    if (result.status == Status::pass) ids.push_back(result.id);
  }
  return ids;
}

std::vector<Finding> findings_of(const std::vector<Result>& results, Severity severity) {
  std::vector<Finding> found;
  for (const Result& result : results) {
    for (const Finding& finding : result.findings) {
      if (finding.severity == severity && !finding.inherent) found.push_back(finding);
    }
  }
  return found;
}

Edits edits_for_code(const std::vector<Finding>& findings, const std::string& code) {
  Edits edits;
  for (const Finding& finding : findings) {
    if (finding.code == code && finding.fix.proviso.empty() && !finding.location.in_overlay)
      edits.insert(edits.end(), finding.fix.edits.begin(), finding.fix.edits.end());
  }
  return edits;
}

std::string label_of(const Finding& finding) { return finding.code + " on " + finding.subject(); }

}  // namespace

void PatchWriter::add(const dt::Input& input, const std::string& path,
                      const std::vector<Result>& results) {
  // A tree with errors gets no more change than they take.
  Severity worst = Severity::note;
  for (const Severity severity : {Severity::warning, Severity::error}) {
    if (!findings_of(results, severity).empty()) worst = severity;
  }
  if (input.source && input.source->is_plain_file())
    boards_.push_back({path, input.source->files(), passing_checks(results), worst});
  else if (worst != Severity::note)
    add_once(refusals_,
             std::string("No patch for a tree that is not given as a plain source file."));
}

std::vector<Result> PatchWriter::judge(const dt::Source& source) const {
  return checker_.judge(source.path(), source.compile(), &source).results;
}

void PatchWriter::require_one_root(const dt::Source& source, const dt::ChangedFiles& files) {
  for (const std::string& folder :
       root_.empty() || changes_.empty()
           ? Strings{source.kernel_tree(), ".", fs::path(files.begin()->first).parent_path()}
           : Strings{root_}) {
    root_ = folder.empty() ? "" : real_path(folder);
    if (!root_.empty() && std::all_of(files.begin(), files.end(), [&](const auto& file) {
          return file.first.starts_with(root_ + "/");
        }))
      return;
  }
  throw dt::NoSafeEdit("its file lies outside " + root_ + ", which the rest of the patch is for");
}

void PatchWriter::try_fix(Board& board, const dt::Source& source, const Finding& finding,
                          const Edits& edits) {
  if (finding.location.in_overlay) throw dt::NoSafeEdit("an overlay causes it");
  if (finding.fix.edits.empty()) throw dt::NoSafeEdit("pmucheck does not know the right value");
  if (!finding.fix.proviso.empty()) throw dt::NoSafeEdit("the fix is right " + finding.fix.proviso);
  dt::ChangedFiles trial = changes_;
  dt::edit_source(source, edits, trial);
  Strings touched;
  for (const auto& [file, text] : trial) {
    if (!changes_.contains(file) || changes_.at(file) != text) touched.push_back(file);
  }
  if (touched.empty()) throw dt::NoSafeEdit("the value is set somewhere else");
  require_one_root(source, trial);
  std::map<Board*, Strings> passing;
  for (Board& other : boards_) {
    if (!overlap(other.files, touched)) continue;
    const std::vector<Result> results =
        judge(dt::Source(other.path, checker_.sources()).with(trial));
    for (const Result& result : results) {
      if (result.status == Status::fail && contains(other.passing, result.id))
        throw dt::NoSafeEdit(
            format_text("with the change, {} would fail {}", other.path, result.id));
    }
    for (const Finding& left : findings_of(results, finding.severity)) {
      if (&other == &board && label_of(left) == label_of(finding))
        throw dt::NoSafeEdit("the changed copy still has the fault");
    }
    passing[&other] = passing_checks(results);
  }
  if (!passing.contains(&board))
    throw dt::NoSafeEdit("pmucheck cannot tell how its file is included");
  for (auto& [other, ids] : passing) other->passing = std::move(ids);
  changes_ = std::move(trial);
  for (const std::string& file : touched)
    add_once(fixed_, finding.code + " in " + dt::as_shown(file));
}

std::string PatchWriter::refusal_of(Board& board, const dt::Source& source, const Finding& finding,
                                    const Edits& edits) try {
  try_fix(board, source, finding, edits);
  return "";
} catch (const dt::NoSafeEdit& error) {
  return error.what();
} catch (const InputError& error) {
  return error.what();
}

// One fault may have blocked the check that finds the next.
void PatchWriter::fix_findings(Board& board) {
  const dt::Source original(board.path, checker_.sources());
  Strings tried;
  bool changed = true;
  while (changed) {
    changed = false;
    const dt::Source source = changes_.empty() ? original : original.with(changes_);
    const std::vector<Finding> findings = findings_of(judge(source), board.severity_to_fix);
    for (const Finding& finding : findings) {
      if (contains(tried, label_of(finding))) continue;
      tried.push_back(label_of(finding));
      const std::string refusal = refusal_of(board, source, finding, finding.fix.edits);
      // Two nodes that have changed places can only be fixed together.
      const Edits together = edits_for_code(findings, finding.code);
      changed = refusal.empty() || (together.size() > finding.fix.edits.size() &&
                                    refusal_of(board, source, finding, together).empty());
      if (changed) break;
      add_once(refusals_, format_text("No patch for {}: {}. Follow its fix by hand.",
                                      label_of(finding), refusal));
    }
  }
}

Strings PatchWriter::finish() {
  for (Board& board : boards_) {
    if (board.severity_to_fix != Severity::note) fix_findings(board);
  }
  write_output(output_, dt::unified_diff(changes_, root_));
  Strings notes = refusals_;
  notes.insert(notes.begin(), changes_.empty()
                                  ? output_ + " is empty: pmucheck has no change to offer."
                                  : format_text("{} fixes {}. A patched copy was compiled and "
                                                "judged. Apply it with patch -p1 in {}.",
                                                output_, join_some(fixed_, 8), root_));
  return notes;
}

}  // namespace pmucheck
