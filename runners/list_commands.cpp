#include "reports/page.h"
#include "runners/output.h"
#include "runners/request.h"

namespace pmucheck {
namespace {

std::string scope_name(const Check& check) {
  if (check.scope == Scope::once) return "once";
  return check.scope == Scope::cpu ? "each CPU" : "each cluster";
}

std::string title_of(const Check& check) {
  return check.title + (check.flag.empty() ? "" : " (--" + check.flag + ")");
}

Rows list_boards(const Database& database) {
  Rows rows;
  for (const std::string& name : database.board_names()) {
    const Board board = database.board(name);
    rows.emplace_back(name, board.description + (board.qemu.machine.empty() ? "" : " [qemu]"));
  }
  return rows;
}

std::string trust_in(const Event& event, const EventTable& table) {
  if (!event.implemented) return "NOT IMPLEMENTED: opens, and counts nothing";
  Strings parts;
  for (const auto& [name, measure] : table.measures) {
    if (contains(event.generic, measure.event) ||
        parse_integer(measure.event) == static_cast<int64_t>(event.code))
      parts.push_back(fmt::format(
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
                          (setup.board->arch == "x86-64" && core.cpu_compatibles.empty());
    if (wanted.empty() ? !on_board : wanted != core.id) continue;
    const EventTable& table = *setup.database.events(&core);
    listed = true;
    page.gap();
    page.line(fmt::format("{} ({})", core.name, core.id));
    page.rows({{"source", table.source}, {"tolerances", table.tolerance_source}}, 12);
    page.gap();
    for (const Event& event : table.events) {
      const std::string trust = trust_in(event, table);
      page.rows(
          {{fmt::format("{:#06x} {}", event.code, event.name),
            event.counts + (event.generic.empty() ? "" : "\nperf calls it " + join(event.generic)) +
                (trust.empty() ? "" : "\n" + trust)}},
          36);
    }
  }
  if (!listed)
    throw InputError(fmt::format("no event table for '{}'; there are tables for {}",
                                 wanted.empty() && setup.board ? setup.board->name : wanted,
                                 join(with_tables)));
}

// What reports can name, though no checks.yaml does.
constexpr std::pair<std::string_view, std::string_view> kOtherNames[] = {
    {"env.complete", "The run was interrupted, or no check that it asked for could run."},
    {"env.target", "The target of qemu or ssh was lost between two checks."},
    {"dt.input", "A device tree could not be read."},
    {"compare.new-failure", "A check fails that did not before."},
    {"compare.other-fault", "A check that failed before has gained a fault."},
    {"compare.lost", "A check that passed is now skipped, blocked or undecided."},
    {"compare.vanished", "A check is no longer in the results."},
};

std::string markdown_cell(const std::string& text) {
  return replace_all(
      replace_all(replace_all(replace_all(text, "|", "\\|"), "<", "&lt;"), "*", "\\*"), "\n", " ");
}

std::string reference(const Catalog& catalog) {
  std::string text =
      "# Checks and findings\n\nWritten by `pmucheck list reference` from `suites/*/checks.yaml`. "
      "A check that runs on each CPU adds\n`.cpuN` to its id, and one that runs on each cluster "
      "adds the core, as in `.cortex-a7`.\n";
  for (const std::string& area : areas()) {
    text += fmt::format("\n## {}\n\n| Check | Shows | Runs | Needs |\n|---|---|---|---|\n", area);
    for (const Check& check : catalog.checks) {
      if (selects(area, check.id))
        text += fmt::format("| `{}` | {} | {} | {} |\n", check.id, markdown_cell(title_of(check)),
                            scope_name(check), join(check.needs));
    }
    text += "\n| Finding | Means | Fix |\n|---|---|---|\n";
    for (const auto& [code, advice] : catalog.advice) {
      if (selects(area, code))
        text += fmt::format(
            "| `{}` | {} | {} |\n", code,
            markdown_cell(advice.title + "." + (advice.effect.empty() ? "" : " " + advice.effect)),
            markdown_cell(advice.fix));
    }
  }
  return printable(text);
}

}  // namespace

int list_command(const Options& options) {
  const Setup setup(options);
  const std::string& what = options.arguments.at(0);
  const Strings lists = {"checks", "boards", "events", "findings", "reference"};
  if (!contains(lists, what))
    throw InputError(fmt::format("there is no list '{}', only {}{}", what, join(lists),
                                 suggestion(what, lists)));
  if (options.arguments.size() > 1 && what != "events")
    throw InputError(fmt::format("'list {}' takes no '{}'", what, options.arguments[1]));
  Rows rows = what == "boards" ? list_boards(setup.database) : Rows{};
  for (const Check& check : setup.catalog.checks) {
    if (what == "checks") rows.emplace_back(check.id, title_of(check));
  }
  for (const auto& [code, advice] : setup.catalog.advice) {
    if (what == "findings") rows.emplace_back(code, advice.title);
  }
  // One line each, for grep and cut.
  std::string text = what == "reference" ? reference(setup.catalog) : "";
  for (const auto& [name, description] : rows)
    text += printable_line(fmt::format("{:27} {}", name, description)) + "\n";
  Page page({});
  if (what == "events")
    list_events(page, setup, options.arguments.size() > 1 ? options.arguments[1] : "");
  print(text + page.take());
  return 0;
}

int explain_command(const Options& options) {
  const Setup setup(options);
  const std::string& asked = options.arguments.at(0);
  Page page({});
  Strings known;
  for (const auto& [code, advice] : setup.catalog.advice) {
    known.push_back(code);
    if (code != asked) continue;
    page.line(fmt::format("{}: {}", code, advice.title));
    page.rows({{"effect", advice.effect},
               {"fix", advice.fix},
               {"confirm", replace_all(advice.confirm, "{cpu}", "0")},
               {"caused by", join(advice.explained_by)}},
              11);
  }
  for (const Check& check : setup.catalog.checks) {
    known.push_back(check.id);
    if (asked != check.id && !asked.starts_with(check.id + ".")) continue;
    Strings settings;
    for (const auto& [name, fact] : check.params.facts())
      settings.push_back(name + ": " + fact.bytes);
    for (const auto& [name, limit] : check.limits)
      settings.push_back(fmt::format("{}: {}", name, limit));
    page.gap();
    page.line(fmt::format("{}: {}", check.id, title_of(check)));
    page.rows({{"runs", scope_name(check)},
               {"needs", join(check.needs)},
               {"settings", join(settings, "\n")}},
              11);
  }
  for (const auto& [name, meaning] : kOtherNames) {
    known.emplace_back(name);
    if (name == asked) page.line(fmt::format("{}: {}", name, meaning));
  }
  const std::string text = page.take();
  if (text.empty())
    throw InputError(
        fmt::format("unknown finding or check '{}'{}", asked, suggestion(asked, known)));
  print(text);
  return 0;
}

}  // namespace pmucheck
