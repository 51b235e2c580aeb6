#include "cli/output.h"
#include "core/error.h"
#include "core/file.h"

namespace pmucheck {

int compare_command(const Options& options) {
  Output output(options);
  std::vector<Run> runs;
  for (const std::string& file : options.arguments) {
    runs.push_back(run_from_json(file, read_text_input(file, kJsonLimit)));
    if (runs.back().command == "compare")
      throw InputError(file, "a comparison, where the result of a run was expected");
    apply_known_issues(output.known_issues(), {}, runs.back());
  }
  return output.finish(compare(options.arguments, std::move(runs)));
}

}  // namespace pmucheck
