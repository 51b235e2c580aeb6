#include "pmu-db/loader/data_files.h"

#include "core/file.h"
#include "formats/gzip.h"
#include "pmu-db/loader/embedded_files.h"

namespace pmucheck {

DataFiles::DataFiles() {
  for (const EmbeddedFile& file : embedded_files())
    files_[std::string(file.path)] = {std::string(file.path), std::string(file.text)};
}

void DataFiles::add_directory(const std::string& directory) {
  require_directory(directory);
  const Strings places = {"cores.yaml", "boards/*.yaml", "events/*.yaml", "socs/*.yaml",
                          "suites/*/checks.yaml"};
  for (const std::string& relative : files_below(directory)) {
    const std::string origin = format_text("{}/{}", directory, relative);
    if (is_directory(origin)) require_directory(origin);
    if (!relative.ends_with(".yaml") && !relative.ends_with(".yml")) continue;
    const std::string path = relative.starts_with("pmu-db/") ? relative.substr(7) : relative;
    if (!has(path) && !any_glob_matches(places, path))
      throw InputError(origin, "pmucheck would never read this; data files are " + join(places));
    add(path, {origin, read_text_input(origin, kYamlLimit)});
  }
  if (added_.empty()) throw InputError(directory, "holds no .yaml file");
}

void DataFiles::add(const std::string& path, File file) {
  files_[path] = std::move(file);
  add_once(added_, path);
}

Yaml DataFiles::load(const std::string& path, std::string_view keys, int latest_format) const {
  const File& file = files_.at(path);
  return Yaml::document(file.origin, file.text, keys, latest_format);
}

Strings DataFiles::paths_under(const std::string& folder) const {
  Strings paths;
  for (const auto& [path, file] : files_) {
    if (path.starts_with(folder + "/")) paths.push_back(path);
  }
  return paths;
}

std::string DataFiles::digest() const {
  uint32_t hash = 0;
  for (const auto& [path, file] : files_) hash = checksum(file.text, hash);
  return format_text("{:08x}", hash);
}

std::string name_within_folder(const std::string& path) {
  return fs::path(path.substr(path.find('/') + 1)).replace_extension();
}

}  // namespace pmucheck
