#include "core/file.h"
#include "pmu-db/loader/database.h"

namespace pmucheck {
namespace {

Emulation read_emulation(const Yaml& entry) {
  if (!entry) return {};
  entry.only("machine cpu console dtb cpus megabytes icount");
  return {entry.required("machine").text(),
          entry["cpu"].text(),
          entry.required("console").text(),
          entry["dtb"].text(),
          std::max(1, static_cast<int>(entry["cpus"].integer(1, 64))),
          static_cast<int>(entry["megabytes"].integer()),
          entry["icount"].flag()};
}

Board read_board(const Yaml& file, const std::string& name, const Database& database) {
  Board board;
  board.name = file["name"] ? file["name"].text() : name;
  board.description = file["description"].text();
  board.arch = database.architecture(
      file.required("arch").one_of(database.architecture_names(), "architecture"));
  board.compatibles = file["compatible"].texts();
  for (const std::string& compatible : board.compatibles) {
    // In [a,b] YAML takes the comma for the list's own.
    if (!contains(compatible, ','))
      throw file["compatible"].error(format_text(
          "'{}' is no 'vendor,board'; inside [ ] a compatible needs quotes", compatible));
  }
  Strings cores;
  for (const Core& core : database.cores()) cores.push_back(core.id);
  for (const Yaml& entry : file["cpus"].entries()) {
    if (!contains(cores, entry.key()))
      throw entry.error(
          format_text("unknown core '{}'{}", entry.key(), suggestion(entry.key(), cores)));
    board.cpus[entry.key()] = entry.text() == "any" ? 0 : static_cast<int>(entry.integer(1, 8192));
  }
  for (const Yaml& item : file.required("promises").items())
    board.promises.push_back(item.one_of(capabilities(), "capability"));
  for (const Yaml& entry : file["skip"].entries()) {
    if (entry.text().empty())
      throw entry.error(format_text("the skip of '{}' needs a reason", entry.key()));
    board.skips[entry.key()] = entry.text();
  }
  board.emulator = file["emulator"].flag();
  board.qemu = read_emulation(file["qemu"]);
  return board;
}

constexpr std::string_view kBoardKeys =
    "name description arch compatible cpus promises skip emulator qemu";

}  // namespace

const Strings& capabilities() {
  static const Strings kAll = {"counting", "sampling", "breakpoints", "tracepoints", "symbols"};
  return kAll;
}

Strings Database::board_names() const {
  Strings names;
  for (const std::string& path : files_.paths_under("boards"))
    names.push_back(name_within_folder(path));
  return names;
}

Board Database::board(const std::string& name) const {
  const std::string path = "boards/" + name + ".yaml";
  if (files_.has(path)) return read_board(files_.load(path, kBoardKeys), name, *this);
  const std::string hint = suggestion(name, board_names());
  throw InputError(format_text("unknown board '{}'{}", name,
                               hint.empty() ? "; see 'pmucheck list boards'" : hint));
}

Board Database::parse_board(const std::string& file, const std::string& text) const {
  return read_board(Yaml::document(file, text, kBoardKeys), fs::path(file).stem(), *this);
}

}  // namespace pmucheck
