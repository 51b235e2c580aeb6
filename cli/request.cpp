#include "cli/request.h"

#include "cli/output.h"
#include "core/file.h"
#include "formats/gzip.h"
#include "formats/kconfig.h"
#include "formats/perf_tables.h"

namespace pmucheck {

std::string read_kconfig(const std::string& path) {
  std::string bytes = read_input(path, kKconfigLimit);
  if (!is_gzip(bytes)) bytes = as_text_input(path, bytes);
  try {
    parse_kconfig(bytes);
  } catch (const FormatError& error) {
    throw InputError(path, error.what());
  }
  return bytes;
}

bool names_board_file(const std::string& board) {
  return contains(board, '/') || contains(board, '.') ||
         (file_exists(board) && !is_directory(board) &&
          !DataFiles().has("boards/" + board + ".yaml"));
}

Request request_from(const Options& options, Request request) {
  const auto replace = [](Field<std::string>& field, const Strings& given) {
    if (!given.empty()) field = join(given, "\n");
  };
  Strings skips = options.selection.skip;
  // What a snapshot's run skipped has no evidence, so it stays skipped.
  for (const std::string& pattern : request.selection().skip) add_once(skips, pattern);
  replace(request.skip, skips);
  replace(request.only, options.selection.only);
  replace(request.require, options.selection.require);
  Strings flags = request.selection().flags;
  for (const std::string& flag : options.selection.flags) add_once(flags, flag);
  if (!options.event_tables.empty()) add_once(flags, std::string("event-table"));
  replace(request.flags, flags);
  size_t rank = 0;
  for (const std::string& directory : options.event_tables) {
    for (const PerfTable& table : read_perf_tables(directory))
      request.perf_table[format_text("{:04}", rank++)] = encode_perf_table(table);
  }
  if (!options.board.empty()) {
    request.board = options.board;
    if (names_board_file(options.board))
      request.board_file = read_text_input(options.board, kYamlLimit);
    else if (request.board_file.has())
      request.board_file = Fact{};
  }
  if (!options.data_dir.empty()) {
    DataFiles files;
    files.add_directory(options.data_dir);
    for (const std::string& path : files.added()) request.data_file[path] = files.text(path);
    request.data_dir = options.data_dir;
  }
  if (!options.kconfig.empty()) {
    // What is missing from a whole configuration is off, and some probes are safe only then.
    if (std::string bytes = read_kconfig(options.kconfig);
        parse_kconfig(bytes).contains("HAVE_PERF_EVENTS"))
      request.kconfig = std::move(bytes);
    else
      complain(options.kconfig +
               ": warning: not used, since a defconfig or a fragment leaves out what is default; "
               "give the .config");
  }
  if (!options.perf.empty()) request.perf = options.perf;
  if (options.scenarios > 0) {
    request.scenarios = options.scenarios;
    request.seed = options.seed;
  }
  if (!options.date.empty()) request.date = options.date;
  if (!options.label.empty()) request.label = options.label;
  return request;
}

}  // namespace pmucheck
