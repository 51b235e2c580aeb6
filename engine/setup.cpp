#include "engine/setup.h"

#include "core/result.h"
#include "engine/plan.h"

namespace pmucheck {
namespace {

DataFiles data_files_of(const Request& request) {
  DataFiles files;
  for (const std::string& path : request.data_file.names())
    files.add(path, {request.data_dir.text() + "/" + path, request.data_file[path]()});
  return files;
}

std::optional<Board> board_of(const Request& request, const Database& database) {
  if (!request.board.has()) return std::nullopt;
  return request.board_file.has() ? database.parse_board(request.board(), request.board_file())
                                  : database.board(request.board());
}

// --scenarios turns on the checks that use them, and gives those more to do.
void add_scenarios(const Request& request, std::vector<Check>& checks) {
  if (!request.scenarios.has()) return;
  for (Check& check : checks) {
    if (!contains(check.uses, "scenarios")) continue;
    check.flag.clear();
    check.seconds += static_cast<double>(request.scenarios());
    check.params.set("scenarios", request.scenarios.text());
    check.params.set("seed", request.seed.text());
  }
}

}  // namespace

Setup::Setup(Request asked, const std::string& only_area)
    : request(std::move(asked)),
      database(data_files_of(request)),
      catalog(load_catalog(database, only_area)),
      selection(request.selection()),
      board(board_of(request, database)) {
  add_scenarios(request, catalog.checks);
  for (std::string& pattern : selection.only) pattern = with_code_resolved(pattern);
  if (!board || !only_area.empty()) return;
  for (const auto& [pattern, reason] : board->skips) {
    if (const std::string problem = pattern_problem(pattern); !problem.empty())
      throw InputError(request.board(), "the skip " + problem);
  }
}

std::string Setup::with_code_resolved(const std::string& pattern) const {
  if (!catalog.advice.contains(pattern) || catalog.check(pattern)) return pattern;
  Strings ids;
  for (const Check* check : catalog.checks_reporting(pattern)) ids.push_back(check->id);
  if (ids.empty())
    throw InputError(
        format_text("--only '{}' is a finding that belongs to no particular check", pattern));
  return join(ids, {&kOrPattern, 1});
}

std::string Setup::pattern_problem(const std::string& pattern) const {
  // These come from with_code_resolved(), and are ids of checks.
  if (contains(pattern, kOrPattern)) return "";
  const size_t cpu = pattern.rfind(".cpu");
  const std::string on_first_cpu =
      cpu == std::string::npos ? pattern : pattern.substr(0, cpu) + ".cpu0";
  const size_t dash = pattern.rfind('-');
  const bool has_rank = dash != std::string::npos && parse_integer(pattern.substr(dash + 1));
  const std::string first_of_its_kind = has_rank ? pattern.substr(0, dash) : pattern;
  Strings ids;
  for (const Check& check : catalog.checks) {
    ids.push_back(check.id);
    if (selects(pattern, check.id)) return "";
    if (check.scope == Subject::Kind::cpu && selects(on_first_cpu, check.id + ".cpu0")) return "";
    if (check.scope == Subject::Kind::pmu && pattern.starts_with(check.id + ".")) return "";
    if (check.scope != Subject::Kind::cluster) continue;
    if (selects(first_of_its_kind, check.id + ".unknown")) return "";
    for (const Core& core : database.cores()) {
      if (selects(pattern, check.id + "." + core.id) ||
          first_of_its_kind == check.id + "." + core.id)
        return "";
    }
  }
  return format_text("'{}' matches no check{}", pattern, suggestion(pattern, ids));
}

void Setup::require_known_patterns(const Subjects& subjects) const {
  if (selection.only.empty() && selection.skip.empty() && selection.require.empty()) return;
  Strings ids;
  for (const Check& check : catalog.checks) add_once(ids, area_of(check.id));
  for (const Check& check : catalog.checks) ids.push_back(check.id);
  const std::vector<Step> steps = plan(catalog.checks, subjects, {});
  const auto require_known = [&](const char* option, const Strings& patterns, bool any_cpu) {
    for (const std::string& pattern : patterns) {
      if (std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
            return selects(pattern, step.id) ||
                   (any_cpu && pattern.starts_with(step.check->id + "."));
          }))
        continue;
      const std::string hint = suggestion(pattern, ids);
      throw InputError(format_text("{} '{}' matches no check{}", option, pattern,
                                   hint.empty() ? "; see 'pmucheck list checks'" : hint));
    }
  };
  require_known("--only", selection.only, false);
  require_known("--require", selection.require, false);
  for (const std::string& pattern : selection.require) {
    if (std::all_of(steps.begin(), steps.end(), [&](const Step& step) {
          return !selects(pattern, step.id) || selects_any(selection.skip, step.id);
        }))
      throw InputError(
          format_text("--require '{}' names only checks that --skip leaves out", pattern));
  }
  // One command line may serve boards with fewer CPUs.
  require_known("--skip", selection.skip, true);
}

}  // namespace pmucheck
