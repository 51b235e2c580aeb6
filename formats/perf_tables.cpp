#include "formats/perf_tables.h"

#include <regex.h>

namespace pmucheck {
namespace {

bool matches_whole(const std::string& pattern, const std::string& text) {
  regex_t compiled;
  if (regcomp(&compiled, ("^(" + pattern + ")$").c_str(), REG_EXTENDED | REG_NOSUB) != 0)
    return false;
  const bool matches = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  return matches;
}

std::string as_line(Strings fields) {
  for (std::string& field : fields) field = replace_all(printable_line(field), "\t", " ");
  return join(fields, "\t") + "\n";
}

}  // namespace

// "uncore_imc" stands for "uncore_imc_0" too, and "imx8_ddr" for "imx8_ddr0".
bool ListedEvent::is_for_pmu(const std::string& pmu) const {
  for (const std::string& start : {unit, "uncore_" + unit}) {
    if (pmu.starts_with(start) &&
        pmu.find_first_not_of("_0123456789", start.size()) == std::string::npos)
      return true;
  }
  return false;
}

bool PerfTable::fits(const Strings& ids) const {
  for (const std::string& pattern : cpu_ids) {
    const bool excludes = pattern.starts_with('!');
    for (const std::string& id : ids) {
      if (matches_whole(pattern.substr(excludes), id)) return !excludes;
    }
  }
  return cpu_ids.empty();
}

std::string encode_perf_table(const PerfTable& table) {
  std::string text = as_line({table.name}) + as_line({join(table.cpu_ids, " ")});
  for (const ListedEvent& event : table.events)
    text += as_line({event.unit, event.name, event.terms, event.is_alias ? "1" : "0", event.file});
  return text;
}

PerfTable decode_perf_table(std::string_view text) {
  PerfTable table;
  table.name = take_line(text);
  table.cpu_ids = words(take_line(text));
  while (!text.empty()) {
    const Strings fields = split(take_line(text), '\t');
    if (fields.size() != 5) throw MissingEvidence("an event table is damaged");
    table.events.push_back({fields[0], fields[1], fields[2], fields[4], fields[3] == "1"});
  }
  return table;
}

}  // namespace pmucheck
