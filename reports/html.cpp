#include "reports/html.h"

#include <set>

#include "reports/comparison.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

using html::escape;

constexpr std::string_view kStyle = R"(
:root{color-scheme:light dark;--ink:#1c2128;--dim:#59636e;--page:#fff;--card:#f6f8fa;--rule:#d1d9e0;
--pass:#1a7f37;--fail:#cf222e;--warn:#9a6700;--band:#c9ecd3}
@media(prefers-color-scheme:dark){:root{--ink:#e6edf3;--dim:#9aa4af;--page:#0d1117;--card:#161b22;
--rule:#30363d;--pass:#3fb950;--fail:#ff7b72;--warn:#d29922;--band:#17402a}}
body{font:15px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--page);max-width:960px;margin:auto;padding:16px 24px}
h1{font-size:22px;margin:8px 0}h2{font-size:17px;margin:28px 0 8px}h3{font-size:15px;margin:0 0 8px}
.pass{color:var(--pass)}.fail{color:var(--fail)}.error,.blocked,.warning{color:var(--warn)}.skip{color:var(--dim)}
.outcome{font-size:18px;font-weight:600;margin:0}
section{background:var(--card);border-left:4px solid;border-radius:6px;padding:12px 16px;margin:12px 0}
dl{display:grid;grid-template-columns:5em minmax(0,1fr);gap:4px 12px;margin:0;color:var(--ink)}dt{color:var(--dim)}
dd{margin:0;white-space:pre-wrap;overflow-wrap:anywhere}code{font:13px ui-monospace,monospace}
.wide{overflow-x:auto}table{border-collapse:collapse;width:100%;font-size:14px}
th,td{text-align:left;padding:3px 10px 3px 0;border-bottom:1px solid var(--rule);vertical-align:top}
tbody th{font-weight:400;white-space:nowrap}.figure{text-align:right;font-variant-numeric:tabular-nums}
svg text{fill:var(--ink);font-size:13px;text-anchor:middle}.wiring{max-width:720px}
.part{fill:var(--card);stroke:var(--rule)}.link{stroke:currentColor;stroke-width:2}.link.fail,.link.skip{stroke-dasharray:6 5}
.break{stroke:var(--fail);stroke-width:4}.axis{stroke:var(--rule)}.band{fill:var(--band)}circle{fill:currentColor}
.hot{fill:#f2994a}.warm{fill:#f6d186}.flames text{fill:#1c2128}
)";

std::string page(const std::string& title, const std::string& body) {
  return format_text(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>pmucheck: {0}</title><style>{1}</style></head>
<body><h1>{0}</h1>
{2}</body></html>
)",
                     escape(title), kStyle, body);
}

std::string titled(std::string_view title, const std::string& content) {
  return content.empty() ? "" : format_text("<h2>{}</h2>\n{}\n", title, content);
}

std::string list_of(const Strings& items) {
  std::string text;
  for (const std::string& item : items) text += "<li>" + escape(item) + "</li>";
  return text.empty() ? "" : "<ul>" + text + "</ul>\n";
}

std::string table_of(const std::string& head, const std::string& rows) {
  return rows.empty() ? ""
                      : format_text(
                            "<div "
                            "class=\"wide\"><table><thead><tr>{}</tr></thead><tbody>\n{}</tbody></"
                            "table></div>",
                            head, rows);
}

std::string cards(const std::vector<Cause>& causes, std::string_view style) {
  std::string text;
  for (const Cause& cause : causes) {
    const std::string subjects = subjects_of(cause);
    text +=
        format_text("<section class=\"{}\"><h3>{} (<code>{}</code>{})</h3><dl>",
                    cause.known_issue.empty() ? style : "warning", escape(cause.findings[0]->title),
                    escape(cause.code), subjects.empty() ? "" : " on " + escape(subjects));
    for (const auto& [label, value, form] : describe_cause(cause))
      text += format_text(
          "<dt>{}</dt><dd>{}</dd>", label,
          form == Row::Form::prose ? escape(value) : "<code>" + escape(value) + "</code>");
    text += "</dl></section>\n";
  }
  return text;
}

std::string cell(const Result* result, size_t span = 1) {
  if (!result) return "<td></td>";
  return format_text(R"(<td colspan="{0}" class="{1}" title="{2}">{1}{3}</td>)", span,
                     name_of(result->status), escape(result->summary),
                     result->known_issue.empty() ? "" : " (known)");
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
    if (row.contains(kAllCpus)) body += cell(row[kAllCpus], std::max<size_t>(columns.size(), 1));
    for (const int cpu : row.contains(kAllCpus) ? decltype(columns){} : columns)
      body += cell(row[cpu]);
    body += "<td class=\"skip\">" + escape(telling->summary) + "</td></tr>\n";
  }
  return table_of(head + "<th>Detail</th>", body);
}

