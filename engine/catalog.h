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
  Strings qualified_by;  // further checks whose findings keep `works` from being said unreservedly
};

// All that the suites' YAML files hold.
struct Catalog : Rulebook {
  Strings areas;  // in the order in which they run
  std::vector<Check> checks;

  std::vector<Sentence> sentences;

  // Null if there is none.
  const Check* check(const std::string& id) const;
  // The codes that its judge may report, without those that can befall any probe.
  Strings codes_of(const Check& check) const;
  std::vector<const Check*> checks_reporting(const std::string& code) const;
};

// With `only_area`, the checks of the other areas are not read. Throws InputError.
Catalog load_catalog(const Database& database, const std::string& only_area = "");

}  // namespace pmucheck
