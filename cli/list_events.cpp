#include "cli/lists.h"
#include "formats/json_input.h"
#include "reports/page.h"

namespace pmucheck {
namespace {

std::string trust_in(const Event& event, const EventTable& table) {
  if (!event.implemented) return "NOT IMPLEMENTED: opens, and counts nothing";
  Strings parts;
  for (const auto& [name, measure] : table.measures) {
    if (contains(event.generic, measure.event) ||
        parse_integer(measure.event) == static_cast<int64_t>(event.code))
      parts.push_back(format_text(
          "{} to {}%", measure.approximate ? "approximate; checked" : "checked", measure.percent));
  }
  if (!event.errata.empty()) parts.push_back(event.errata);
  if (event.optional) parts.emplace_back("may be absent");
  return join(parts, "; ");
}

void write_table(Page& page, const Core& core, const EventTable& table) {
  page.gap();
  page.line(format_text("{} ({}){}", core.name, core.id,
                        table.generation.empty() ? "" : ": " + table.generation));
  page.rows({{"source", table.source}, {"tolerances", table.tolerance_source}}, 12);
  page.gap();
  for (const Event& event : table.events) {
    const std::string trust = trust_in(event, table);
    page.rows(
        {{format_text("{:#06x} {}", event.code, event.name),
          event.counts + (event.generic.empty() ? "" : "\nperf calls it " + join(event.generic)) +
              (trust.empty() ? "" : "\n" + trust)}},
        36);
  }
}

nlohmann::json table_as_json(const Core& core, const EventTable& table) {
  nlohmann::json entry = {{"core", core.id},
                          {"generation", table.generation},
                          {"source", table.source},
                          {"partial", table.partial}};
  for (const Event& event : table.events)
    entry["events"].push_back({{"name", event.name},
                               {"code", format_text("{:#x}", event.code)},
                               {"counts", event.counts},
                               {"generic", event.generic},
                               {"implemented", event.implemented},
                               {"optional", event.optional},
                               {"required", event.required},
                               {"sysfs", event.in_sysfs},
                               {"errata", event.errata}});
  return entry;
}

}  // namespace

std::string list_events(const Setup& setup, const std::string& wanted, bool as_json) {
  const Database& database = setup.database;
  Strings with_tables;
  Page page({});
  nlohmann::json tables = nlohmann::json::array();
  for (const Core& core : database.cores()) {
    if (core.events.empty()) continue;
    with_tables.push_back(core.id);
    const bool on_board =
        !setup.board || setup.board->cpus.contains(core.id) ||
        (!setup.board->arch->has_device_tree && !any_glob_matches({"0x*"}, join(core.identities)));
    if (wanted.empty() ? !on_board : wanted != core.id) continue;
    Strings generations = database.events(&core)->generations;
    generations.insert(generations.begin(), "");
    for (const std::string& generation : generations) {
      EventTable table = *database.events(&core, generation);
      describe_events(database.files(), table.events);
      write_table(page, core, table);
      tables.push_back(table_as_json(core, table));
    }
  }
  if (tables.empty())
    throw InputError(format_text("no event table for '{}'; there are tables for {}",
                                 wanted.empty() && setup.board ? setup.board->name : wanted,
                                 join(with_tables)));
  return as_json ? json_list("events", tables) : page.take();
}

}  // namespace pmucheck
