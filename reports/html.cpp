#include "reports/html.h"

#include <set>

#include "reports/comparison.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

using html::cards;
using html::escape;
using html::folded;
using html::list_of;
using html::table_of;
using html::titled;

std::string cell(const Result* result, size_t span = 1) {
  if (!result) return "<td></td>";
  const bool is_known = !result->known_issue.empty();
  return format_text(R"(<td colspan="{}" class="{}" title="{}">{}{}</td>)", span,
                     is_known ? "warning" : name_of(result->status), escape(result->summary),
                     word_for(result->status), is_known ? " (known)" : "");
}

// A check that runs once spans all the CPUs' columns.
std::string checks_by_cpu(const Run& run) {
  constexpr int kAllCpus = -1;
  Strings order;
  std::map<std::string, std::map<int, const Result*>> rows;
  std::set<int> columns;
  for (const Result& result : run.results) {
    // Of many trees, only what needs attention.
    if (run.inputs > 1 && result.findings.empty()) continue;
    const int cpu = result.subject.is_cpu() ? result.subject.cpus[0] : kAllCpus;
    const std::string name = cpu == kAllCpus ? key_of(result) : result.check;
    if (!rows.contains(name)) order.push_back(name);
    rows[name][cpu] = &result;
    if (cpu != kAllCpus) columns.insert(cpu);
  }
  std::string head = columns.empty() ? "<th>Check</th><th>Status</th>" : "<th>Check</th>";
  for (const int cpu : columns) head += format_text("<th>cpu{}</th>", cpu);
  std::string body;
  for (const std::string& name : order) {
    auto& row = rows[name];
    const Result* telling = row.begin()->second;
    for (const auto& [cpu, result] : row)
      telling =
          telling->status == Status::pass && result->status != Status::pass ? result : telling;
    body += "<tr><th><code>" + escape(name) + "</code></th>";
    if (row.contains(kAllCpus)) {
      body += cell(row[kAllCpus], std::max<size_t>(columns.size(), 1));
    } else {
      for (const int cpu : columns) body += cell(row[cpu]);
    }
    body += "<td class=\"skip\">" + escape(telling->summary) + "</td></tr>\n";
  }
  return table_of(head + "<th>Detail</th>", body);
}

std::string expectations_table(const Run& run) {
  std::string body;
  for (const Result& result : run.results) {
    for (const Judgement& judgement : result.expectations) {
      const Figure& figure = judgement.figure;
      body += format_text(
          R"(<tr><th><code>{}</code></th><td>{}</td><td>{}</td><td class="figure">{}</td><td class="figure">{}</td><td class="figure">&plusmn;{}</td><td>{}</td><td>{}</td></tr>)"
          "\n",
          escape(result.id), escape(label_of(judgement)),
          judgement.id.empty() ? "" : name_of(judgement.basis), short_number(figure.measured),
          short_number(figure.expected), short_number(figure.tolerance), escape(judgement.unit),
          html::draw_deviation(figure));
    }
  }
  return table_of(
      R"(<th>Check</th><th>Expectation</th><th>Basis</th><th class="figure">Measured</th><th class="figure">Expected</th><th class="figure">Tolerance</th><th>Unit</th><th></th>)",
      body);
}

std::string event_tables(const Run& run) {
  // In the order of the verdicts.
  constexpr std::string_view kStyles[] = {"pass", "pass", "", "skip", "warning", "skip"};
  std::string text;
  for (const auto& [pmu, events] : events_by_pmu(run)) {
    std::string body;
    for (const SweptEvent& event : events)
      body += format_text(
          "<tr><th><code>{}</code></th><td><code>{}</code></td><td class=\"{}\">{}</td><td "
          "class=\"skip\">{}</td></tr>\n",
          escape(event.name), escape(shown_code(event)),
          event.doubted ? "fail" : name_in(kStyles, event.verdict), name_of(event.verdict),
          escape(event.detail));
    text += titled(escape(format_text("{}, {}", pmu, tally(events))),
                   table_of("<th>Event</th><th>Code</th><th>Verdict</th><th>Detail</th>", body));
  }
  return text;
}

