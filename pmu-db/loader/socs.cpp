#include "pmu-db/loader/socs.h"

#include "pmu-db/loader/database.h"

namespace pmucheck {
namespace {

const std::string kGenerated = "socs/mainline.yaml";
// As tools/soc_table.py writes them.
constexpr std::string_view kEntryStart = "\n  - compatible: ";
constexpr std::string_view kGicLine = "\n    gic: ";

SocPmu read_soc_pmu(const Yaml& entry, const Database& database) {
  entry.only("core controller interrupts cpus");
  SocPmu pmu{entry.required("core").text(), entry.required("controller").text(), {}, {}};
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
  for (const Yaml& reg : entry["cpus"].items())
    pmu.cpus.push_back(static_cast<uint64_t>(reg.integer(0, INT64_MAX)));
  if (pmu.interrupts.empty()) throw entry.error("'interrupts' is empty");
  return pmu;
}

// A later file adds to an earlier one's entry, so a correction states only what differs.
void amend_soc(Soc& soc, const Yaml& entry, const Database& database) {
  entry.only(
      "compatible same-as source gic pmus limit reason no-debug needs-secure-access virtual");
  if (entry["gic"]) soc.gic = static_cast<uint64_t>(entry["gic"].integer(0, INT64_MAX));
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

void SocTable::index() {
  if (!amendments_.empty() || !generated_.empty()) return;
  const DataFiles& files = database_.files();
  Strings paths;
  if (contains(files.added(), kGenerated)) {
    paths.push_back(kGenerated);
  } else {
    const std::string_view text = files.text(kGenerated);
    for (size_t at = text.find(kEntryStart), end = 0; at < text.size(); at = end) {
      end = text.find(kEntryStart, at + 1);
      std::string_view name = text.substr(at + kEntryStart.size());
      generated_[std::string(take_line(name))] = text.substr(at, end - at);
    }
  }
  for (const std::string& path : files.paths_under("socs")) {
    if (path != kGenerated && !contains(files.added(), path)) paths.push_back(path);
  }
  for (const std::string& path : files.added()) {
    if (path.starts_with("socs/")) add_once(paths, path);
  }
  for (const std::string& path : paths) {
    const Yaml file = files.load(path, "socs");
    for (const Yaml& entry : file["socs"].items()) {
      for (const std::string& compatible : entry.required("compatible").texts())
        amendments_[compatible].push_back(entry);
    }
  }
}

Soc SocTable::read(const std::string& compatible, int depth) {
  Soc soc;
  if (generated_.contains(compatible)) {
    const Yaml file = Yaml::document(
        kGenerated, format_text("format: 1\nsocs:{}", generated_.at(compatible)), "socs");
    amend_soc(soc, file["socs"].items().at(0), database_);
  }
  std::vector<Yaml> amendments;
  if (amendments_.contains(compatible)) amendments = amendments_.at(compatible);
  for (const Yaml& entry : amendments) {
    if (const std::string& other = entry["same-as"].text(); !other.empty()) {
      if (!generated_.contains(other) && !amendments_.contains(other) &&
          !contains(database_.files().added(), kGenerated))
        throw entry.error(format_text("unknown SoC '{}'", other));
      if (depth > 4) throw entry.error("'same-as' leads in a circle");
      soc = read(other, depth + 1);
      if (soc.source.empty()) continue;
    }
    amend_soc(soc, entry, database_);
  }
  soc.compatible = compatible;
  return soc;
}

const Soc* SocTable::find(const std::string& compatible) {
  index();
  if (!generated_.contains(compatible) && !amendments_.contains(compatible)) return nullptr;
  if (!known_.contains(compatible)) known_.emplace(compatible, read(compatible, 0));
  return &known_.at(compatible);
}

void SocTable::check_added_files() {
  index();
  for (const auto& [compatible, entries] : amendments_) find(compatible);
}

Strings SocTable::names() {
  index();
  Strings all;
  for (const auto& [compatible, text] : generated_) all.push_back(compatible);
  for (const auto& [compatible, entries] : amendments_) add_once(all, compatible);
  std::sort(all.begin(), all.end());
  return all;
}

Strings SocTable::with_gic_at(uint64_t address) {
  return with_text(format_text("{}{:#x}\n", kGicLine, address));
}

Strings SocTable::described_in(const std::string& file) {
  return with_text(format_text("/{} in Linux", file));
}

Strings SocTable::with_text(const std::string& part) {
  index();
  Strings found;
  for (const auto& [compatible, text] : generated_) {
    if (mentions(text, part)) found.push_back(compatible);
  }
  return found;
}

}  // namespace pmucheck
