#include "cli/check_names.h"
#include "cli/lists.h"
#include "cli/output.h"
#include "cli/request.h"
#include "formats/json_input.h"

namespace pmucheck {
namespace {

// One thing, as a line of text and as JSON.
struct Entry {
  std::string name;
  std::string text;
  nlohmann::json fields;
};
using Entries = std::vector<Entry>;

Entries list_checks(const Setup& setup) {
  Entries entries;
  for (const Check& check : setup.catalog.checks)
    entries.push_back({check.id,
                       title_of(check),
                       {{"id", check.id},
                        {"title", check.title},
                        {"scope", name_in(kSubjectKindNames, check.scope)},
                        {"needs", check.needs},
                        {"flag", check.flag}}});
  return entries;
}

Entries list_findings(const Setup& setup) {
  Entries entries;
  for (const auto& [code, advice] : setup.catalog.advice)
    entries.push_back({code,
                       advice.title,
                       {{"code", code},
                        {"title", advice.title},
                        {"effect", advice.effect},
                        {"fix", advice.fix}}});
  return entries;
}

Entries list_boards(const Setup& setup) {
  Entries entries;
  for (const std::string& name : setup.database.board_names()) {
    const Board board = setup.database.board(name);
    const bool boots = !board.qemu.machine.empty();
    entries.push_back({name,
                       board.description + (boots ? " [qemu]" : ""),
                       {{"name", name},
                        {"description", board.description},
                        {"arch", board.arch->name},
                        {"compatible", board.compatibles},
                        {"cpus", board.cpus},
                        {"promises", board.required_capabilities},
                        {"qemu", boots}}});
  }
  return entries;
}

Entries list_cores(const Setup& setup) {
  Entries entries;
  for (const Core& core : setup.database.cores()) {
    const EventTable* table = setup.database.events(&core);
    const size_t events = table ? table->events.size() : 0;
    entries.push_back({core.id,
                       core.name + (table ? ", " + plural(events, "event") : ""),
                       {{"id", core.id},
                        {"name", core.name},
                        {"identity", core.identities},
                        {"cpu", core.cpu_compatibles},
                        {"pmu", core.pmu_compatibles},
                        {"events", events}}});
  }
  return entries;
}

Entries list_socs(const Setup& setup) {
  Entries entries;
  for (const std::string& name : setup.database.socs().names()) {
    const Soc& soc = *setup.database.socs().find(name);
    nlohmann::json pmus = nlohmann::json::array();
    Strings parts;
    for (const SocPmu& pmu : soc.pmus) {
      Strings lines;
      for (const Cells& line : pmu.interrupts) lines.push_back(as_dts(line));
      parts.push_back(pmu.core + " " + join(lines, " "));
      pmus.push_back(
          {{"core", pmu.core}, {"controller", pmu.controller}, {"interrupts", pmu.interrupts}});
    }
    if (!soc.reason.empty()) parts.push_back(soc.reason);
    entries.push_back(
        {name,
         join(parts, "; "),
         {{"compatible", name}, {"source", soc.source}, {"pmus", pmus}, {"limit", soc.reason}}});
  }
  return entries;
}

const std::map<std::string, Entries (*)(const Setup&)> kLists = {{"checks", list_checks},
                                                                 {"findings", list_findings},
                                                                 {"boards", list_boards},
                                                                 {"cores", list_cores},
                                                                 {"socs", list_socs}};

nlohmann::json fields_of(const Entries& entries) {
  nlohmann::json all = nlohmann::json::array();
  for (const Entry& entry : entries) all.push_back(entry.fields);
  return all;
}

// One line each, for grep and cut.
std::string as_lines(const Entries& entries) {
  std::string text;
  for (const Entry& entry : entries)
    text += printable_line(format_text("{:27} {}", entry.name, entry.text)) + "\n";
  return text;
}

std::string as_field(const std::string& name, const nlohmann::json& entries) {
  Strings lines;
  for (const nlohmann::json& entry : entries)
    lines.push_back(entry.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
  return format_text("\"{}\": [\n{}\n]", name, join(lines, ",\n"));
}

}  // namespace

std::string json_list(const std::string& name, const nlohmann::json& entries) {
  return format_text("{{\"format\": 1, {}}}\n", as_field(name, entries));
}

int list_command(const Options& options) {
  const Setup setup(request_from(options));
  const std::string& what = options.arguments.at(0);
  const Strings lists = {"checks", "findings", "boards", "cores", "socs", "events", "reference"};
  if (!contains(lists, what))
    throw InputError(format_text("there is no list '{}', only {}{}", what, join(lists),
                                 suggestion(what, lists)));
  if (options.arguments.size() > 1 && what != "events")
    throw InputError(format_text("'list {}' takes no '{}'", what, options.arguments[1]));
  if (!contains(words("text json"), options.output.format))
    throw InputError("a list is written as text or json");
  const bool as_json = options.output.format == "json";
  if (what == "events") {
    print(list_events(setup, options.arguments.size() > 1 ? options.arguments[1] : "", as_json));
  } else if (what != "reference") {
    const Entries entries = kLists.at(what)(setup);
    print(as_json ? json_list(what, fields_of(entries)) : as_lines(entries));
  } else if (as_json) {
    print(format_text("{{\"format\": 1, {}, {}}}\n",
                      as_field("checks", fields_of(list_checks(setup))),
                      as_field("findings", fields_of(list_findings(setup)))));
  } else {
    print(list_reference(setup.catalog));
  }
  return 0;
}

}  // namespace pmucheck
