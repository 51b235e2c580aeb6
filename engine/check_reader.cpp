#include "engine/check_reader.h"

#include "engine/provisions.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

using Declarations = std::vector<Fields::Declaration>;

constexpr double kDefaultSeconds = 30;
constexpr int kChecksFormat = 2;

void require_id(const Yaml& entry, const std::string& area) {
  const std::string& id = entry.key();
  if (!id.starts_with(area + ".") || id.ends_with('.') || mentions(id, "..") ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != std::string::npos)
    throw entry.error(
        format_text("'{}' must start with '{}.' and use only a-z, 0-9, _ and -", id, area));
}

Strings keys_from(const Declarations& fields, Fields::Origin origin) {
  Strings keys;
  for (const Fields::Declaration& field : fields) {
    if (field.origin == origin) keys.emplace_back(field.key);
  }
  return keys;
}

// The check's `params` or `limits`. Format 1 passes over a key that the method does not have.
Evidence read_settings(const Yaml& check, const char* section, const Declarations& fields,
                       bool is_format_1) {
  Evidence settings;
  for (const Yaml& setting : check[section].entries()) settings.set(setting.key(), setting.text());
  Strings known = keys_from(fields, Fields::Origin::required);
  for (const std::string& key : keys_from(fields, Fields::Origin::optional)) {
    if (settings.has(key) && !is_format_1) known.push_back(key);
  }
  for (const Yaml& setting : check[section].entries()) {
    if (is_format_1 || contains(known, setting.key())) continue;
    Strings offered;
    for (const Fields::Declaration& field : fields) offered.emplace_back(field.key);
    throw setting.error(format_text("the method '{}' has no '{}' in its {}{}",
                                    check["method"].text(), setting.key(), section,
                                    suggestion(setting.key(), offered)));
  }
  for (const Fields::Declaration& field : fields) {
    const std::string key(field.key);
    if (!contains(known, key)) continue;
    if (!settings.has(key))
      throw check.error(format_text("the method '{}' needs '{}' in the {} of {}",
                                    check["method"].text(), key, section, check.key()));
    if (const auto number = parse_real(settings.text(key)); number && *number < 0)
      throw check[section][key].error(
          format_text("'{}' must be a number that is not negative", key));
    try {
      field.try_reading(settings, key);
    } catch (const MissingEvidence& error) {
      throw check[section][key].error(error.what());
    }
  }
  return settings;
}

// Users' files may have the names of release 2.
std::string current_name_of_method(const std::string& name) {
  static const std::map<std::string, std::string> kRenamed = {{"crowding", "pinned"},
                                                              {"exclusives", "exclusive"},
                                                              {"given-table", "perf-table"},
                                                              {"find-line", "find-irq"},
                                                              {"dt-lines", "dt-irqs"}};
  return kRenamed.contains(name) ? kRenamed.at(name) : name;
}

}  // namespace

std::string checks_path(const std::string& area) { return "suites/" + area + "/checks.yaml"; }

Yaml load_checks_file(const DataFiles& files, const std::string& area) {
  return files.load(checks_path(area), "verdicts checks findings", kChecksFormat);
}

CheckReader::CheckReader(const Database& database, std::string area, const Yaml& file,
                         Strings flags)
    : database_(database),
      area_(std::move(area)),
      flags_(std::move(flags)),
      is_format_1_(file["format"].integer() == 1) {}

std::vector<KconfigNeed> CheckReader::read_kconfig(const Yaml& entry) const {
  if (!entry.is_mapping()) return read_kconfig_needs(entry);
  entry.only(join(database_.architecture_names(), " "));
  std::vector<KconfigNeed> needs;
  for (const Yaml& options : entry.entries()) {
    for (KconfigNeed& need : read_kconfig_needs(options, options.key()))
      needs.push_back(std::move(need));
  }
  return needs;
}

// Format 1 declares no needs. A check has those of its method, as the shipped checks give them.
void CheckReader::add_needs_of_format_1(Check& check) const {
  check.uses = keys_from(method_named(check.method).schema().params, Fields::Origin::uses);
  const DataFiles shipped;
  if (!check.kconfig.empty() || !shipped.has(checks_path(area_))) return;
  const Yaml file = load_checks_file(shipped, area_);
  for (const Yaml& entry : file["checks"].entries()) {
    if (entry["method"].text() == check.method) check.kconfig = read_kconfig(entry["kconfig"]);
  }
}

Check CheckReader::read(const Yaml& entry) const {
  // In the order of Subject::Kind.
  constexpr std::string_view kScopes[] = {"once", "pmu", "cluster", "cpu"};
  entry.only(
      "title method scope needs after-failure-of kconfig uses restores capability flag since "
      "on-timeout as-finding always-asked partial widened reveals last seconds stall-seconds "
      "params limits scenario");
  require_id(entry, area_);
  Check check;
  check.id = entry.key();
  check.title = entry.required("title").text();
  check.method = current_name_of_method(entry.required("method").text());
  if (check.method == entry["method"].text()) entry["method"].one_of(method_names(), "method");
  check.scope = entry["scope"].choice<Subject::Kind>(kScopes, "scope");
  check.needs = entry["needs"].texts();
  check.after_failure_of = entry["after-failure-of"].text();
  check.kconfig = read_kconfig(entry["kconfig"]);
  check.uses = entry["uses"].texts();
  check.restores = entry["restores"].texts();
  check.capability = entry["capability"].one_of(capabilities(), "capability");
  check.flag = entry["flag"].one_of(flags_, "flag");
  check.since = entry["since"].text();
  check.on_timeout = entry["on-timeout"].text();
  check.as_finding = entry["as-finding"].text();
  check.scenario = entry["scenario"].text();
  check.always_asked = entry["always-asked"].flag();
  check.partial = entry["partial"].flag();
  check.widened = entry["widened"].flag();
  check.reveals = entry["reveals"].flag();
  check.seconds = entry["seconds"] ? entry["seconds"].real() : kDefaultSeconds;
  if (entry["stall-seconds"]) check.stall_seconds = entry["stall-seconds"].real();
  if (is_format_1_) add_needs_of_format_1(check);

  const Method::Schema schema = method_named(check.method).schema();
  check.params = read_settings(entry, "params", schema.params, is_format_1_);
  check.limits = read_settings(entry, "limits", schema.limits, is_format_1_);
  for (const std::string& name : check.uses) {
    if (!contains(Provisions::names(), name))
      throw entry.error(
          format_text("a check can use {}, not '{}'", join(Provisions::names()), name));
  }
  for (const std::string& name : keys_from(schema.params, Fields::Origin::uses)) {
    if (!contains(check.uses, name))
      throw entry.error(format_text("the method '{}' needs '{}' under 'uses'", check.method, name));
  }
  return check;
}

}  // namespace pmucheck
