#include <set>

#include "reports/many_trees.h"

namespace pmucheck {
namespace {

using Colour = Page::Colour;

void write_each_check(Page& page, const Run& run) {
  page.gap();
  for (const Result& result : run.results) {
    page.line(
        format_text("{:8}{}{}: {}", name_of(result.status),
                    result.input.empty() ? "" : result.input + " ", result.id, result.summary),
        result.status != Status::fail ? Colour::none
        : result.known_issue.empty()  ? Colour::red
                                      : Colour::yellow,
        2);
    for (const std::string& attributes : result.attributes) page.line(attributes, Colour::none, 10);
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

void write_one_target(Page& page, const Run& run, const TextStyle& style) {
  page.gap();
  page.rows(area_counts(run), 14);
  page.gap();
  for (const std::string& sentence : run.verdict) page.line(sentence);
  for (const Card& card : cards_of(run)) page.card(card);
  for (const Card& card :
       style.verbose ? cards_of(group_causes(run, Severity::note), Card::Kind::note) : Cards{})
    page.card(card);
  page.gap();
  const auto reasons = skip_reasons(run);
  if (!reasons.empty()) page.line("Not tested:");
  for (const auto& [reason, checks] : reasons)
    page.line(format_text("{}: {}", join_some(checks, 2), reason), Colour::none, 2);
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

}  // namespace

std::string as_text(const Run& run, const TextStyle& style) {
  Page page(style);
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
    write_one_target(page, run, style);
  write_source_lines(page, run);
  page.gap();
  if (!run.overlays_passed_over.empty())
    page.line(format_text("Passed over {}: {}", plural(run.overlays_passed_over.size(), "overlay"),
                          join_some(run.overlays_passed_over, 3)));
  if (!run.config_fragment.empty()) page.line("# For scripts/kconfig/merge_config.sh:");
  for (const std::string& line : lines(run.config_fragment)) page.verbatim(line);
  page.gap();
  for (const std::string& issue : run.fixed_issues)
    page.line("FIXED: this known issue no longer occurs: " + issue, Colour::green);
  page.line(bottom_line(run), colour_of(exit_code(run)));
  return page.take();
}

}  // namespace pmucheck
