#include "dts-checks/kernel.h"

#include "core/file.h"
#include "pmu-db/loader/known_issue_lists.h"

namespace pmucheck::dt {

bool Kernel::has(const Driver& driver) const {
  if (driver.armv8 && bits == 32 && !armv8_on_32_bit) return false;
  if (!compatibles.empty()) return contains(compatibles, driver.compatible);
  if (release.empty()) return running || driver.until.empty();
  const auto version = kernel_version(release);
  return version >= kernel_version(driver.since) &&
         (driver.until.empty() || version < kernel_version(driver.until));
}

Kernel kernel_of_release(const Database& database, const std::string& release) {
  Kernel kernel;
  if (!release.empty()) static_cast<DriverGeneration&>(kernel) = database.generation(release);
  kernel.release = release;
  return kernel;
}

std::string release_of_source(const std::string& folder) {
  std::map<std::string, std::string> values;
  for (const std::string& line : lines(head_of(folder + "/Makefile", 1024))) {
    if (const Strings sides = split(line, '='); sides.size() == 2)
      values[std::string(trim(sides[0]))] = trim(sides[1]);
  }
  Strings numbers;
  for (const char* name : {"VERSION", "PATCHLEVEL", "SUBLEVEL"}) {
    if (parse_integer(values[name])) numbers.push_back(values[name]);
  }
  return numbers.size() < 2 ? "" : join(numbers, ".");
}

// Vendors backport, so what the source shows outranks its version.
Kernel kernel_of_source(const Database& database, const std::string& folder) {
  Kernel kernel = kernel_of_release(database, release_of_source(folder));
  for (const std::string& file : database.driver_sources()) {
    std::string text;
    if (read_file(format_text("{}/{}", folder, file), kMegabyte, text) != 0) continue;
    if (file.starts_with("drivers/") && mentions(text, "\"arm,armv8-pmuv3\""))
      kernel.armv8_on_32_bit = true;
    for (const Driver& driver : database.drivers()) {
      if (mentions(text, '"' + driver.compatible + '"'))
        add_once(kernel.compatibles, driver.compatible);
    }
  }
  return kernel;
}

std::string kernel_source_above(const std::string& path) {
  for (auto folder = fs::absolute(path).lexically_normal().parent_path();
       folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_directory(std::string(folder / "include/dt-bindings"))) return folder;
  }
  return "";
}

const Architecture* architecture_of_path(const Database& database, const std::string& path) {
  const std::string whole = fs::absolute(path).lexically_normal();
  for (const Architecture& arch : database.architectures()) {
    for (const char* below : {"boot/dts", "configs"}) {
      if (mentions(whole, format_text("/arch/{}/{}/", arch.linux_folder, below))) return &arch;
    }
  }
  return nullptr;
}

}  // namespace pmucheck::dt
