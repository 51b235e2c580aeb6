#pragma once

#include "runners/options.h"
#include "suites/catalog.h"
#include "suites/machine.h"

namespace pmucheck {

// Whether the value of --board is a file, and not a shipped profile's name.
bool names_board_file(const std::string& board);

// All that the user has asked of a run, with the content of the small files that they named. It
// travels to another machine, and is kept in a snapshot.
class Request {
 public:
  Request() = default;
  explicit Request(Evidence facts) : facts_(std::move(facts)) {}

  // What the options give replaces what the request had, but skips add up. Throws InputError.
  void amend(const Options& options);

  Selection selection() const;
  DataFiles data_files() const;
  std::optional<Board> board(const Database& database) const;
  Evidence& facts() { return facts_; }
  const Evidence& facts() const { return facts_; }

 private:
  Evidence facts_;
};

// A request with its data read. Throws InputError for whatever is wrong with it.
struct Setup {
  explicit Setup(Request asked, const std::string& only_area = "");
  explicit Setup(const Options& options, const std::string& only_area = "");
  Setup(Setup&&) = delete;

  // Empty if the pattern can select a check on some machine.
  std::string pattern_problem(const std::string& pattern) const;

  Request request;
  Database database;
  Catalog catalog;
  Selection selection;
  std::optional<Board> board;
};

}  // namespace pmucheck
