#include "pmu-db/loader/event_tables.h"

namespace pmucheck {
namespace {

constexpr int kTableFormat = 2;
constexpr int kLongestAncestry = 8;

// The words of a text, each as "name=0x11".
std::vector<std::pair<std::string, uint64_t>> read_codes(const Yaml& entry) {
  std::vector<std::pair<std::string, uint64_t>> codes;
  for (const std::string& word : words(entry.text())) {
    const size_t equals = word.find('=');
    const auto code =
        equals == std::string::npos ? std::nullopt : parse_integer(word.substr(equals + 1));
    if (!code) throw entry.error(format_text("'{}' is not as name=0x11", word));
    codes.emplace_back(word.substr(0, equals), static_cast<uint64_t>(*code));
  }
  return codes;
}

// A selector is a glob of names, a code, or a range such as "0x01-0x1d".
bool selects_event(const std::string& selector, const std::string& name, uint64_t code) {
  if (!selector.starts_with("0x"))
    return selector.find_first_of("*?[") == std::string::npos ? selector == name
                                                              : glob_matches(selector, name);
  const size_t dash = selector.find('-');
  return code >= parse_hex(selector.substr(0, dash)).value_or(UINT64_MAX) &&
         code <= parse_hex(selector.substr(dash + 1)).value_or(0);
}

bool any_selects(const Strings& selectors, const Event& event) {
  return std::any_of(selectors.begin(), selectors.end(), [&](const std::string& selector) {
    return selects_event(selector, event.name, event.code);
  });
}

// Lays a table over those that it extends.
class TableBuilder {
 public:
  explicit TableBuilder(const DataFiles& files) : files_(files) {}

  Yaml add_file(const std::string& name, int depth = 0) {
    Yaml file = files_.load("events/" + name + ".yaml",
                            "extends source tolerance-source counters breakpoints watchpoints "
                            "no-mode-filter whole-since partial fields measures has adds lacks "
                            "sysfs required optional generic events generations",
                            kTableFormat);
    if (const Yaml& base = file["extends"]) {
      if (!files_.has("events/" + base.text() + ".yaml"))
        throw base.error(format_text("there is no events/{}.yaml", base.text()));
      if (depth == kLongestAncestry) throw base.error("the tables extend each other in a circle");
      add_file(base.text(), depth + 1);
    } else {
      file.required("source");
      if (!file["has"] && !file["adds"]) file.required("events");
    }
    set_properties(file);
    add_events(file);
    return file;
  }

  void add_generation(const Yaml& file, const std::string& model) {
    for (const Yaml& generation : file["generations"].entries()) {
      const Strings models = words(generation.only("models adds events").required("models").text());
      table_.generations.push_back(generation.key());
      if (!table_.generation.empty() ||
          (generation.key() != model && !any_glob_matches(models, model)))
        continue;
      table_.generation = generation.key();
      add_events(generation);
    }
  }

  EventTable finish() {
    for (Event& event : table_.events) {
      event.in_sysfs = event.in_sysfs || any_selects(in_sysfs_, event);
      event.optional = event.optional || any_selects(optional_, event);
      event.required = !event.optional && any_selects(required_, event);
    }
    for (const auto& [generic, candidates] : generic_) {
      const auto first = std::find_if(candidates.begin(), candidates.end(), [&](const auto& name) {
        return table_.named(name) && table_.named(name)->implemented;
      });
      if (first != candidates.end()) add_once(event_named(*first).generic, generic);
    }
    std::stable_sort(table_.events.begin(), table_.events.end(),
                     [](const Event& a, const Event& b) { return a.code < b.code; });
    return std::move(table_);
  }

 private:
  void set_properties(const Yaml& file) {
    const auto text = [&](const char* key, std::string& value) {
      if (file[key]) value = file[key].text();
    };
    const auto count = [&](const char* key, int& value, int most) {
      if (file[key]) value = static_cast<int>(file[key].integer(0, most));
    };
    text("source", table_.source);
    text("tolerance-source", table_.tolerance_source);
    text("whole-since", table_.whole_since);
    count("counters", table_.counters, 31);
    count("breakpoints", table_.breakpoints, 16);
    count("watchpoints", table_.watchpoints, 16);
    if (file["no-mode-filter"]) table_.mode_filter = !file["no-mode-filter"].flag();
    if (file["partial"]) table_.partial = file["partial"].flag();
    if (file["sysfs"]) in_sysfs_ = words(file["sysfs"].text());
    if (file["required"]) required_ = words(file["required"].text());
    for (const std::string& word : words(file["optional"].text())) optional_.push_back(word);
    for (const Yaml& entry : file["generic"].entries()) generic_[entry.key()] = entry.texts();
    for (const Yaml& field : file["fields"].entries()) table_.fields[field.key()] = field.texts();
    for (const Yaml& entry : file["measures"].entries()) {
      entry.only("event counts percent approximate");
      table_.measures[entry.key()] = {
          entry.required("event").text(),
          entry.required("counts").choice<Measure::Counts>(kMeasureCountsNames, "quantity"),
          entry.required("percent").real(), entry["approximate"].flag()};
    }
  }

