#include "pmu-db/loader/database.h"

#include "pmu-db/loader/known_issue_lists.h"

namespace pmucheck {
namespace {

template <class Item, class Test>
const Item* first_where(const std::vector<Item>& items, Test test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

Core read_core(const Yaml& entry, const DataFiles& files) {
  entry.only("name cpu pmu identity armv8 mode-filter host-only events");
  const std::string& events = entry["events"].text();
  if (!events.empty() && !files.has("events/" + events + ".yaml"))
    throw entry["events"].error(format_text("there is no events/{}.yaml", events));
  return {entry.key(),
          entry.required("name").text(),
          entry["cpu"].texts(),
          entry["pmu"].texts(),
          entry["identity"].texts(),
          entry["armv8"].flag(),
          entry["mode-filter"].flag(),
          entry["host-only"].flag(),
          events};
}

Controller read_controller(const Yaml& entry) {
  entry.only("compatible style naming-cells per-cpu-below inverts redistributors");
  constexpr std::string_view kStyles[] = {"gic", "stacked", "routed", "plain"};
  return {entry.required("compatible").texts(),
          entry.required("style").choice<Controller::Style>(kStyles, "style"),
          static_cast<size_t>(std::max<int64_t>(entry["naming-cells"].integer(1, 4), 1)),
          entry["per-cpu-below"].integer(),
          entry["inverts"].flag(),
          entry["redistributors"].flag()};
}

SocPmu read_soc_pmu(const Yaml& entry, const Database& database) {
  entry.only("core controller interrupts");
  SocPmu pmu{entry.required("core").text(), entry.required("controller").text(), {}};
  if (!database.core(pmu.core)) throw entry.error(format_text("unknown core '{}'", pmu.core));
  const Controller* controller = database.controller(pmu.controller);
  if (!controller) throw entry.error(format_text("unknown controller '{}'", pmu.controller));
  const size_t least = controller->style == Controller::Style::plain ? controller->naming_cells : 3;
  for (const Yaml& line : entry.required("interrupts").items()) {
    Cells& cells = pmu.interrupts.emplace_back();
    for (const Yaml& cell : line.items()) cells.push_back(static_cast<uint32_t>(cell.integer()));
    if (cells.size() < least)
      throw line.error(
          format_text("an interrupt of {} has at least {} cells", pmu.controller, least));
  }
  if (pmu.interrupts.empty()) throw entry.error("'interrupts' is empty");
  return pmu;
}

// A later file adds to an earlier one's entry, so a correction states only what differs.
void amend_soc(Soc& soc, const Yaml& entry, const Database& database) {
  entry.only("compatible source pmus limit reason no-debug needs-secure-access virtual");
  soc.compatibles = entry["compatible"].texts();
  if (entry["pmus"] || soc.source.empty()) soc.source = entry.required("source").text();
  if (entry["pmus"]) soc.pmus.clear();
  for (const Yaml& pmu : entry["pmus"].items()) soc.pmus.push_back(read_soc_pmu(pmu, database));
  if (entry["limit"]) {
    constexpr std::string_view kLimits[] = {"none", "shared-line", "no-line", "locked"};
    soc.limit = entry["limit"].choice<Soc::Limit>(kLimits, "limit");
    soc.reason = entry.required("reason").text();
  }
  if (entry["no-debug"]) soc.no_debug = entry["no-debug"].text();
  if (entry["virtual"]) soc.is_virtual = entry["virtual"].flag();
  if (entry["needs-secure-access"]) soc.needs_secure_access = entry["needs-secure-access"].flag();
}

}  // namespace

Database::Database(DataFiles files)
    : files_(std::move(files)), architectures_(read_architectures(files_)) {
  const Yaml cores = files_.load("cores.yaml", "cores");
  for (const Yaml& entry : cores.required("cores").entries())
    cores_.push_back(read_core(entry, files_));
  // The user's cores come first, and the shipped ones that they do not name stay.
  if (contains(files_.added(), "cores.yaml")) {
    const Yaml shipped = DataFiles().load("cores.yaml", "cores");
    for (const Yaml& entry : shipped["cores"].entries()) {
      if (!core(entry.key())) cores_.push_back(read_core(entry, files_));
    }
  }
  const Yaml drivers = files_.load("linux/drivers.yaml", "drivers");
  for (const Yaml& entry : drivers.required("drivers").entries()) {
    const std::string& map = entry.only("name map serves-armv8").required("map").text();
    drivers_.push_back({entry.key(), entry.required("name").text(), map, map.starts_with("armv8"),
                        map == "armv8", entry["serves-armv8"].flag()});
  }
  const Yaml controllers = files_.load("linux/controllers.yaml", "controllers");
  for (const Yaml& entry : controllers.required("controllers").items())
    controllers_.push_back(read_controller(entry));
  // The user's own files are read now, so that a mistake shows even where this run needs none.
  for (const std::string& path : files_.added()) {
    const std::string name = name_within_folder(path);
    if (path.starts_with("boards/")) board(name);
    if (path.starts_with("events/")) read_event_table(files_, name);
    if (path.starts_with("socs/")) soc({});
    if (path.starts_with("linux/")) profilers();
    if (path.starts_with("linux/")) generation("");
  }
}

Strings Database::architecture_names() const {
  Strings names;
  for (const Architecture& arch : architectures_) names.push_back(arch.name);
  return names;
}

const Architecture* Database::architecture(std::string_view name) const {
  return first_where(architectures_, [&](const Architecture& arch) { return arch.name == name; });
}

const Architecture* Database::architecture_with_uname(const std::string& uname) const {
  return first_where(architectures_, [&](const Architecture& arch) {
    return any_glob_matches(arch.unames, uname);
  });
}

std::vector<const Architecture*> Database::programs_for(const std::string& uname) const {
  std::vector<const Architecture*> fitting;
  for (const Architecture& arch : architectures_) {
    if (any_glob_matches(arch.program_runs_on, uname)) fitting.push_back(&arch);
  }
  return fitting;
}

const Core* Database::core(std::string_view id) const {
  return first_where(cores_, [&](const Core& core) { return core.id == id; });
}

const Core* Database::core_with_identity(const std::string& identity) const {
  return first_where(cores_,
                     [&](const Core& core) { return any_glob_matches(core.identities, identity); });
}

const Core* Database::core_with_compatible(std::string_view compatible) const {
  return first_where(cores_,
                     [&](const Core& core) { return contains(core.cpu_compatibles, compatible); });
}

const Driver* Database::driver(std::string_view compatible) const {
  return first_where(drivers_,
                     [&](const Driver& driver) { return driver.compatible == compatible; });
}

const Controller* Database::controller(std::string_view compatible) const {
  return first_where(controllers_, [&](const Controller& known) {
    return contains(known.compatibles, compatible);
  });
}

const Soc* Database::soc(const Strings& compatibles) const {
  if (socs_.empty()) {
    Strings paths = {"socs/mainline.yaml"};
    for (const std::string& path : files_.paths_under("socs")) {
      if (!contains(files_.added(), path)) add_once(paths, path);
    }
    for (const std::string& path : files_.paths_under("socs")) add_once(paths, path);
    for (const std::string& path : paths) {
      const Yaml file = files_.load(path, "socs");
      for (const Yaml& entry : file["socs"].items()) {
        for (const std::string& compatible : entry.required("compatible").texts())
          amend_soc(socs_[compatible], entry, *this);
      }
    }
  }
  for (const std::string& compatible : compatibles) {
    if (const auto found = socs_.find(compatible); found != socs_.end()) return &found->second;
  }
  return nullptr;
}

const EventTable* Database::events(const Core* core) const {
  if (!core || core->events.empty()) return nullptr;
  if (!tables_.contains(core->events))
    tables_.emplace(core->events, read_event_table(files_, core->events));
  return &tables_.at(core->events);
}

DriverGeneration Database::generation(const std::string& release) const {
  const Yaml file = files_.load("linux/generations.yaml", "since");
  const Yaml since = file.required("since");
  const auto has = [&](const char* ability) {
    return kernel_version(release) >= kernel_version(since.required(ability).text());
  };
  return {.interrupts_extended = has("interrupts-extended"),
          .ppi = has("ppi"),
          .tree_in_sysfs = has("tree-in-sysfs"),
          .counting_without_lines = has("counting-without-lines"),
          .interrupt_affinity = has("interrupt-affinity"),
          .several_pmus = has("several-pmus"),
          .secure_reg_access = has("secure-reg-access"),
          .strict_probe = has("strict-probe")};
}

std::vector<Profiler> Database::profilers() const {
  std::vector<Profiler> all;
  const Yaml file = files_.load("linux/profilers.yaml", "profilers");
  for (const Yaml& entry : file["profilers"].entries()) {
    entry.only("samples sets drops");
    all.push_back(
        {entry.key(), entry["samples"].flag(), entry["sets"].texts(), entry["drops"].texts()});
  }
  return all;
}

}  // namespace pmucheck
