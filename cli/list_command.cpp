#include "cli/check_names.h"
#include "cli/output.h"
#include "cli/request.h"
#include "reports/page.h"

namespace pmucheck {
namespace {

Rows list_boards(const Database& database) {
  Rows rows;
  for (const std::string& name : database.board_names()) {
    const Board board = database.board(name);
    rows.push_back({name, board.description + (board.qemu.machine.empty() ? "" : " [qemu]")});
  }
  return rows;
}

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

void list_events(Page& page, const Setup& setup, const std::string& wanted) {
  Strings with_tables;
  bool listed = false;
  for (const Core& core : setup.database.cores()) {
    if (core.events.empty()) continue;
    with_tables.push_back(core.id);
    const bool on_board = !setup.board || setup.board->cpus.contains(core.id) ||
                          (!setup.board->arch->has_device_tree && core.cpu_compatibles.empty());
    if (wanted.empty() ? !on_board : wanted != core.id) continue;
    const EventTable& table = *setup.database.events(&core);
    listed = true;
    page.gap();
    page.line(format_text("{} ({})", core.name, core.id));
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
  if (!listed)
    throw InputError(format_text("no event table for '{}'; there are tables for {}",
                                 wanted.empty() && setup.board ? setup.board->name : wanted,
                                 join(with_tables)));
}

std::string markdown_cell(const std::string& text) {
  return replace_all(
      replace_all(replace_all(replace_all(text, "|", "\\|"), "<", "&lt;"), "*", "\\*"), "\n", " ");
}

std::string reference(const Catalog& catalog) {
  std::string text =
      "# Checks and findings\n\nWritten by `pmucheck list reference` from `suites/*/checks.yaml`. "
      "A check that runs on each CPU adds\n`.cpuN` to its id, and one that runs on each cluster "
      "adds the core, as in `.cortex-a7`.\n";
  for (const std::string& area : catalog.areas) {
    std::string rows;
    for (const Check& check : catalog.checks) {
      if (selects(area, check.id))
        rows += format_text("| `{}` | {} | {} | {} |\n", check.id, markdown_cell(title_of(check)),
                            scope_name(check), join(check.needs));
    }
    text += format_text("\n## {}\n", area);
    if (!rows.empty()) text += "\n| Check | Shows | Runs | Needs |\n|---|---|---|---|\n" + rows;
    text += "\n| Finding | Means | Fix |\n|---|---|---|\n";
    for (const auto& [code, advice] : catalog.advice) {
      if (selects(area, code))
        text += format_text(
            "| `{}` | {} | {} |\n", code,
            markdown_cell(advice.title + "." + (advice.effect.empty() ? "" : " " + advice.effect)),
            markdown_cell(advice.fix));
    }
  }
  return printable(text);
}

}  // namespace

int list_command(const Options& options) {
  const Setup setup(request_from(options));
  const std::string& what = options.arguments.at(0);
  const Strings lists = {"checks", "boards", "events", "findings", "reference"};
  if (!contains(lists, what))
    throw InputError(format_text("there is no list '{}', only {}{}", what, join(lists),
                                 suggestion(what, lists)));
  if (options.arguments.size() > 1 && what != "events")
    throw InputError(format_text("'list {}' takes no '{}'", what, options.arguments[1]));
  Rows rows = what == "boards" ? list_boards(setup.database) : Rows{};
  for (const Check& check : setup.catalog.checks) {
    if (what == "checks") rows.push_back({check.id, title_of(check)});
  }
  for (const auto& [code, advice] : setup.catalog.advice) {
    if (what == "findings") rows.push_back({code, advice.title});
  }
  // One line each, for grep and cut.
  std::string text = what == "reference" ? reference(setup.catalog) : "";
  for (const Row& row : rows)
    text += printable_line(format_text("{:27} {}", row.label, row.text)) + "\n";
  Page page({});
  if (what == "events")
    list_events(page, setup, options.arguments.size() > 1 ? options.arguments[1] : "");
  print(text + page.take());
  return 0;
}

}  // namespace pmucheck