  void add_events(const Yaml& layer) {
    add_common(layer["has"], true);
    add_common(layer["lacks"], false);
    for (const auto& [name, code] : read_codes(layer["adds"])) event_named(name).code = code;
    std::vector<Event> rows;
    for (const Yaml& entry : layer["events"].items()) {
      const Event& event = add_row(entry);
      for (const Event& earlier : rows) {
        if (earlier.code == event.code || earlier.name == event.name)
          throw entry.error(
              format_text("'{}' has the name or code of '{}'", event.name, earlier.name));
      }
      rows.push_back(event);
    }
  }

  void add_common(const Yaml& selectors, bool implemented) {
    if (!selectors) return;
    if (table_.common.empty()) {
      const auto codes = read_codes(files_.load("arm-events.yaml", "source events")["events"]);
      table_.common = {codes.begin(), codes.end()};
    }
    for (const std::string& selector : words(selectors.text())) {
      const auto exact = table_.common.equal_range(selector);
      const bool is_name = exact.first != exact.second;
      bool found = false;
      for (auto at = is_name ? exact.first : table_.common.begin();
           at != (is_name ? exact.second : table_.common.end()); ++at) {
        if (!selects_event(selector, at->first, at->second)) continue;
        Event& event = event_named(at->first);
        event.code = at->second;
        event.implemented = implemented;
        found = true;
      }
      if (!found) throw selectors.error(format_text("'{}' is no common event", selector));
    }
  }

  // A row for an event that is already there changes only what it names.
  const Event& add_row(const Yaml& entry) {
    entry.only("code name counts errata generic other-codes sysfs absent optional");
    if (!table_.named(entry.required("name").text())) {
      entry.required("code");
      entry.required("counts");
    }
    Event& event = event_named(entry["name"].text());
    if (entry["code"]) event.code = static_cast<uint64_t>(entry["code"].integer(0, INT64_MAX));
    if (entry["counts"]) event.counts = entry["counts"].text();
    if (entry["errata"]) event.errata = entry["errata"].text();
    if (entry["generic"]) event.generic = entry["generic"].texts();
    if (entry["other-codes"]) event.other_codes.clear();
    for (const Yaml& code : entry["other-codes"].items())
      event.other_codes.push_back(static_cast<uint64_t>(code.integer(0, INT64_MAX)));
    if (entry["sysfs"]) event.in_sysfs = entry["sysfs"].flag();
    if (entry["absent"]) event.implemented = !entry["absent"].flag();
    if (entry["optional"]) event.optional = entry["optional"].flag();
    return event;
  }

  Event& event_named(const std::string& name) {
    const auto [place, is_new] = index_.emplace(name, table_.events.size());
    if (is_new) table_.events.emplace_back().name = name;
    return table_.events[place->second];
  }

  const DataFiles& files_;
  EventTable table_;
  std::map<std::string, size_t> index_;
  Strings in_sysfs_;
  Strings required_ = {"*"};
  Strings optional_;
  std::map<std::string, Strings> generic_;
};

}  // namespace

PmuFormat EventTable::format() const {
  PmuFormat usual;
  for (const auto& [field, allowed] : fields) {
    if (!allowed.empty()) usual[field] = allowed.front();
  }
  return usual;
}

const Event* EventTable::named(const std::string& name) const {
  const auto found = std::find_if(events.begin(), events.end(),
                                  [&](const Event& event) { return event.name == name; });
  return found == events.end() ? nullptr : &*found;
}

const Event* EventTable::with_generic_name(const std::string& name) const {
  const auto found = std::find_if(events.begin(), events.end(), [&](const Event& event) {
    return contains(event.generic, name);
  });
  return found == events.end() ? nullptr : &*found;
}

EventTable read_event_table(const DataFiles& files, const std::string& name,
                            const std::string& model) {
  TableBuilder builder(files);
  builder.add_generation(builder.add_file(name), model);
  return builder.finish();
}

void describe_events(const DataFiles& files, std::vector<Event>& events) {
  const Yaml file = files.load("event-words.yaml", "events words");
  for (Event& event : events) {
    if (event.counts.empty()) event.counts = file["events"][event.name].text();
    if (!event.counts.empty()) continue;
    Strings parts = split(event.name, '_');
    for (std::string& part : parts) {
      if (const Yaml& meaning = file["words"][part]) part = meaning.text();
    }
    event.counts = join(parts, " ");
  }
}

}  // namespace pmucheck
