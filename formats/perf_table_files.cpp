#include "core/error.h"
#include "core/file.h"
#include "formats/json_input.h"
#include "formats/perf_tables.h"

// The keys and their terms are those of perf's pmu-events/README and jevents.py.
namespace pmucheck {
namespace {

constexpr size_t kTableFileLimit = 16 * kMegabyte;
constexpr const char* kMapFile = "mapfile.csv";

using Names = std::map<std::string, std::string>;

std::string text_at(const nlohmann::json& entry, const char* key) {
  const auto found = entry.find(key);
  if (found == entry.end()) return "";
  return std::string(trim(found->is_string() ? found->get<std::string>() : found->dump()));
}

// Of a list such as "0xB7, 0xBB", the first.
uint64_t number_at(const nlohmann::json& entry, const char* key) {
  const std::string text = text_at(entry, key);
  const auto number = text.empty() ? 0 : parse_integer(text.substr(0, text.find(',')));
  if (!number) throw std::runtime_error(format_text("its {} is '{}'", key, text.substr(0, 40)));
  return static_cast<uint64_t>(*number);
}

// perf opens Intel's fixed counters by the general counters' codes.
const Names kFixed = {{"inst_retired.any", "event=0xc0"},
                      {"cpu_clk_unhalted.core", "event=0x3c"},
                      {"cpu_clk_unhalted.ref", "event=0x0,umask=0x3"},
                      {"cpu_clk_unhalted.thread", "event=0x3c"},
                      {"cpu_clk_unhalted.thread_any", "event=0x3c,any=1"}};

std::string terms_of(const nlohmann::json& entry, const std::string& name) {
  static const std::map<uint64_t, const char*> kRegisters = {
      {0x1a6, "offcore_rsp"}, {0x1a7, "offcore_rsp"}, {0x3f6, "ldlat"}, {0x3f7, "frontend"}};
  constexpr std::pair<const char*, const char*> kFields[] = {{"UMask", "umask"},
                                                             {"CounterMask", "cmask"},
                                                             {"Invert", "inv"},
                                                             {"EdgeDetect", "edge"},
                                                             {"AnyThread", "any"},
                                                             {"PortMask", "ch_mask"},
                                                             {"FCMask", "fc_mask"},
                                                             {"NodeType", "type"},
                                                             {"RdWrMask", "rdwrmask"},
                                                             {"SliceId", "sliceid"},
                                                             {"ThreadMask", "threadmask"},
                                                             {"EnAllCores", "enallcores"},
                                                             {"EnAllSlices", "enallslices"}};
  if (kFixed.contains(name)) return kFixed.at(name);
  std::string terms = entry.contains("ConfigCode")
                          ? format_text("config={:#x}", number_at(entry, "ConfigCode"))
                          : format_text("event={:#x}", number_at(entry, "EventCode") |
                                                           number_at(entry, "ExtSel") << 8);
  for (const auto& [key, term] : kFields) {
    if (const uint64_t value = number_at(entry, key))
      terms += format_text(",{}={:#x}", term, value);
  }
  if (const auto extra = kRegisters.find(number_at(entry, "MSRIndex")); extra != kRegisters.end())
    terms += format_text(",{}={:#x}", extra->second, number_at(entry, "MSRValue"));
  if (const std::string filter = text_at(entry, "Filter"); contains(filter, '='))
    terms += "," + filter;
  return terms;
}

std::string unit_of(const nlohmann::json& entry) {
  static const Names kInSysfs = {{"cbo", "cbox"},     {"sbo", "sbox"},      {"qpi ll", "qpi"},
                                 {"upi ll", "upi"},   {"imph-u", "arb"},    {"l3pmc", "amd_l3"},
                                 {"dfpmc", "amd_df"}, {"umcpmc", "amd_umc"}};
  const std::string unit = lowercase(text_at(entry, "Unit"));
  return kInSysfs.contains(unit) ? kInSysfs.at(unit) : unit;
}

// Intel and AMD, whose names are EVENT.UMASK, give many a code a second name on purpose.
bool may_be_alias(const nlohmann::json& entry, const std::string& name, const fs::path& file) {
  return number_at(entry, "Deprecated") != 0 || contains(name, '.') ||
         file.filename() == "recommended.json";
}

// Metrics are passed over, and so are the events that only one revision of a PMU has.
void add_events_of(const std::string& path, const Names& standard,
                   std::vector<ListedEvent>& events) {
  const nlohmann::json file = parse_json_input(path, read_text_input(path, kTableFileLimit));
  if (!file.is_array()) return;
  for (const nlohmann::json& entry : file) {
    if (!entry.is_object()) throw InputError(path, "a table is a list of objects");
    const std::string refers_to = lowercase(text_at(entry, "ArchStdEvent"));
    const std::string name = refers_to.empty() ? lowercase(text_at(entry, "EventName")) : refers_to;
    const auto known = standard.find(refers_to);
    if (name.empty() || entry.contains("MetricExpr") || entry.contains("Compat") ||
        (known != standard.end() && known->second.empty()))
      continue;
    try {
      events.push_back({unit_of(entry), name,
                        refers_to.empty()         ? terms_of(entry, name)
                        : known == standard.end() ? ""
                                                  : known->second,
                        fs::path(path).filename(), may_be_alias(entry, name, path)});
    } catch (const std::runtime_error& error) {
      throw InputError(path, format_text("the event '{}': {}", name.substr(0, 80), error.what()));
    }
  }
}

Strings json_files_in(const fs::path& folder) {
  Strings files;
  for (const std::string& name : list_directory(folder)) {
    if (lowercase(name).ends_with(".json") && !name.starts_with('.'))
      files.push_back(folder / name);
  }
  return files;
}

// Each name with its terms; a metric has none.
Names standard_events(const fs::path& top) {
  Names standard;
  for (const std::string& path : json_files_in(top)) {
    std::vector<ListedEvent> events;
    add_events_of(path, {}, events);
    for (const ListedEvent& event : events) standard[event.name] = event.terms;
    for (const auto& entry : parse_json_input(path, read_text_input(path, kTableFileLimit))) {
      if (entry.contains("MetricName")) standard[lowercase(text_at(entry, "MetricName"))];
    }
  }
  return standard;
}

// A MIDR becomes the identity that cores.yaml has.
std::string as_cpu_id(const std::string& id) {
  const auto midr = id.starts_with("0x") ? parse_hex(id) : std::nullopt;
  return midr ? format_text("{:#04x}:{:#05x}", *midr >> 24 & 0xff, *midr >> 4 & 0xfff) : id;
}

// Each folder with its CPUs, in the file's order. perf takes the first row that fits, so a folder
// that is wanted `alone` must leave out the CPUs of the rows above its own.
std::vector<PerfTable> read_map_file(const fs::path& top, const std::string& alone) {
  std::vector<PerfTable> tables;
  Strings above;
  for (const std::string& line : lines(read_text_input(top / kMapFile, kMegabyte))) {
    Strings cells = split(line, ',');
    for (std::string& cell : cells) cell = replace_all(trim(cell), "\"", "");
    if (cells.size() < 4 || cells[0].starts_with('#') || cells[3] != "core") continue;
    if (!alone.empty() && cells[2] != alone) {
      above.push_back("!" + as_cpu_id(cells[0]));
      continue;
    }
    auto table = std::find_if(tables.begin(), tables.end(),
                              [&](const PerfTable& other) { return other.name == cells[2]; });
    if (table == tables.end()) table = tables.insert(table, {cells[2], {}, {}});
    table->cpu_ids.insert(table->cpu_ids.end(), above.begin(), above.end());
    above.clear();
    table->cpu_ids.push_back(as_cpu_id(cells[0]));
  }
  return tables;
}

}  // namespace

std::vector<PerfTable> read_perf_tables(const std::string& directory) {
  require_directory(directory);
  const fs::path folder = real_path(directory);
  // A core's folder lies one or two below its architecture's.
  fs::path top = folder;
  for (int up = 0; up < 2 && !file_exists(top / kMapFile); ++up) top = top.parent_path();
  const bool is_mapped = file_exists(top / kMapFile);
  const Names standard = is_mapped ? standard_events(top) : Names{};
  if (!is_mapped) top = folder.parent_path();
  const std::string alone = top == folder ? "" : folder.lexically_relative(top).string();
  std::vector<PerfTable> tables = is_mapped ? read_map_file(top, alone) : std::vector<PerfTable>{};
  if (tables.empty() && !alone.empty()) tables.push_back({alone, {}, {}});
  for (PerfTable& table : tables) {
    for (const std::string& path : json_files_in(top / table.name))
      add_events_of(path, standard, table.events);
  }
  std::erase_if(tables, [](const PerfTable& table) { return table.events.empty(); });
  if (tables.empty())
    throw InputError(directory,
                     "holds no events. Name a core's folder of .json files, or one with a "
                     "mapfile.csv, such as tools/perf/pmu-events/arch/arm64");
  return tables;
}

}  // namespace pmucheck
