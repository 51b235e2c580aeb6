#pragma once

#include "core/check.h"
#include "pmu-db/loader/database.h"

namespace pmucheck {

// One sentence of the verdict in plain words, chosen by how some checks ended.
struct Sentence {
  std::string subject;
  Strings checks;
  std::string works;
  std::string broken;
};

// All that the suites' YAML files hold.
struct Catalog {
  Strings areas;  // in the order in which they run
  std::vector<Check> checks;
  AdviceTable advice;
  std::vector<Sentence> sentences;

  // Null if there is none.
  const Check* check(const std::string& id) const;
};

// With `only_area`, the checks of the other areas are not read. Throws InputError.
Catalog load_catalog(const Database& database, const std::string& only_area = "");

}  // namespace pmucheck
