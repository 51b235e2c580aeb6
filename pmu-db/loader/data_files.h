#pragma once

#include <map>

#include "pmu-db/loader/yaml.h"

namespace pmucheck {

// The embedded YAML, with what --data-dir adds or replaces. Paths are as "boards/arndale.yaml"
// and "suites/irq/checks.yaml".
class DataFiles {
 public:
  struct File {
    std::string origin;  // for messages
    std::string text;
  };

  DataFiles();
  void add_directory(const std::string& directory);
  void add(const std::string& path, File file);

  bool has(const std::string& path) const { return files_.contains(path); }
  const std::string& text(const std::string& path) const { return files_.at(path).text; }
  Yaml load(const std::string& path, std::string_view keys, int latest_format = 1) const;
  Strings paths_under(const std::string& folder) const;
  const Strings& added() const { return added_; }
  std::string digest() const;

 private:
  std::map<std::string, File> files_;
  Strings added_;
};

// "arndale" for "boards/arndale.yaml".
std::string name_within_folder(const std::string& path);

}  // namespace pmucheck
