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

void require_known_skips(const Board& board, const std::string& file, const Catalog& catalog) {
  Strings ids;
  for (const Check& check : catalog.checks) ids.push_back(check.id);
  for (const auto& skip : board.skips) {
    const std::string& pattern = skip.first;
    const auto names_it = [&](const std::string& id) {
      return selects(pattern, id) ||
             selects(pattern, id + pattern.substr(std::min(pattern.rfind('.'), pattern.size())));
    };
    if (std::none_of(ids.begin(), ids.end(), names_it))
      throw InputError(
          file, fmt::format("the skip '{}' matches no check{}", pattern, suggestion(pattern, ids)));
  }
}

}  // namespace

void Request::amend(const Options& options) {
  for (const auto& [name, part] : kSelectionParts) {
    if (!(options.selection.*part).empty()) facts_.set(name, join(options.selection.*part, "\n"));
  }
  if (!options.board.empty()) {
    facts_.set("board", options.board);
    facts_.erase("board-file");
    const bool is_file = contains(options.board, '/') || contains(options.board, '.') ||
                         (!DataFiles().has("boards/" + options.board + ".yaml") &&
                          file_exists(options.board) && !is_directory(options.board));
    if (is_file) facts_.set("board-file", read_text_input(options.board, kYamlLimit));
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
  if (board && only_area.empty())
    require_known_skips(*board, request.facts().text("board"), catalog);
}

Setup::Setup(const Options& options, const std::string& only_area)
    : Setup(request_from(options), only_area) {}

}  // namespace pmucheck
