#include <set>

#include "reports/many_trees.h"

namespace pmucheck {
namespace {

using Colour = Page::Colour;

void write_each_check(Page& page, const Run& run) {
  page.gap();
  for (const Result& result : run.results) {
    page.line(
        format_text("{:10}{}{}: {}", word_for(result.status),
                    result.input.empty() ? "" : result.input + " ", result.id, result.summary),
        result.status != Status::fail ? Colour::none
        : result.known_issue.empty()  ? Colour::red
                                      : Colour::yellow,
        2);
    Strings expectations;
    for (const Judgement& judgement : result.expectations)
      expectations.push_back(label_of(judgement) + (judgement.holds ? "" : " BROKEN"));
    if (!expectations.empty()) page.line("expects: " + join(expectations, "; "), Colour::none, 12);
    for (const std::string& attributes : result.attributes) page.line(attributes, Colour::none, 12);
  }
}

void write_event_table(Page& page, const Run& run) {
  for (const auto& [pmu, events] : events_by_pmu(run)) {
    page.gap();
    page.line(format_text("{}, {}", pmu, tally(events)), Colour::bold);
    for (const SweptEvent& event : events)
      page.verbatim(format_text(
          "{} {:9}{:9} {}", event.doubted ? '!' : ' ', name_of(event.verdict), shown_code(event),
          event.detail.empty() ? event.name : format_text("{:26} {}", event.name, event.detail)));
  }
}

// How much is said of the warnings in a passing run, and of what was not tested.
enum class Length : uint8_t { full, headings, names };

void write_cards(Page& page, const Cards& cards, Length length) {
  if (length == Length::full) {
    for (const Card& card : cards) page.card(card);
    return;
  }
  if (cards.empty()) return;
  page.gap();
  Strings codes;
  for (const Card& card : cards) {
    codes.push_back(card.code);
    if (length == Length::headings) page.line(card.heading(), Colour::yellow);
  }
  if (length == Length::names) page.line("WARNING: " + join_some(codes, 16), Colour::yellow);
  page.line("For their causes and fixes, add -v, or run 'pmucheck explain CODE'.");
}

void write_untested(Page& page, const Run& run, const TextStyle& style, Length length) {
  constexpr size_t kFewLines = 3;
  Strings texts = untested(run, style.verbose);
  if (length == Length::names && texts.size() > kFewLines) {
    const size_t more = texts.size() - kFewLines + 1;
    texts.resize(kFewLines - 1);
    texts.push_back(format_text("and others, for {} that -v lists", plural(more, "more reason")));
  }
  page.list("Not tested:", texts, Colour::none);
}

// What is wrong, and then what was not tested. -v adds what works.
void write_one_target(Page& page, const Run& run, const TextStyle& style, Length length) {
  page.gap();
  if (style.verbose) page.rows(area_counts(run), 14);
  page.gap();
  // In the shortest form, the warnings' codes stand for the sentences that name them.
  for (const std::string& sentence : style.verbose ? run.verdict : sentences_of_concern(run)) {
    if (length != Length::names) page.line(sentence);
  }
  write_cards(page, cards_of(run), length);
  if (style.verbose) {
    for (const Card& card : cards_of(group_causes(run, Severity::note), Card::Kind::note))
      page.card(card);
  }
  write_untested(page, run, style, length);
}

// As a compiler says it, for editors and CI to jump to. Boards that share a file share the line.
void write_source_lines(Page& page, const Run& run) {
  std::set<std::string> said;
  for (const Result& result : run.results) {
    for (const Finding& finding : result.findings) {
      if (!finding.location.file.empty() && finding.severity != Severity::note)
        said.insert(format_text("{}: {}: {} [{}]", file_and_line(finding),
                                name_of(finding.severity), finding.message, finding.code));
    }
  }
  page.gap();
  for (const std::string& line : said) page.verbatim(line);
}

std::string write_report(const Run& run, const TextStyle& style, Length length) {
  Page page(style);
  page.line(bottom_line(run), colour_of(exit_code(run)));
  page.line(headline(run), Colour::bold);
  if (!run.label.empty()) page.line(provenance(run));
  for (const std::string& notice : run.notices) {
    page.gap();
    page.line("NOTE: " + notice, Colour::yellow);
  }
  if (style.verbose) write_each_check(page, run);
  write_event_table(page, run);
  if (run.inputs > 1)
    write_many_trees(page, run, style);
  else
    write_one_target(page, run, style, length);
  write_source_lines(page, run);
  page.gap();
  if (!run.overlays_passed_over.empty())
    page.line(format_text("Passed over {}: {}", plural(run.overlays_passed_over.size(), "overlay"),
                          join_some(run.overlays_passed_over, 3)));
  if (!run.advised_command.empty()) {
    page.line("To profile it:");
    page.verbatim("  " + run.advised_command);
  }
  if (!run.config_fragment.empty()) page.line("# For scripts/kconfig/merge_config.sh:");
  for (const std::string& line : lines(run.config_fragment)) page.verbatim(line);
  page.gap();
  for (const std::string& issue : run.fixed_issues)
    page.line("FIXED: this known issue no longer occurs: " + issue, Colour::green);
  page.line(bottom_line(run), colour_of(exit_code(run)));
  return page.take();
}

}  // namespace

std::string as_text(const Run& run, const TextStyle& style) {
  constexpr std::ptrdiff_t kScreenLines = 25;
  const bool must_fit_screen = !style.verbose && run.command == "run" && run.event_table.empty() &&
                               exit_code(run) == kExitPassed;
  for (const Length length : {Length::full, Length::headings}) {
    std::string text = write_report(run, style, length);
    if (!must_fit_screen || std::count(text.begin(), text.end(), '\n') <= kScreenLines) return text;
  }
  return write_report(run, style, Length::names);
}

}  // namespace pmucheck