std::string flame_graphs(const Run& run) {
  std::string text;
  for (const Result& result : run.results) {
    if (!result.stacks.empty())
      text +=
          "<p><code>" + escape(result.id) + "</code></p>" + html::draw_flame_graph(result.stacks);
  }
  return text;
}

std::string checks_by_kernel(const Comparison& comparison) {
  std::string head = "<th>Check</th>";
  std::map<std::string, std::vector<const Result*>> rows;
  for (size_t run = 0; run < comparison.runs.size(); ++run) {
    head += format_text("<th{}>{}</th>", comparison.first_bad == run ? " class=\"fail\"" : "",
                        escape(comparison.label(run)));
    for (const Result& result : comparison.runs[run].results)
      rows.try_emplace(key_of(result), comparison.runs.size()).first->second[run] = &result;
  }
  std::string changed;
  std::string steady;
  for (const auto& [name, results] : rows) {
    const Result* first = results[0];
    const bool is_steady = std::all_of(results.begin(), results.end(), [&](const Result* result) {
      return result && first && result->status == first->status;
    });
    std::string& body = is_steady ? steady : changed;
    body += "<tr><th><code>" + escape(name) + "</code></th>";
    for (const Result* result : results)
      body += result ? cell(result) : "<td class=\"skip\">absent</td>";
    body += "</tr>\n";
  }
  return table_of(head, changed + steady);
}

std::string measurements(const Run& run) {
  return folded("Measured against expected (for a yes or no, 1 means that it holds)",
                expectations_table(run)) +
         folded("The workload's profile: 60, 30 and 10 percent", flame_graphs(run));
}

}  // namespace

std::string as_html(const Run& run) {
  std::string body;
  if (!provenance(run).empty()) body = "<p class=\"skip\">" + escape(provenance(run)) + "</p>\n";
  for (const std::string& notice : run.notices)
    body += "<section class=\"warning\">" + escape(notice) + "</section>\n";
  const auto [undecided, warnings] = undecided_and_warnings(run);
  body += list_of(sentences_of_concern(run)) +
          titled("Known issues that no longer occur", list_of(run.fixed_issues)) +
          titled("Causes", cards(cards_of(group_causes(run), Card::Kind::fail))) +
          titled("Undecided", cards(cards_of(undecided, Card::Kind::undecided))) +
          titled("PMU interrupts", html::draw_wiring(run)) +
          titled("Warnings", cards(cards_of(warnings, Card::Kind::warning))) +
          titled("Not tested", list_of(untested(run, false)));
  return html::page(headline(run), bottom_line(run), exit_code(run),
                    body + event_tables(run) + folded("What works", list_of(run.working)) +
                        folded("Checks", checks_by_cpu(run)) + measurements(run));
}

std::string as_html(const Comparison& comparison) {
  const Run& last = comparison.runs.back();
  std::string body;
  for (const ChangeGroup& group : group_changes(comparison, false))
    body += format_text("<h2{}>{}</h2>\n{}", group.regression ? " class=\"fail\"" : "", group.title,
                        list_of(group.lines));
  body += titled(comparison.context_title(), list_of(comparison.context)) +
          titled("Causes in the last run", cards(cards_of(group_causes(last), Card::Kind::fail))) +
          titled("PMU interrupts in the last run", html::draw_wiring(last)) +
          titled("Checks by kernel", checks_by_kernel(comparison));
  const bool has_one_board = !last.target.board.empty() && comparison.other_board.empty();
  return html::page(format_text("{}{} compared", has_one_board ? last.target.board + ": " : "",
                                plural(comparison.runs.size(), "run")),
                    comparison.bottom_line(), comparison.tone(), body + measurements(last));
}

}  // namespace pmucheck
