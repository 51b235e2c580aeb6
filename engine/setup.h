#pragma once

#include "engine/catalog.h"
#include "engine/request.h"
#include "pmu-db/loader/database.h"

namespace pmucheck {

// A request with its data read. Throws InputError for whatever is wrong with it.
struct Setup {
  explicit Setup(Request asked = Request(), const std::string& only_area = "");
  Setup(Setup&&) = delete;

  // A finding code stands for the checks that can report it. Any other pattern stays as it is.
  std::string with_code_resolved(const std::string& pattern) const;
  // Empty if the pattern can select a check on some machine.
  std::string pattern_problem(const std::string& pattern) const;
  // Throws InputError for a pattern of the selection that selects no check on these subjects.
  void require_known_patterns(const Subjects& subjects) const;

  Request request;
  Database database;
  Catalog catalog;
  Selection selection;
  std::optional<Board> board;
};

}  // namespace pmucheck
