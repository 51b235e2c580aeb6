#include "pmu-db/data_files.h"

#include "core/file.h"

namespace pmucheck {

DataFiles::DataFiles() {
  for (const EmbeddedFile& file : embedded_files())
    files_[std::string(file.path)] = {std::string(file.path), std::string(file.text)};
}

void DataFiles::add_directory(const std::string& directory) {
  if (!is_directory(directory)) throw InputError(directory, "not a directory");
  const Strings places = {"cores.yaml", "boards/*.yaml", "events/*.yaml", "socs/*.yaml",
                          "suites/*/checks.yaml"};
  for (const std::string& relative : files_below(directory)) {
    if (!relative.ends_with(".yaml") && !relative.ends_with(".yml")) continue;
    const std::string origin = fmt::format("{}/{}", directory, relative);
    const std::string path = relative.starts_with("pmu-db/") ? relative.substr(7) : relative;
    if (!has(path) && std::none_of(places.begin(), places.end(), [&](const std::string& place) {
          return glob_matches(place, path);
        }))
      throw InputError(origin, "pmucheck would never read this; data files are " + join(places));
    add(path, {origin, read_text_input(origin, kYamlLimit)});
  }
  if (added_.empty()) throw InputError(directory, "holds no .yaml file");
}

void DataFiles::add(const std::string& path, File file) {
  files_[path] = std::move(file);
  add_once(added_, path);
}

Yaml DataFiles::load(const std::string& path, std::string_view keys) const {
  const File& file = files_.at(path);
  return Yaml::document(file.origin, file.text, keys);
}

Strings DataFiles::paths_under(const std::string& folder) const {
  Strings paths;
  for (const auto& [path, file] : files_) {
    if (path.starts_with(folder + "/")) paths.push_back(path);
  }
  return paths;
}

// FNV-1a. It only has to tell that something changed.
std::string DataFiles::digest() const {
  uint32_t hash = 0x811c9dc5;
  for (const auto& [path, file] : files_) {
    for (const char byte : file.text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193;
  }
  return fmt::format("{:08x}", hash);
}

}  // namespace pmucheck
