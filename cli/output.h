#pragma once

#include "cli/options.h"
#include "core/weigh.h"
#include "engine/known_issues.h"
#include "reports/comparison.h"
#include "reports/matrix.h"

namespace pmucheck {

// To standard output. Throws InputError.
void print(std::string_view text);
// To standard error, escaped.
void complain(std::string_view message);

// Where a command's results go.
class Output {
 public:
  // Throws InputError for an output that cannot be written, before any work is done.
  explicit Output(const Options& options);

  // Names the check that is about to start, so that a board that hangs shows where. A log gets one
  // line for each stage, unless -v is given.
  void progress(const std::string& stage, const std::string& step);
  // Writes the files, marked incomplete, in case the run never ends.
  void checkpoint(Run run) const;
  // Writes everything, and returns the exit code.
  int finish(Run run);
  int finish(const Comparison& comparison);
  int finish(const Matrix& matrix);
  const std::vector<KnownIssue>& known_issues() const { return known_issues_; }

  const Gate& gate() const { return gate_; }

 private:
  void clear_progress();
  void amend(Run& run) const;
  template <class Overview>
  void write_overview(const Overview& overview) const;
  void write_files(const Run& run, bool final) const;
  std::string formatted(const Run& run) const;
  TextStyle style() const;

  OutputOptions options_;
  Selection selection_;
  std::string label_;
  std::string date_;
  std::vector<KnownIssue> known_issues_;
  Gate gate_;
  std::string stage_;
  bool line_is_open_ = false;
};

}  // namespace pmucheck
