#pragma once

#include "cli/tree_checker.h"

namespace pmucheck {

// Turns the fixes of `pmucheck dt` into one patch, of which every step has been compiled and
// judged.
class PatchWriter {
 public:
  PatchWriter(const TreeChecker& checker, std::string output)
      : checker_(checker), output_(std::move(output)) {}

  // Throws InputError if the output is one of the source's own files.
  void add(const dt::Input& input, const std::string& path, const std::vector<Result>& results);
  // Writes the file, and returns what it fixes and what it does not.
  Strings finish();

 private:
  struct Board {
    std::string path;
    Strings files;
    Strings passing;  // ids of checks, with the changes so far
    Severity severity_to_fix = Severity::note;
  };

  void fix_findings(Board& board);
  void try_fix(Board& board, const dt::Source& source, const Finding& finding, const Edits& edits);
  // Empty if the edits were made.
  std::string refusal_of(Board& board, const dt::Source& source, const Finding& finding,
                         const Edits& edits);
  void require_one_root(const dt::Source& source, const dt::ChangedFiles& files);
  std::vector<Result> judge(const dt::Source& source) const;

  const TreeChecker& checker_;
  std::string output_;
  std::vector<Board> boards_;
  dt::ChangedFiles changes_;
  std::string root_;  // where the patch is to be applied
  Strings fixed_;
  Strings refusals_;
};

}  // namespace pmucheck
