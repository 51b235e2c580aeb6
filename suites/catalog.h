#pragma once

#include "core/check.h"
#include "pmu-db/data_files.h"

namespace pmucheck {

// One sentence of the verdict in plain words, chosen by how some checks ended.
struct Sentence {
  std::string subject;
  Strings checks;
  std::string works;
  std::string broken;
};

// All that the suites' checks.yaml files hold.
struct Catalog {
  std::vector<Check> checks;
  AdviceTable advice;
  std::vector<Sentence> sentences;
};

// In the order in which they run.
const Strings& areas();
// With `only_area`, the checks of the other areas are not read. Throws InputError.
Catalog load_catalog(const DataFiles& files, const std::string& only_area = "");

}  // namespace pmucheck
