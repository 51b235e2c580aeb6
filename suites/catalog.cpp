#include "suites/catalog.h"

#include <set>

#include "pmu-db/database.h"
#include "suites/judges.h"

namespace pmucheck {
namespace {

constexpr double kDefaultSeconds = 30;

void require_id(const Yaml& entry, const std::string& area) {
  const std::string& id = entry.key();
  if (!id.starts_with(area + ".") || id.ends_with('.') || mentions(id, "..") ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != std::string::npos)
    throw entry.error(
        fmt::format("'{}' must start with '{}.' and use only a-z, 0-9, _ and -", id, area));
}

Check read_check(const Yaml& entry, const std::string& area) {
  entry.only(
      "title method scope needs after-failure-of capability flag since on-timeout reveals last "
      "seconds params limits");
  require_id(entry, area);
  Check check;
  check.id = entry.key();
  check.title = entry.required("title").text();
  check.method = entry.required("method").one_of(method_names(), "method");
  if (entry["scope"] && entry["scope"].one_of({"once", "cluster", "cpu"}, "scope") != "once")
    check.scope = entry["scope"].text() == "cpu" ? Scope::cpu : Scope::cluster;
  check.needs = entry["needs"].texts();
  check.after_failure_of = entry["after-failure-of"].text();
  if (entry["capability"])
    check.capability = entry["capability"].one_of(capabilities(), "capability");
  if (entry["flag"]) check.flag = entry["flag"].one_of({"thorough", "find-irq"}, "flag");
  check.since = entry["since"].text();
  check.on_timeout = entry["on-timeout"].text();
  check.reveals = entry["reveals"].flag();
  check.seconds = entry["seconds"] ? entry["seconds"].real() : kDefaultSeconds;
  for (const Yaml& param : entry["params"].entries()) check.params.set(param.key(), param.text());
  for (const Yaml& limit : entry["limits"].entries()) check.limits[limit.key()] = limit.real();
  return check;
}

Advice read_advice(const Yaml& entry) {
  entry.only("title effect fix confirm explained-by refuted-by sharpens");
  return {entry.required("title").text(), entry["effect"].text(),
          entry.required("fix").text(),   entry["confirm"].text(),
          entry["explained-by"].texts(),  entry["refuted-by"].text(),
          entry["sharpens"].flag()};
}

void require_known_needs(const std::vector<Yaml>& files, const std::vector<Check>& checks) {
  std::set<std::string> ids;
  for (const Check& check : checks) ids.insert(check.id);
  for (const Yaml& file : files) {
    for (const Yaml& entry : file["checks"].entries()) {
      for (const char* key : {"needs", "after-failure-of"}) {
        for (const std::string& need : entry[key].texts()) {
          if (!ids.contains(need))
            throw entry[key].error(fmt::format("unknown check '{}'{}", need,
                                               suggestion(need, {ids.begin(), ids.end()})));
        }
      }
    }
  }
}

}  // namespace

const Strings& areas() {
  // Tracepoints come early, so that the kernel can close them while the others run.
  static const Strings kAll =
      words("env dt events counters irq tracepoints samples breakpoints symbols perf-tool");
  return kAll;
}

Catalog load_catalog(const DataFiles& files, const std::string& only_area) {
  for (const std::string& path : files.paths_under("suites")) {
    const std::string area = split(path, '/')[1];
    if (!contains(areas(), area))
      throw InputError(path, fmt::format("unknown area '{}'{}", area, suggestion(area, areas())));
  }
  Catalog catalog;
  std::vector<Check> last;
  std::vector<Yaml> read;
  for (const std::string& area : areas()) {
    Yaml file = files.load("suites/" + area + "/checks.yaml", "verdicts checks findings");
    for (const Yaml& entry : file["findings"].entries())
      catalog.advice[entry.key()] = read_advice(entry);
    if (!only_area.empty() && area != only_area) continue;
    for (const Yaml& entry : file["checks"].entries())
      (entry["last"].flag() ? last : catalog.checks).push_back(read_check(entry, area));
    for (const Yaml& entry : file["verdicts"].items()) {
      entry.only("subject checks works broken");
      catalog.sentences.push_back({entry.required("subject").text(),
                                   entry.required("checks").texts(), entry.required("works").text(),
                                   entry.required("broken").text()});
    }
    read.push_back(std::move(file));
  }
  catalog.checks.insert(catalog.checks.end(), last.begin(), last.end());
  require_known_needs(read, catalog.checks);
  return catalog;
}

}  // namespace pmucheck