std::string measured_against_expected(const Run& run) {
  std::string body;
  for (const Result& result : run.results) {
    for (const Expectation& held : result.expectations)
      body += format_text(
          "<tr><th><code>{}</code></th><td>{}</td><td class=\"figure\">{}</td><td "
          "class=\"figure\">{}</td><td class=\"figure\">&plusmn;{}</td><td>{}</td></tr>\n",
          escape(result.id), escape(held.name), short_number(held.measured),
          short_number(held.expected), short_number(held.tolerance), html::draw_deviation(held));
  }
  return table_of(
      R"(<th>Check</th><th>Figure</th><th class="figure">Measured</th><th class="figure">Expected</th><th class="figure">Tolerance</th><th></th>)",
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
  std::string body;
  for (const auto& [name, results] : rows) {
    body += "<tr><th><code>" + escape(name) + "</code></th>";
    for (const Result* result : results)
      body += result ? cell(result) : "<td class=\"skip\">absent</td>";
    body += "</tr>\n";
  }
  return table_of(head, body);
}

std::string measurements(const Run& run) {
  return titled("Measured against expected", measured_against_expected(run)) +
         titled("The workload's profile: 60, 30 and 10 percent", flame_graphs(run));
}

}  // namespace

std::string as_html(const Run& run) {
  constexpr const char* kStyles[] = {"pass", "fail", "fail", "error"};
  std::string body = format_text("<p class=\"outcome {}\">{}</p>\n", kStyles[exit_code(run)],
                                 escape(bottom_line(run)));
  for (const std::string& notice : run.notices)
    body += "<section class=\"warning\">" + escape(notice) + "</section>\n";
  const auto [undecided, warnings] = undecided_and_warnings(run);
  body += list_of(run.verdict) + titled("Causes", cards(group_causes(run), "fail")) +
          titled("PMU interrupts", html::draw_wiring(run));
  body += titled("Undecided", cards(undecided, "error")) +
          titled("Warnings", cards(warnings, "warning")) +
          titled("Known issues that no longer occur", list_of(run.fixed_issues));
  return page(headline(run),
              body + event_tables(run) + titled("Checks", checks_by_cpu(run)) + measurements(run));
}

std::string as_html(const Comparison& comparison) {
  const Run& last = comparison.runs.back();
  std::string changes;
  for (const bool regression : {true, false}) {
    for (const Change& change : comparison.changes) {
      if (change.regression == regression)
        changes +=
            format_text("<tr><th class=\"{}\">{}</th><th><code>{}</code></th><td>{}</td></tr>\n",
                        regression ? "fail" : "skip", change.kind, escape(change.subject),
                        escape(change.detail));
    }
  }
  std::string body =
      format_text("<p class=\"outcome {}\">{}</p>\n", comparison.first_bad ? "fail" : "pass",
                  escape(comparison.bottom_line()));
  body += titled(comparison.first_bad ? "Changed at the same time, and so the likely cause"
                                      : "Changed beside the results",
                 list_of(comparison.context));
  body += titled("Changes", table_of("<th>Kind</th><th>Check</th><th>Detail</th>", changes)) +
          titled("Causes in the last run", cards(group_causes(last), "fail"));
  body += titled("PMU interrupts in the last run", html::draw_wiring(last)) +
          titled("Checks by kernel", checks_by_kernel(comparison));
  return page(
      format_text("{}: {} compared", last.target.board.empty() ? "pmucheck" : last.target.board,
                  plural(comparison.runs.size(), "run")),
      body + measurements(last));
}

}  // namespace pmucheck
