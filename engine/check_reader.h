#pragma once

#include "core/check.h"
#include "pmu-db/loader/database.h"

namespace pmucheck {

std::string checks_path(const std::string& area);
Yaml load_checks_file(const DataFiles& files, const std::string& area);

// Reads the entries under `checks:` in one area's file, and compares each with its method's fields.
// Throws InputError.
class CheckReader {
 public:
  CheckReader(const Database& database, std::string area, const Yaml& file, Strings flags);
  Check read(const Yaml& entry) const;

 private:
  std::vector<KconfigNeed> read_kconfig(const Yaml& entry) const;
  void add_needs_of_format_1(Check& check) const;

  const Database& database_;
  std::string area_;
  Strings flags_;
  bool is_format_1_;
};

}  // namespace pmucheck
