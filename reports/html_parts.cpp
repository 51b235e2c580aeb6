#include "reports/html.h"

namespace pmucheck::html {
namespace {

// Nothing is red on a page whose verdict is not.
constexpr std::string_view kStyle = R"(
:root{color-scheme:light dark;--ink:#1c2128;--dim:#59636e;--page:#fff;--card:#f6f8fa;--rule:#d1d9e0;
--pass:#1a7f37;--fail:#cf222e;--warn:#9a6700;--band:#c9ecd3}
@media(prefers-color-scheme:dark){:root{--ink:#e6edf3;--dim:#9aa4af;--page:#0d1117;--card:#161b22;
--rule:#30363d;--pass:#3fb950;--fail:#ff7b72;--warn:#d29922;--band:#17402a}}
body{font:15px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--page);max-width:960px;margin:auto;padding:16px 24px}
h1{font-size:17px;margin:8px 0}summary{font-size:17px;font-weight:700;margin:20px 0 8px;cursor:pointer}h2{font-size:17px;margin:28px 0 8px}h3{font-size:15px;margin:0 0 8px}
.pass{color:var(--pass)}.fail{color:var(--fail)}.error,.blocked,.warning{color:var(--warn)}.skip{color:var(--dim)}
body:not(.faulty){--fail:var(--warn)}
.outcome{font-size:22px;font-weight:600;margin:0}
section{background:var(--card);border-left:4px solid;border-radius:6px;padding:12px 16px;margin:12px 0}
dl{display:grid;grid-template-columns:5em minmax(0,1fr);gap:4px 12px;margin:0;color:var(--ink)}dt{color:var(--dim)}
dd{margin:0;white-space:pre-wrap;overflow-wrap:anywhere}code{font:13px ui-monospace,monospace}
.wide{overflow-x:auto}table{border-collapse:collapse;width:100%;font-size:14px}
th,td{text-align:left;padding:3px 10px 3px 0;border-bottom:1px solid var(--rule);vertical-align:top}
tbody th{font-weight:400;white-space:nowrap}.figure{text-align:right;font-variant-numeric:tabular-nums}
.matrix td,.matrix th+th{padding:6px 10px}.matrix tbody th{padding-top:6px}.matrix code{display:block;white-space:nowrap}
.matrix td[class]{background:color-mix(in srgb,currentColor 10%,transparent);border:2px solid var(--page)}
svg text{fill:var(--ink);font-size:13px;text-anchor:middle}.wiring{max-width:720px}
.part{fill:var(--card);stroke:var(--rule)}.link{stroke:currentColor;stroke-width:2}.link.fail,.link.skip{stroke-dasharray:6 5}
.break{stroke:var(--fail);stroke-width:4}.axis{stroke:var(--rule)}.band{fill:var(--band)}circle{fill:currentColor}
.hot{fill:#f2994a}.warm{fill:#f6d186}.flames text{fill:#1c2128}
)";

}  // namespace

std::string escape(std::string_view text) {
  std::string safe = printable_utf8(text);
  for (const auto& [sign, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
    safe = replace_all(safe, sign, entity);
  return safe;
}

std::string_view style_of(ExitCode tone) {
  if (tone == kExitPassed) return "pass";
  return tone == kExitUndecided ? "error" : "fail";
}

std::string page(std::string_view title, std::string_view outcome, ExitCode tone,
                 std::string_view body) {
  return format_text(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>pmucheck: {0}</title><style>{1}</style></head>
<body{2}><p class="outcome {3}">{4}</p>
<h1>{0}</h1>
{5}</body></html>
)",
                     escape(title), kStyle, style_of(tone) == "fail" ? " class=\"faulty\"" : "",
                     style_of(tone), escape(outcome), body);
}

std::string titled(std::string_view title, const std::string& content) {
  return content.empty() ? "" : format_text("<h2>{}</h2>\n{}\n", title, content);
}

std::string folded(std::string_view title, const std::string& content) {
  return content.empty()
             ? ""
             : format_text("<details><summary>{}</summary>\n{}</details>\n", title, content);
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

std::string cards(const Cards& cards) {
  std::string text;
  for (const Card& card : cards) {
    text +=
        format_text("<section class=\"{}\"><h3>{}{} (<code>{}</code>{})</h3><dl>",
                    card.kind == Card::Kind::fail ? "fail" : "warning",
                    card.kind == Card::Kind::known ? "Known: " : "", escape(card.title),
                    escape(card.code), card.subjects.empty() ? "" : " on " + escape(card.subjects));
    for (const auto& [label, value, form] : card.rows)
      text += format_text(
          "<dt>{}</dt><dd>{}</dd>", label,
          form == Row::Form::prose ? escape(value) : "<code>" + escape(value) + "</code>");
    text += "</dl></section>\n";
  }
  return text;
}

}  // namespace pmucheck::html
