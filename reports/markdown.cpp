#include "reports/markdown.h"

#include "reports/html.h"
#include "reports/reports.h"

namespace pmucheck {
namespace {

std::string fence_for(std::string_view text, size_t least) {
  size_t longest = 0;
  size_t run = 0;
  for (const char c : text) longest = std::max(longest, run = c == '`' ? run + 1 : 0);
  return std::string(std::max(least, longest + 1), '`');
}

// Forges look for links, mentions and emoji after escapes are undone, but never inside code.
std::string inert_word(std::string_view word, bool starts_line) {
  const size_t start = std::min(word.find_first_not_of("(\"'"), word.size());
  const size_t end = std::max(word.find_last_not_of(".,;:)\"'") + 1, start);
  const std::string_view core = word.substr(start, end - start);
  const bool is_plain = std::all_of(core.begin(), core.end(), [](unsigned char c) {
    return std::isalnum(c) || contains(std::string_view(".,'/=+-"), c);
  });
  const bool starts_list =
      starts_line && glob_matches("[-+=0-9]*", std::string(word)) &&
      (end < word.size() || !std::isdigit(static_cast<unsigned char>(word[0])));
  // GitLab takes a line that starts with a slash for a command.
  const bool is_path = core.starts_with('/');
  if (core.empty() || core == "->" ||
      (core.ends_with('%') && parse_real(core.substr(0, core.size() - 1))) ||
      (is_plain && !starts_list && !is_path && !mentions(lowercase(core), "www.")))
    return std::string(word);
  return format_text("{0}{1}{2}{3}{2}{1}{4}", word.substr(0, start), fence_for(core, 1),
                     contains(core, '`') ? " " : "", core, word.substr(end));
}

std::string inert(std::string_view text) {
  Strings parts;
  for (const std::string& word : words(printable_utf8(text)))
    parts.push_back(inert_word(word, parts.empty()));
  return join(parts, " ");
}

std::string inert_cell(std::string_view text) {
  for (const ExitCode tone : {kExitPassed, kExitFault, kExitUndecided}) {
    const std::string_view sign = Markdown::sign_of(tone);
    if (text.starts_with(sign)) return std::string(sign) + inert_cell(text.substr(sign.size()));
  }
  return replace_all(inert(text), "|", "\\|");
}

}  // namespace

std::string_view Markdown::sign_of(ExitCode tone) {
  if (tone == kExitPassed) return "\u2705 ";
  return tone == kExitUndecided ? "\u26a0\ufe0f " : "\u274c ";
}

Markdown::Markdown(std::string_view title, std::string_view outcome, ExitCode tone)
    : text_(format_text("## {}\n\n{}**{}**\n", inert(title), sign_of(tone), inert(outcome))) {}

void Markdown::paragraph(std::string_view text) {
  if (!text.empty()) text_ += "\n" + inert(text) + "\n";
}

void Markdown::list(std::string_view title, const Strings& items) {
  if (items.empty()) return;
  text_ += title.empty() ? "\n" : "\n### " + inert(title) + "\n\n";
  for (const std::string& item : items) text_ += "- " + inert(item) + "\n";
}

void Markdown::table(const std::vector<Strings>& rows) {
  if (rows.size() < 2) return;
  text_ += "\n";
  for (const Strings& row : rows) {
    for (const std::string& cell : row) text_ += "| " + inert_cell(cell) + " ";
    text_ += "|\n";
    if (&row == rows.data()) text_ += "|" + join(Strings(row.size(), "---"), "|") + "|\n";
  }
}

void Markdown::code(std::string_view text) {
  if (!text.empty())
    text_ += format_text("\n{0}\n{1}\n{0}\n", fence_for(text, 3), trim(printable_utf8(text)));
}

void Markdown::cards(const Cards& cards) {
  for (const Card& card : cards) {
    text_ += "\n### " + inert(card.heading()) + "\n";
    for (const Row& row : card.rows) {
      const bool is_prose = row.form == Row::Form::prose;
      const Strings parts = lines(row.text);
      text_ += format_text("\n**{}:**{}\n", row.label,
                           is_prose && parts.size() == 1 ? " " + inert(parts[0]) : "");
      if (!is_prose) code(row.text);
      if (is_prose && parts.size() > 1) list("", parts);
    }
  }
}

void Markdown::folded(std::string_view title, const std::function<void()>& write) {
  const size_t start = text_.size();
  write();
  if (text_.size() == start) return;
  text_.insert(start, format_text("\n<details><summary>{}</summary>\n", html::escape(title)));
  text_ += "\n</details>\n";
}

std::string as_markdown(const Run& run) {
  Markdown page(headline(run), bottom_line(run), exit_code(run));
  page.paragraph(provenance(run));
  for (const std::string& notice : run.notices) page.paragraph("NOTE: " + notice);
  page.list("", sentences_of_concern(run));
  page.list("Known issues that no longer occur", run.fixed_issues);
  page.cards(cards_of(run));
  page.code(run.advised_command);
  page.code(run.config_fragment);
  for (const auto& [pmu, events] : events_by_pmu(run)) {
    std::vector<Strings> rows = {{"Event", "Code", "Verdict", "Detail"}};
    for (const SweptEvent& event : events)
      rows.push_back({event.name, shown_code(event), name_of(event.verdict), event.detail});
    page.paragraph(format_text("{}, {}", pmu, tally(events)));
    page.folded("Each event", [&] { page.table(rows); });
  }
  std::vector<Strings> areas = {{"Area", "Checks"}};
  for (const Row& row : area_counts(run)) areas.push_back({row.label, row.text});
  page.list("Not tested", untested(run, false));
  page.folded("Checks", [&] {
    page.list("", run.working);
    page.table(areas);
  });
  return page.take();
}

}  // namespace pmucheck
