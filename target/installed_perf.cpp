#include "target/installed_perf.h"

#include <sys/utsname.h>

#include <cstdlib>
#include <cstring>

#include "target/command.h"

namespace pmucheck {
namespace {

// Each NAME in that folder that fits the pattern, as FOLDER/NAME and then `rest`.
void add_programs(const std::string& folder, const char* pattern, const char* rest,
                  Strings& programs) {
  for (const std::string& name : list_directory(folder)) {
    const std::string path = format_text("{}/{}{}", folder, name, rest);
    if (glob_matches(pattern, name) && !find_program(path).empty()) programs.push_back(path);
  }
}

}  // namespace

std::string find_installed_perf(const std::string& name) {
  std::string found = find_program(name);
  const std::string head = head_of(found, 4096);
  if (!head.starts_with("#!") || (!mentions(head, "uname -r") && found != "/usr/bin/perf"))
    return found;
  Strings installed;
  add_programs("/usr/lib/linux-tools", "*", "/perf", installed);
  const char* path = std::getenv("PATH");
  for (const std::string& folder : split(path ? path : "", ':'))
    add_programs(folder, "perf_[0-9]*", "", installed);
  if (installed.empty()) return found;
  utsname names{};
  uname(&names);
  const std::string release = names.release;
  const std::string series = release.substr(0, release.find('.', release.find('.') + 1));
  for (const std::string& perf : installed) {
    if (perf.ends_with("/" + release + "/perf") || perf.ends_with("/perf_" + series)) return perf;
  }
  return *std::max_element(installed.begin(), installed.end(),
                           [](const std::string& one, const std::string& other) {
                             return strverscmp(one.c_str(), other.c_str()) < 0;
                           });
}

}  // namespace pmucheck
