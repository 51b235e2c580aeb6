#include "runners/request.h"

#include "core/file.h"
#include "formats/gzip.h"

namespace pmucheck {
namespace {

constexpr std::pair<const char*, Strings Selection::*> kSelectionParts[] = {
    {"only", &Selection::only},
    {"skip", &Selection::skip},
    {"require", &Selection::require},
    {"flags", &Selection::flags}};

std::string read_kconfig(const std::string& path) {
  constexpr size_t kLimit = 16 * kMegabyte;
  std::string bytes = read_input(path, kLimit);
  // A pipe cannot be read again.
  if (!is_gzip(bytes) && !is_stream(path)) bytes = read_text_input(path, kLimit);
  try {
    parse_kconfig(bytes);
  } catch (const FormatError& error) {
    throw InputError(path, error.what());
  }
  return bytes;
}

Request request_from(const Options& options) {
  Request request;
  request.amend(options);
  return request;
}

}  // namespace

bool names_board_file(const std::string& board) {
  return contains(board, '/') || contains(board, '.') ||
         (file_exists(board) && !is_directory(board) &&
          !DataFiles().has("boards/" + board + ".yaml"));
}

void Request::amend(const Options& options) {
  Selection asked = options.selection;
  // What a snapshot's run skipped has no evidence, so it stays skipped.
  for (const std::string& pattern : selection().skip) add_once(asked.skip, pattern);
  for (const auto& [name, part] : kSelectionParts) {
    if (!(asked.*part).empty()) facts_.set(name, join(asked.*part, "\n"));
  }
  if (!options.board.empty()) {
    facts_.set("board", options.board);
    facts_.erase("board-file");
    if (names_board_file(options.board))
      facts_.set("board-file", read_text_input(options.board, kYamlLimit));
  }
  if (!options.data_dir.empty()) {
    DataFiles files;
    files.add_directory(options.data_dir);
    for (const std::string& path : files.added()) facts_.set("data/" + path, files.text(path));
    facts_.set("data-dir", options.data_dir);
  }
  if (!options.kconfig.empty()) facts_.set("kconfig", read_kconfig(options.kconfig));
  if (!options.perf.empty()) facts_.set("perf", options.perf);
}

Selection Request::selection() const {
  Selection selection;
  for (const auto& [name, part] : kSelectionParts) selection.*part = lines(facts_.fact(name).bytes);
  return selection;
}

DataFiles Request::data_files() const {
  DataFiles files;
  for (const std::string& path : facts_.names_under("data/"))
    files.add(path, {facts_.fact("data-dir").bytes + "/" + path, facts_.text("data/" + path)});
  return files;
}

std::optional<Board> Request::board(const Database& database) const {
  if (!facts_.has("board")) return std::nullopt;
  return facts_.has("board-file")
             ? database.parse_board(facts_.text("board"), facts_.text("board-file"))
             : database.board(facts_.text("board"));
}

Setup::Setup(Request asked, const std::string& only_area)
    : request(std::move(asked)),
      database(request.data_files()),
      catalog(load_catalog(database.files(), only_area)),
      selection(request.selection()),
      board(request.board(database)) {
  if (!board || !only_area.empty()) return;
  for (const auto& [pattern, reason] : board->skips) {
    if (const std::string problem = pattern_problem(pattern); !problem.empty())
      throw InputError(request.facts().text("board"), "the skip " + problem);
  }
}

std::string Setup::pattern_problem(const std::string& pattern) const {
  const size_t cpu = pattern.rfind(".cpu");
  const std::string on_first_cpu =
      cpu == std::string::npos ? pattern : pattern.substr(0, cpu) + ".cpu0";
  Strings ids;
  for (const Check& check : catalog.checks) {
    ids.push_back(check.id);
    if (selects(pattern, check.id)) return "";
    if (check.scope == Scope::cpu && selects(on_first_cpu, check.id + ".cpu0")) return "";
    if (check.scope != Scope::cluster) continue;
    if (selects(pattern, check.id + ".unknown")) return "";
    for (const Core& core : database.cores()) {
      if (selects(pattern, check.id + "." + core.id)) return "";
    }
  }
  return fmt::format("'{}' matches no check{}", pattern, suggestion(pattern, ids));
}

Setup::Setup(const Options& options, const std::string& only_area)
    : Setup(request_from(options), only_area) {}

}  // namespace pmucheck
