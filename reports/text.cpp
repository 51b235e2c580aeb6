#include <set>

#include "reports/page.h"

namespace pmucheck {
namespace {

using Colour = Page::Colour;

void write_cause(Page& page, const Cause& cause, const char* label, Colour colour) {
  const std::string subjects = subjects_of(cause);
  page.gap();
  page.line(format_text("{} {}{}: {}", label, cause.code, subjects.empty() ? "" : " on " + subjects,
                        cause.findings[0]->title),
            colour);
  page.rows(describe_cause(cause));
}

void write_each_check(Page& page, const Run& run) {
  page.gap();
  for (const Result& result : run.results) {
    page.line(
        format_text("{:8}{}{}: {}", name_of(result.status),
                    result.input.empty() ? "" : result.input + " ", result.id, result.summary),
        result.status == Status::fail ? Colour::red : Colour::none, 2);
    for (const std::string& attributes : result.attributes) page.line(attributes, Colour::none, 10);
  }
}

void write_one_target(Page& page, const Run& run, const TextStyle& style) {
  page.gap();
  page.rows(area_counts(run), 14);
  page.gap();
  for (const std::string& sentence : run.verdict) page.line(sentence);
  for (const Cause& cause : group_causes(run))
    write_cause(page, cause, cause.known_issue.empty() ? "FAIL" : "KNOWN",
                cause.known_issue.empty() ? Colour::red : Colour::yellow);
  const auto [undecided, warnings] = undecided_and_warnings(run);
  for (const Cause& cause : undecided) write_cause(page, cause, "UNDECIDED", Colour::yellow);
  for (const Cause& cause : warnings)
    write_cause(page, cause, cause.known_issue.empty() ? "WARNING" : "KNOWN", Colour::yellow);
  for (const Cause& cause :
       style.verbose ? group_causes(run, Severity::note) : std::vector<Cause>{})
    write_cause(page, cause, "NOTE", Colour::none);
  page.gap();
  const auto reasons = skip_reasons(run);
  if (!reasons.empty()) page.line("Not tested:");
  for (const auto& [reason, checks] : reasons)
    page.line(format_text("{}: {}", join_some(checks, 2), reason), Colour::none, 2);
}

// Equal findings of many trees, with the files that have them.
struct Variant {
  const Finding* finding = nullptr;
  bool known = false;
  Strings files;
};

void write_group(Page& page, const std::map<std::string, Variant>& variants,
                 const TextStyle& style) {
  const Finding& first = *variants.begin()->second.finding;
  const bool is_error = first.severity == Severity::error;
  size_t files = 0;
  for (const auto& [key, variant] : variants) files += variant.files.size();
  page.gap();
  page.line(format_text("{} {} in {}: {}", is_error ? "FAIL" : "WARNING", first.code,
                        plural(files, "tree"), first.title),
            is_error ? Colour::red : Colour::yellow);
  for (const auto& [key, variant] : variants) {
    Rows rows = describe_finding(*variant.finding);
    rows.insert(rows.begin(), {variant.known ? "known in" : "in",
                               join_some(variant.files, style.verbose ? SIZE_MAX : 3)});
    page.rows(rows);
    page.gap();
  }
}

void write_many_trees(Page& page, const Run& run, const TextStyle& style) {
  std::map<std::pair<Severity, std::string>, std::map<std::string, Variant>> groups;
  std::set<std::string_view> failing;
  std::set<std::string_view> warned;
  std::set<std::string_view> unjudged;
  for (const Result& result : run.results) {
    if (result.skipped_as(SkipKind::not_judged)) unjudged.insert(result.input);
    for (const Finding& finding : result.findings) {
      if (finding.severity == Severity::note || result.status == Status::error) continue;
      (finding.severity == Severity::error ? failing : warned).insert(result.input);
      Variant& variant =
          groups[{finding.severity, finding.code}]
                [finding.message + finding.fix.text + finding.because + result.known_issue];
      variant.finding = &finding;
      variant.known = !result.known_issue.empty();
      if (variant.files.empty() || variant.files.back() != result.input)
        variant.files.push_back(result.input);
    }
  }
  Rows totals;
  for (const auto& [kind, variants] : groups) {
    write_group(page, variants, style);
    size_t files = 0;
    for (const auto& [key, variant] : variants) files += variant.files.size();
    totals.push_back(
        {kind.second, format_text("{:4} {}{}", files, name_of(kind.first), files == 1 ? "" : "s")});
  }
  std::erase_if(warned, [&](std::string_view file) { return failing.contains(file); });
  std::erase_if(unjudged, [&](std::string_view file) {
    return failing.contains(file) || warned.contains(file);
  });
  page.gap();
  page.rows(totals, 28);
  page.gap();
  page.line(format_text(
      "{}: {} with errors, {} with warnings only, {} not wholly judged, {} unreadable, {} clean",
      plural(run.inputs, "tree"), failing.size(), warned.size(), unjudged.size(),
      run.unreadable_inputs.size(),
      run.inputs - failing.size() - warned.size() - unjudged.size() -
          run.unreadable_inputs.size()));
}

}  // namespace

std::string as_text(const Run& run, const TextStyle& style) {
  Page page(style);
  page.line(headline(run), Colour::bold);
  for (const std::string& notice : run.notices) {
    page.gap();
    page.line("NOTE: " + notice, Colour::yellow);
  }
  if (style.verbose) write_each_check(page, run);
  if (run.inputs > 1)
    write_many_trees(page, run, style);
  else
    write_one_target(page, run, style);
  page.gap();
  for (const std::string& issue : run.fixed_issues)
    page.line("FIXED: this known issue no longer occurs: " + issue, Colour::green);
  page.line(bottom_line(run), colour_of(exit_code(run)));
  return page.take();
}

}  // namespace pmucheck
