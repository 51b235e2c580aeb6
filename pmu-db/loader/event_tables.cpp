#include "pmu-db/loader/database.h"

namespace pmucheck {
namespace {

Event read_event(const Yaml& entry) {
  entry.only("code name counts errata generic other-codes sysfs absent optional");
  Event event;
  event.code = static_cast<uint64_t>(entry.required("code").integer(0, INT64_MAX));
  event.name = entry.required("name").text();
  event.counts = entry.required("counts").text();
  event.errata = entry["errata"].text();
  event.generic = entry["generic"].texts();
  for (const Yaml& code : entry["other-codes"].items())
    event.other_codes.push_back(static_cast<uint64_t>(code.integer(0, INT64_MAX)));
  event.in_sysfs = entry["sysfs"].flag();
  event.implemented = !entry["absent"].flag();
  event.optional = entry["optional"].flag();
  return event;
}

}  // namespace

PmuFormat EventTable::format() const {
  PmuFormat usual;
  for (const auto& [field, allowed] : fields) {
    if (!allowed.empty()) usual[field] = allowed.front();
  }
  return usual;
}

const Event* EventTable::with_generic_name(const std::string& name) const {
  const auto found = std::find_if(events.begin(), events.end(), [&](const Event& event) {
    return contains(event.generic, name);
  });
  return found == events.end() ? nullptr : &*found;
}

EventTable read_event_table(const DataFiles& files, const std::string& name) {
  const Yaml file = files.load("events/" + name + ".yaml",
                               "source tolerance-source counters breakpoints watchpoints "
                               "no-mode-filter whole-since fields measures events");
  EventTable table;
  table.source = file.required("source").text();
  table.tolerance_source = file["tolerance-source"].text();
  table.counters = static_cast<int>(file["counters"].integer(0, 31));
  table.breakpoints = static_cast<int>(file["breakpoints"].integer(0, 16));
  table.watchpoints = static_cast<int>(file["watchpoints"].integer(0, 16));
  table.whole_since = file["whole-since"].text();
  table.mode_filter = !file["no-mode-filter"].flag();
  for (const Yaml& field : file["fields"].entries()) table.fields[field.key()] = field.texts();
  for (const Yaml& entry : file.required("events").items()) {
    const Event event = read_event(entry);
    for (const Event& earlier : table.events) {
      if (earlier.code == event.code || earlier.name == event.name)
        throw entry.error(
            format_text("'{}' has the name or code of '{}'", event.name, earlier.name));
    }
    table.events.push_back(event);
  }
  for (const Yaml& entry : file["measures"].entries()) {
    entry.only("event counts percent approximate");
    table.measures[entry.key()] = {
        entry.required("event").text(),
        entry.required("counts").choice<Measure::Counts>(kMeasureCountsNames, "quantity"),
        entry.required("percent").real(), entry["approximate"].flag()};
  }
  return table;
}

}  // namespace pmucheck
