#include "pmu-db/loader/options.h"

namespace pmucheck {

std::vector<KconfigNeed> read_kconfig_needs(const Yaml& options, const std::string& arch) {
  std::vector<KconfigNeed> needs;
  for (const std::string& option : options.texts()) {
    if (option.starts_with("CONFIG_")) throw options.error("name an option without CONFIG_");
    const Strings parts = words(option);
    const auto version = [&](const char* word) {
      return parts.size() == 3 && parts[1] == word ? parts[2] : "";
    };
    if (parts.size() != 1 && version("since").empty() && version("before").empty())
      throw options.error(format_text(
          "'{}' is not 'OPTION', 'OPTION since VERSION' or 'OPTION before VERSION'", option));
    needs.push_back({parts[0], arch, version("since"), version("before")});
  }
  return needs;
}

std::map<std::string, KconfigOption> read_kconfig_options(const DataFiles& files) {
  const Yaml file = files.load("linux/options.yaml", "options");
  std::map<std::string, KconfigOption> options;
  for (const Yaml& entry : file["options"].entries()) {
    entry.only("needs derived was renamed-in");
    options[entry.key()] = {read_kconfig_needs(entry["needs"]), entry["derived"].flag(),
                            entry["was"].text(),
                            entry["was"] ? entry.required("renamed-in").text() : ""};
    if (entry["was"]) options[entry["was"].text()].needs = options[entry.key()].needs;
  }
  return options;
}

}  // namespace pmucheck
